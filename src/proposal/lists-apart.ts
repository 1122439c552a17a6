import { findFences } from '../text/verbatim.js';

/** The two kinds of list, each with the signs that it may be written with, the usual one first. */
const KINDS = [
  { first: /^\s*\d+([.)])\s/, items: /^(\d+)[.)](?=\s)/gm, all: /^ {0,2}\d+([.)])\s/gm, signs: '.)' },
  { first: /^\s*([-*+])\s/, items: /^()[-*+](?=\s)/gm, all: /^ ?([-*+])\s/gm, signs: '-*+' },
];

/**
 * Lists of one kind run together even across a blank line: the items are spaced out, and the numbers count on.
 * Only another sign starts a new list, so the one at `index` takes a sign that its neighbours do not have.
 */
export function listsApart(pieces: readonly string[], index: number): string {
  let piece = pieces[index] ?? '';
  const above = pieces.findLast((other, at) => at < index && other.trim()) ?? '';
  const below = pieces.find((other, at) => at > index && other.trim()) ?? '';
  for (const { first, items, all, signs } of KINDS) {
    const lastSign = (text: string): string | undefined => [...text.matchAll(all)].at(-1)?.[1];
    const [opens, closes] = [first.exec(piece)?.[1], lastSign(piece)];
    const taken = [opens && lastSign(above), closes && first.exec(below)?.[1]];
    const touches = (opens && opens === taken[0]) || (closes && closes === taken[1]);
    const free = signs.split('').find((sign) => !taken.includes(sign));
    // In code, or in a list that changes its own sign to keep a jump in its numbers, each sign must stay.
    if (touches && free && (opens ?? closes) === closes && !findFences(piece).length)
      piece = piece.replace(items, `$1${free}`);
  }
  return piece;
}
