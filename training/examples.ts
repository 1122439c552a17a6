// Makes many examples of each note. An example is labelled lines, and how often an epoch should draw it.
import { excerpt, vary } from './habits.js';
import type { Document, Pair } from './pairs.js';
import { pickFrom, type Pick } from './pick.js';
import { asMarkdown, retype, unwrap } from './retype.js';
import { labelLines, type Labelled } from './truth.js';
import { unitsOf, type Unit } from './units.js';

export interface Example {
  readonly lines: readonly Labelled[];
  /** How often an epoch draws it. */
  readonly rate: number;
  /** It is a note as it was typed. */
  readonly isOriginal?: boolean;
}

function retyped(units: readonly Unit[], pick: Pick): Labelled[] {
  const habits = pick<Parameters<typeof retype>[2]>(
    { markers: true },
    { markers: true, wrapped: true },
    { markers: false },
    { markers: pick(true, false) },
  );
  return labelLines(retype(units, pick, habits), units);
}

/** Markdown needs no change: a bare line in it is a paragraph, and its author's wrapping stays. */
function asWritten(markdown: string): Labelled[] {
  return labelLines(markdown, unitsOf(markdown));
}

/** Markdown that was added to in plain text. */
function withTypedTail(units: readonly Unit[], pick: Pick): Labelled[] {
  const cut = pickFrom(
    [...units.keys()].filter((i) => units[i]?.top !== units[i - 1]?.top),
    pick,
  );
  const tail = units.slice(cut);
  return [
    ...asWritten(asMarkdown(units.slice(0, cut), pick)),
    { raw: '' },
    ...labelLines(retype(tail, pick, { markers: true }), tail),
  ];
}

/** Markdown whose last list has had bare lines added to it. */
function withAddedItems(ideal: string, pick: Pick): Labelled[] {
  const lines = ideal.trimEnd().split('\n');
  const isItem = (line = ''): boolean => line.startsWith('- ');
  const end = lines.findLastIndex(isItem) + 1;
  const start =
    end - Math.min(pick(1, 2, 3, 4), end - lines.slice(0, end).findLastIndex((line) => !isItem(line)) - 2);
  if (start >= end) return [];
  const added = lines
    .slice(start, end)
    .map((line): Labelled => ({ raw: line.replace(/^- (?:\[.\] )?|\*\*/g, ''), role: 'item' }));
  return [...asWritten(lines.slice(0, start).join('\n')), ...pick([], [{ raw: '' }]), ...added];
}

const times = (count: number, rate: number, make: () => Labelled[]): Example[] =>
  Array.from({ length: count }, () => ({ lines: make(), rate: rate / count }));

/** A note as it was typed, as others might have typed it, and its ideal, which must stay. */
export function examplesOfPair(
  { text, ideal }: Pair,
  pick: Pick,
  { rate, variants }: { rate: number; variants: number },
): Example[] {
  const units = unitsOf(ideal);
  const lines = labelLines(text, units);
  const isPlain = units.every(({ kind, text }) => kind !== 'quote' && !/^\[.\]/.test(text));
  return [
    { lines, rate, isOriginal: true },
    ...times(variants, rate, () => vary(lines, pick)),
    ...times(Number(isPlain), rate / 8, () => retyped(units, pick)),
    { lines: asWritten(ideal.replaceAll('  \n', '\n')), rate: rate / 6 },
    ...times(1, rate / 6, () => withAddedItems(ideal, pick)),
  ];
}

/** A Markdown note as it is, typed, hard-wrapped, copied from a rendered page, and with a typed tail. */
export function examplesOfNote(ideal: string, pick: Pick): Example[] {
  const units = unwrap(unitsOf(ideal));
  return [
    ...times(6, 2, () => retyped(excerpt(units, pick, 18), pick)),
    ...times(2, 0.2, () => withTypedTail(units, pick)),
    { lines: asWritten(ideal), rate: 0.6 },
  ];
}

/** The same for an excerpt of a document that is stored as lines. */
export function examplesOfDocument({ lines }: Document, pick: Pick, rate: number): Example[] {
  let top = 0;
  const units = excerpt(lines, pick, 12).map(([kind, depth, text], i, all): Unit => {
    const continues = all[i - 1]?.[0] === kind && ['item', 'code', 'row'].includes(kind);
    top += Number(!continues);
    return { kind, depth, text, top, block: kind === 'code' ? top : -1 - i };
  });
  const make = pick(retyped, retyped, retyped, retyped, withTypedTail, (): Labelled[] =>
    asWritten(asMarkdown(units, pick)),
  );
  return [{ lines: make(units, pick), rate }];
}
