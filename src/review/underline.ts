import { readFence } from '../text/fences.js';
import { splitLines, type Line } from '../text/lines.js';
import type { PlannedBlock } from './types.js';

const UNDERLINE = /^ {0,3}(?:-+|=+)[ \t]*(?:\n|$)/;
/** The start of an item, a heading, a quote or a rule. */
const BLOCK_START = /^ {0,3}(?:(?:[-*+]|\d+[.)]|#+)(?:\s|$)|>|[-=_*]{3})/;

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
    if (!splitLines(below).every(isProse)) break;
  }
  return own;
}

/** Whether the lines after its last blank line are a paragraph. */
function endsInProse(piece: string): boolean {
  const lines = splitLines(piece);
  const last = lines.slice(lines.findLastIndex(({ text }) => !text.trim()) + 1);
  return last.length > 0 && last.every(isProse);
}

function isProse({ text }: Line): boolean {
  return text.trim() !== '' && !BLOCK_START.test(text) && !readFence(text);
}
