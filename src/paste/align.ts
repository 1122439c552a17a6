// Lays the markup over the pasted text, and that over the memo. Every character that is written comes from the
// memo, so what only the markup has stays out, and what only the text has, such as an image's name, stays in.
import { pairWords } from '../text/diff.js';
import { splitLines, type Line } from '../text/lines.js';
import { groupsOf, lastOf, runsOf } from '../text/runs.js';
import type { Range } from '../text/types.js';
import { LETTER } from '../text/words.js';
import type { Leaf, Marks, Passage } from './types.js';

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
/** A run of digits stands alone, so that `10⁶` keeps its power when a word is typed against it. */
const TOKEN = new RegExp(String.raw`\d+|(?:(?!\d)(?:${LETTER}))+|[^ ]`, 'gu');

interface Owner {
  readonly leaf: Leaf;
  readonly marks: Marks;
}

/** For each character of a text, the run of the markup that has it, if any does. */
type Owners = (Owner | undefined)[];

function keyOf(text: string): string {
  // The one letter whose lower case is longer.
  return text.replace(LOOSE, '').replaceAll('İ', 'i').toLowerCase();
}

function findOwners(leaves: readonly Leaf[], text: string): Owners {
  const runs = leaves.flatMap((leaf) => leaf.runs.map((run) => ({ ...run, leaf })));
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

  const owners = new Array<Owner | undefined>(text.length).fill(undefined);
  let at = 0;
  keys.forEach((own, index) => {
    const reach = own.length < SURE ? REACH : FAR_REACH;
    const skipped = key.startsWith(own, at) ? 0 : key.slice(at, at + reach + own.length).indexOf(own);
    if (!own || skipped < 0) return;
    // The run may be hidden, and only happen to occur further on. Then a later one fits better right here.
    if (skipped && !MARKER.test(text.slice(offsets[at], offsets[at + skipped]))) {
      const fit = agreement(index, at + skipped);
      for (let later = 1; later <= REACH_IN_RUNS; later++) if (agreement(index + later, at) >= fit) return;
    }
    const from = offsets[at + skipped];
    at += skipped + own.length;
    owners.fill(runs[index], from, (offsets[at - 1] ?? 0) + 1);
  });
  return owners;
}

/** The pasted text and its owners, with the lines that the writer has moved where they are now. */
function inNewOrder(pasted: string, owners: Owners, now: string): [text: string, owners: Owners] {
  const unique = (lines: Line[]): Line[] =>
    groupsOf(lines, ({ text }) => text.trim() || undefined).flatMap((same) => (same.length > 1 ? [] : same));
  const lines = splitLines(pasted);
  const byText = new Map(unique(lines).map((line) => [line.text.trim(), line]));
  const kept = unique(splitLines(now)).flatMap(({ text }) => byText.get(text.trim()) ?? []);
  const [places, queue] = [new Set(kept), kept.reverse()];
  const ordered = lines.map((line) => (places.has(line) && queue.pop()) || line);
  return [
    ordered.map(({ text }) => text).join('\n'),
    ordered.flatMap(({ from, text }) => [...owners.slice(from, from + text.length), undefined]),
  ];
}

/** A word that the writer has not edited, at its place in the memo. */
interface Kept extends Range {
  readonly owner: Owner | undefined;
}

function findKept(owners: Owners, pasted: string, now: string): Kept[] {
  const [before = [], after = []] = [pasted, now].map((text) => [...text.matchAll(TOKEN)]);
  const pairs = pairWords(before.map(String), after.map(String));
  return pairs.flatMap(([one, other]) => {
    const [was = 0, from = 0, { length } = ''] = [before[one]?.index, after[other]?.index, after[other]?.[0]];
    // A mark may start or end inside a word.
    const letters = Array.from({ length }, (_, at) => ({ from: from + at, owner: owners[was + at] }));
    const runs = runsOf(letters, (left, right) => left.owner === right.owner);
    return runs.map((run) => ({ ...run[0], to: lastOf(run).from + 1 }));
  });
}

interface Placed extends Range {
  readonly leaf: Leaf;
}

/** The range out to the ends of its lines, or of its cell, but not past the bounds. */
function widen(text: string, { from, to, leaf }: Placed, start = 0, end = text.length): Range {
  const stops = leaf.cell ? '\n\t' : '\n';
  while (from > start && !stops.includes(text.charAt(from - 1))) from--;
  while (to < end && !stops.includes(text.charAt(to))) to++;
  return { from, to };
}

