// Makes many examples of each note. An example is labelled lines, and how often an epoch should draw it.
import { excerpt, vary } from './habits.js';
import { asMarkdown, retype, unwrap } from './retype.js';
import { labelLines } from './truth.js';
import { unitsOf } from './units.js';

/** A small seeded generator (Park and Miller's), so that the examples repeat exactly. */
export function picker(seed) {
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  return (...choices) => choices[Math.floor(random() * choices.length)];
}

function retyped(units, pick) {
  const habits = pick(
    { markers: true },
    { markers: true, wrapped: true },
    { markers: false },
    { markers: pick(true, false) },
  );
  return labelLines(retype(units, pick, habits), units);
}

/** Markdown needs no change: a bare line in it is a paragraph, and its author's wrapping stays. */
function asWritten(markdown) {
  return labelLines(markdown, unitsOf(markdown));
}

/** Markdown that was added to in plain text. */
function withTypedTail(units, pick) {
  const cut = pick(...[...units.keys()].filter((i) => units[i].top !== units[i - 1]?.top));
  const tail = units.slice(cut);
  return [
    ...asWritten(asMarkdown(units.slice(0, cut), pick)),
    { raw: '' },
    ...labelLines(retype(tail, pick, { markers: true }), tail),
  ];
}

const times = (count, rate, make) =>
  Array.from({ length: count }, () => ({ lines: make(), rate: rate / count }));

/** A note as it was typed, as others might have typed it, and its ideal, which must stay. */
export function examplesOfPair({ text, ideal }, pick, { rate, variants }) {
  const units = unitsOf(ideal);
  const lines = labelLines(text, units);
  const isPlain = units.every(({ kind, text }) => kind !== 'quote' && !/^\[.\]/.test(text));
  return [
    { lines, rate, isOriginal: true },
    ...times(variants, rate, () => vary(lines, pick)),
    ...times(Number(isPlain), rate / 8, () => retyped(units, pick)),
    { lines: asWritten(ideal.replaceAll('  \n', '\n')), rate: rate / 8 },
  ];
}

/** A Markdown note as it is, typed, hard-wrapped, copied from a rendered page, and with a typed tail. */
export function examplesOfNote({ ideal }, pick) {
  const units = unwrap(unitsOf(ideal));
  return [
    ...times(6, 2, () => retyped(excerpt(units, pick, 18), pick)),
    ...times(2, 0.2, () => withTypedTail(units, pick)),
    { lines: asWritten(ideal), rate: 0.6 },
  ];
}

/** The same for an excerpt of a document that is stored as lines. */
export function examplesOfDocument({ lines }, pick, rate) {
  let top = 0;
  const units = excerpt(lines, pick, 12).map(([kind, depth, text], i, all) => {
    const continues = all[i - 1]?.[0] === kind && ['item', 'code', 'row'].includes(kind);
    top += Number(!continues);
    return { kind, depth, text, top, block: kind === 'code' ? top : -1 - i };
  });
  const make = pick(retyped, retyped, retyped, retyped, withTypedTail, () =>
    asWritten(asMarkdown(units, pick)),
  );
  return [{ lines: make(units, pick), rate }];
}
