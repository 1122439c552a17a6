// Lays the markup over the pasted text. Every character that is written comes from that text, so what only
// the markup has, such as hidden words, stays out, and what only the text has, such as an image's name, stays.
import type { Range } from '../text/types.js';
import type { Leaf, Marks, Passage, Run } from './types.js';

/** Programs differ in these between their HTML and their text. Spreadsheets add quotes round a cell. */
const LOOSE = /[\s"\u00ad\u200b-\u200f\u2060]/g;
/** How far to look for the place where the two agree again, in characters of the text and in runs. */
const REACH = 400;
const REACH_IN_RUNS = 50;
/** A run that is long enough to be sure of may lie past a long stretch that only the text has. */
const FAR_REACH = 20_000;
/** Agreeing for so many characters settles it. */
const SURE = 40;
/** A list's bullet or number, which only the text has. */
const MARKER = /^(?:\S|\w+[.)])\s+$/;

function keyOf(text: string): string {
  // The one letter whose lower case is longer.
  return text.replace(LOOSE, '').replaceAll('İ', 'i').toLowerCase();
}

/** Where each run stands in the text, if it does. */
function placeRuns(runs: readonly Run[], text: string): Map<Run, Range> {
  const key = keyOf(text);
  const offsets = Array.from(text.replace(LOOSE, ' ').matchAll(/[^ ]/g), ({ index }) => index);
  const keys = runs.map((run) => keyOf(run.text));
  const agreement = (first: number, start: number): number => {
    let at = start;
    for (let index = first, next; at - start < SURE && (next = keys[index]) !== undefined; index++) {
      if (!key.startsWith(next, at) || index > first + SURE) break;
      at += next.length;
    }
    return Math.min(at - start, SURE);
  };

  const places = new Map<Run, Range>();
  let at = 0;
  runs.forEach((run, index) => {
    const own = keys[index] ?? '';
    const reach = own.length < SURE ? REACH : FAR_REACH;
    const skipped = key.startsWith(own, at) ? 0 : key.slice(at, at + reach + own.length).indexOf(own);
    if (!own || skipped < 0) return;
    // The run may be hidden, and only happen to occur further on. Then a later one fits better right here.
    if (skipped) {
      const fit = agreement(index, at + skipped);
      const isMarker = MARKER.test(text.slice(offsets[at], offsets[at + skipped]));
      for (let later = 1; !isMarker && later <= REACH_IN_RUNS; later++)
        if (agreement(index + later, at) >= fit) return;
    }
    const from = offsets[at + skipped] ?? 0;
    at += skipped + own.length;
    places.set(run, { from, to: (offsets[at - 1] ?? 0) + 1 });
  });
  return places;
}

interface Placed extends Range {
  readonly leaf: Leaf;
  readonly spans: (Range & { readonly marks: Marks })[];
}

/** The leaves that the text has. Two on one line were no blocks on the page, and become one. */
function placeLeaves(leaves: readonly Leaf[], text: string): Placed[] {
  const places = placeRuns(
    leaves.flatMap(({ runs }) => runs),
    text,
  );
  const placed: Placed[] = [];
  for (const leaf of leaves) {
    const spans = leaf.runs.flatMap((run) => {
      const range = places.get(run);
      return range ? [{ ...range, marks: run.marks }] : [];
    });
    const [from, to] = [spans[0]?.from, spans.at(-1)?.to];
    if (from === undefined || to === undefined) continue;
    const last = placed.at(-1);
    if (last && !standsApart(leaf) && !standsApart(last.leaf) && !text.slice(last.to, from).includes('\n')) {
      for (const span of spans) last.spans.push(span);
      const role = leaf.role === last.leaf.role ? leaf.role : 'paragraph';
      placed[placed.length - 1] = { ...last, to, leaf: { ...last.leaf, role } };
    } else placed.push({ leaf, spans, from, to });
  }
  return placed;
}

/** A Copy button may share the last line of its code. */
function standsApart({ role }: Leaf): boolean {
  return role === 'cell' || role === 'code';
}

/** Each leaf with its whole lines of the text, or for a cell, all that stands between its tabs. */
export function findPassages(leaves: readonly Leaf[], text: string): Passage[] {
  const placed = placeLeaves(leaves, text);
  let end = 0;
  return placed.map(({ leaf, spans, from: first, to: last }, index) => {
    const stops = leaf.cell ? '\n\t' : '\n';
    const limit = placed[index + 1]?.from ?? text.length;
    let from = first;
    while (from > end && !stops.includes(text.charAt(from - 1))) from--;
    const tabs = (text.slice(end, from).split('\n').at(-1) ?? '').split('\t').length - 1;
    for (end = last; end < limit && !stops.includes(text.charAt(end));) end++;

    const marks = new Array<Marks>(end - from).fill({});
    spans.forEach((span, at) => {
      marks.fill(span.marks, span.from - from, span.to - from);
      const next = spans[at + 1];
      if (next) marks.fill(sharedMarks(span.marks, next.marks), span.to - from, next.from - from);
    });
    return {
      ...leaf,
      from,
      to: end,
      tabs,
      lead: text.slice(from, first),
      text: text.slice(from, end),
      marks,
    };
  });
}

function sharedMarks(one: Marks, other: Marks): Marks {
  return Object.fromEntries(
    Object.entries(one).filter(([name, value]) => other[name as keyof Marks] === value),
  );
}