/** Where each leaf is now. One that was written anew is known by its place between the others. */
function placeLeaves(leaves: readonly Leaf[], kept: readonly Kept[], now: string): Placed[] {
  const owned = kept.filter(({ owner, from }) => owner && now.charAt(from).trim());
  const found = runsOf(owned, (one, other) => one.owner?.leaf === other.owner?.leaf).flatMap((run) => {
    const placed = { leaf: run[0].owner?.leaf as Leaf, from: run[0].from, to: lastOf(run).to };
    const { from, to } = widen(now, placed);
    const whole = Math.min(
      keyOf(now.slice(from, to)).length,
      keyOf(placed.leaf.runs.map(({ text }) => text).join('')).length,
    );
    // A few words in common are chance.
    return run.reduce((sum, word) => sum + word.to - word.from, 0) * 3 >= whole ? [placed] : [];
  });
  let next = 0;
  return (found.length ? [...found, undefined] : []).flatMap((below, index) => {
    const above = found[index - 1];
    const end = below ? leaves.indexOf(below.leaf, next) : leaves.length;
    const lost = leaves.slice(next, Math.max(next, end));
    next = Math.max(next, end + 1);
    const start = above && lost.length ? widen(now, above).to : 0;
    const gap = lost.length ? now.slice(start, below && widen(now, below).from) : '';
    const pieces = [...gap.matchAll(/\S(?:[^\t\n]*\S)?/g)];
    const anew = pieces.map(({ 0: piece, index: at }, i) => ({
      leaf: lost[i] as Leaf,
      from: start + at,
      to: start + at + piece.length,
    }));
    return [...(pieces.length === lost.length ? anew : []), ...(below ? [below] : [])];
  });
}

/** Each character's marks. What stands between two words, typed or not, has those that they share. */
function marksOf(kept: readonly Kept[], now: string): Marks[] {
  const marks = new Array<Marks>(now.length).fill({ isTyped: true });
  for (const { from, to, owner } of kept) marks.fill(owner?.marks ?? {}, from, to);
  const owned = kept.filter(({ owner }) => owner);
  owned.forEach(({ to: from, owner }, index) => {
    const { from: to = from, owner: next } = owned[index + 1] ?? {};
    if (!owner || next?.leaf !== owner.leaf || to === from) return;
    const isTyped = marks.slice(from, to).some((each, at) => each.isTyped && now[from + at] !== ' ');
    const shared = Object.entries(owner.marks).filter(
      ([name, value]) => next.marks[name as keyof Marks] === value,
    );
    // Nobody types words in order to strike them out.
    marks.fill({ ...Object.fromEntries(shared), ...(isTyped && { isTyped, strike: false }) }, from, to);
  });
  return marks;
}

/** A Copy button may share the last line of its code. */
function standsApart({ leaf: { role } }: Placed): boolean {
  return role === 'cell' || role === 'code';
}

/** The leaves that `now` still has of what was `pasted`. There is nothing where the markup is of another text. */
export function findPassages(leaves: readonly Leaf[], pasted: string, now: string): Passage[] | undefined {
  const [text, owners] = inNewOrder(pasted, findOwners(leaves, pasted), now);
  const shown = new Set(owners.flatMap((owner) => owner?.leaf ?? []));
  if (leaves.length && !shown.size) return;
  const kept = findKept(owners, text, now);
  const marks = marksOf(kept, now);
  // Two leaves on one line were no blocks on the page.
  const lines = runsOf(
    placeLeaves([...shown], kept, now),
    (left, right) =>
      !standsApart(left) && !standsApart(right) && !now.slice(left.to, right.from).includes('\n'),
  );
  let end = 0;
  return lines.map((line, index) => {
    const [first] = line;
    const { from, to } = widen(now, { ...first, to: lastOf(line).to }, end, lines[index + 1]?.[0].from);
    const role = line.every(({ leaf }) => leaf.role === first.leaf.role) ? first.leaf.role : 'paragraph';
    end = to;
    return {
      ...first.leaf,
      role,
      from,
      to,
      lead: first.from - from,
      text: now.slice(from, to),
      marks: marks.slice(from, to),
    };
  });
}
