import type { PlannedBlock } from './types.js';

const UNDERLINE = /^ {0,3}(?:-+|=+)[ \t]*(?:\n|$)/;
/** A blank line, or one that starts another kind of block. */
const NOT_PROSE = /^(?:[ \t]*\n| {0,3}(?:[-*+]\s|\d+[.)]\s|#+\s|>|```|~~~|[-=_*]{3}))/m;

/**
 * The Markdown to preview for a block. Each is rendered alone, but a rule straight under lines that stay as typed
 * makes a heading of them, so it is rendered with them and not as a rule.
 */
export function inContext(blocks: readonly PlannedBlock[], index: number): string {
  const piece = blocks[index]?.piece ?? '';
  const own = endsInProse(blocks[index - 1]?.piece ?? '') ? piece.replace(UNDERLINE, '') : piece;
  if (!endsInProse(piece)) return own;
  for (let next = index + 1; next < blocks.length; next++) {
    const below = blocks[next]?.piece ?? '';
    const underline = UNDERLINE.exec(below)?.[0];
    if (underline) return own + underline;
    if (NOT_PROSE.test(below)) break;
  }
  return own;
}

/** Whether the lines after its last blank line are a paragraph. */
function endsInProse(piece: string): boolean {
  const last = piece.split(/\n[ \t]*\n/).at(-1);
  return !!last && !NOT_PROSE.test(last);
}
