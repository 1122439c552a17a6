import { countBreaks, lineEndingOf, trailingSpace } from '../text/lines.js';
import { findFences } from '../text/verbatim.js';
import type { Block } from './types.js';

type Ticked = Pick<Block, 'source' | 'markdown' | 'ticked' | 'corrected'> & Partial<Pick<Block, 'kind'>>;

/**
 * The text for each block's range under these ticks. An unticked block keeps its source exactly, so any blank
 * line that keeps two neighbours apart goes into a ticked one. A cut inside a line belongs to the block above
 * it: with that unticked, a paragraph runs on in the line, and any other ticked block starts its own.
 */
export function joinBlocks(blocks: readonly Ticked[]): string[] {
  const pieces = blocks.map((block) => (block.ticked ? block.markdown : block.source));
  const eol = lineEndingOf(blocks.map((block) => block.source).join(''));
  // The last piece with text, the first applied change from there on, and whether a tick or a correction
  // departs from the proposal there.
  let above = -1;
  let applied: number | undefined;
  let departs = false;
  blocks.forEach((block, index) => {
    const isChanged = block.markdown !== block.source;
    const isApplied = isChanged && block.ticked;
    const isDeparture = (isChanged && !block.ticked) || block.corrected === true;
    if (isApplied && block.corrected) pieces[index] = listsApart(pieces, index);
    if (isApplied) applied ??= index;
    departs ||= isDeparture;
    const piece = pieces[index] ?? '';
    if (!piece.trim()) return;
    // Neighbours that are both as typed, or both as proposed, already stand as they should.
    if (above >= 0 && applied !== undefined && departs) {
      const gap = trailingSpace(pieces.slice(above, index).join('')) + piece.slice(0, piece.search(/\S/));
      const runsOn = applied === index && block.kind === 'paragraph' && block.source && !countBreaks(gap);
      const missing = runsOn ? '' : eol.repeat(Math.max(0, 2 - countBreaks(gap)));
      pieces[applied] = applied === index ? missing + piece : (pieces[applied] ?? '') + missing;
    }
    above = index;
    applied = isApplied ? index : undefined;
    departs = isDeparture;
  });
  return pieces;
}

/** The two kinds of list, each with the signs that it may be written with, the usual one first. */
const LIST_KINDS = [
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
  for (const { first, items, all, signs } of LIST_KINDS) {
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
