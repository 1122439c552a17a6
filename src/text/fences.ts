import { indentOf } from './lines.js';
import { ITEM_MARKER } from './markers.js';

/** The line that opens a code fence. */
export interface Fence {
  /** The indentation, quote marks and list markers in front of it. */
  readonly prefix: string;
  /** Its run of backticks or tildes. */
  readonly marks: string;
  /** The rest of the line. */
  readonly info: string;
}

const OPENING = new RegExp(`^([\\s>]*(?:${ITEM_MARKER}[ \\t][\\s>]*)*)(\`{3,}(?=[^\`]*$)|~{3,})(.*)`);
/** So many columns more, and a line is indented code. */
export const CODE_INDENT = 4;

export function readFence(line: string): Fence | undefined {
  const [, prefix = '', marks, info = ''] = OPENING.exec(line) ?? [];
  return marks ? { prefix, marks, info } : undefined;
}

export function isQuoted({ prefix }: Fence): boolean {
  return prefix.includes('>');
}

export function closesFence(line: string, fence: Fence): boolean {
  const { prefix, marks } = fence;
  const bare = isQuoted(fence) ? line.replace(/^[\s>]*/, (front) => front.replaceAll('>', ' ')) : line;
  const run = bare.trim();
  if (!run.startsWith(marks) || !/^(?:`+|~+)$/.test(run)) return false;
  const column = indentOf(prefix.replace(/\S/g, ' '));
  const isNested = prefix.trim() !== '' || column >= CODE_INDENT;
  return indentOf(bare) < (isNested ? column : 0) + CODE_INDENT;
}

/** A run of backticks that is longer than any in a text, and than `least`. */
export function ticksAround(text: string, least = 0): string {
  return '`'.repeat(1 + (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), least));
}

/** A run of backticks that is longer than any fence inside these lines. */
export function fenceFor(lines: readonly string[]): string {
  return ticksAround(lines.map((line) => /^\s*`+/.exec(line)?.[0]).join(' '), 2);
}

/** Lines as one fence, with no last line ending. */
export function writeFence(lines: readonly string[], language: string): string {
  const ticks = fenceFor(lines);
  return [ticks + language, ...lines, ticks].join('\n');
}
