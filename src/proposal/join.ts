import { countBreaks, lineEndingOf, trailingSpace } from '../text/lines.js';
import type { Block } from './types.js';

type Ticked = Pick<Block, 'source' | 'markdown' | 'ticked' | 'corrected'>;

/**
 * The text for each block's range under these ticks. An unticked block keeps its source exactly, so any blank
 * line that keeps two neighbours apart goes into a ticked one. That holds at a cut inside a line too.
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
    if (isApplied) applied ??= index;
    departs ||= isDeparture;
    const piece = pieces[index] ?? '';
    if (!piece.trim()) return;
    // Neighbours that are both as typed, or both as proposed, already stand as they should.
    if (above >= 0 && applied !== undefined && departs) {
      const gap = trailingSpace(pieces.slice(above, index).join('')) + piece.slice(0, piece.search(/\S/));
      const missing = eol.repeat(Math.max(0, 2 - countBreaks(gap)));
      pieces[applied] = applied === index ? missing + piece : (pieces[applied] ?? '') + missing;
    }
    above = index;
    applied = isApplied ? index : undefined;
    departs = isDeparture;
  });
  // The blank lines that led up to an addition at the end go with it.
  const last = blocks[above];
  if (
    last?.ticked &&
    blocks.slice(above + 1).some(({ source, markdown, ticked }) => !source && markdown && !ticked)
  )
    pieces[above] =
      (pieces[above] ?? '').trimEnd() +
      trailingSpace(last.source || (blocks.findLast(({ source }) => source)?.source ?? ''));
  return pieces;
}
