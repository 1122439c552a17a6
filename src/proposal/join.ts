import { stepsApart } from './steps.js';
import { countBreaks, trailingSpace } from './text.js';
import type { Block } from './types.js';

export type Choice = Pick<Block, 'source' | 'markdown' | 'ticked' | 'corrected'>;

/**
 * The text for each block's range under these ticks. An unticked block keeps its source exactly, so any blank
 * line that keeps two neighbours apart goes into a ticked one.
 */
export function joinBlocks(blocks: readonly Choice[]): string[] {
  const pieces = blocks.map((block) => (block.ticked ? block.markdown : block.source));
  const eol = blocks.some((block) => block.source.includes('\r\n')) ? '\r\n' : '\n';
  // The last piece with text, and what has been done from there on.
  let above = -1;
  let applied: number | undefined;
  let departs = false;
  blocks.forEach((block, index) => {
    const isChanged = block.markdown !== block.source;
    const isApplied = isChanged && block.ticked;
    const isDeparture = (isChanged && !block.ticked) || block.corrected === true;
    if (isApplied && block.corrected) pieces[index] = stepsApart(pieces, index);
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
  return pieces;
}
