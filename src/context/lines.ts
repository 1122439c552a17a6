import { readFence, type Fence } from '../text/fences.js';
import { indentOf, type Line } from '../text/lines.js';
import { HTML_TAG, readVerbatim } from '../text/verbatim.js';

/** A fence that is indented further is part of a file's code. */
const DEEPEST_FENCE = 3;

/** A line without the blanks that an editor may have left at its end. Past either end of a text, it is empty. */
export function bareAt(lines: readonly Line[], index: number): string {
  return lines[index]?.text.trimEnd() ?? '';
}

/** The first index from `from` on that passes, if any does. */
export function findLine(
  lines: readonly Line[],
  from: number,
  passes: (at: number) => unknown,
): number | undefined {
  for (let index = from; index < lines.length; index++) if (passes(index)) return index;
}

/** The first index, from `index` on and moving by `step`, that holds no blank line. */
export function skipBlank(lines: readonly Line[], index: number, step: 1 | -1 = 1): number {
  while (lines[index]?.text.trim() === '') index += step;
  return index;
}

/** A file's text as it is hashed and as JSON holds it. */
export function fileText(code: readonly Line[]): string {
  return code.map((line) => `${line.text}\n`).join('');
}

/** The fence that this line opens, unless it is in a list or a quote. */
export function openingFence(text: string): Fence | undefined {
  const fence = readFence(text);
  return fence?.prefix.trim() === '' && indentOf(text) <= DEEPEST_FENCE ? fence : undefined;
}

/** Alone on its line, each ends a block that hides or quotes what it holds. A file's own code seldom has them so. */
const CLOSERS = ['-->', '%%', '</pre>'];

/** As `stepOver`, in the writer's own text, where a comment is one step too. */
export function stepOverKept(lines: readonly Line[], index: number): number {
  const block = readVerbatim(lines, index);
  const isComment = block?.closed && CLOSERS.includes(bareAt(lines, block.last).trim());
  return isComment ? block.last + 1 : stepOver(lines, index);
}

/** The index after the line at `index`, or after the whole fence or section of a prompt that it opens. */
export function stepOver(lines: readonly Line[], index: number): number {
  const block = indentOf(bareAt(lines, index)) <= DEEPEST_FENCE ? readVerbatim(lines, index) : undefined;
  const isPrompt = block?.kind === 'html' && !HTML_TAG.test(bareAt(lines, index).trim());
  return (block && (block.fence || isPrompt) ? block.last : index) + 1;
}
