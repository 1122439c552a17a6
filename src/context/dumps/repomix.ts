// The parts that all of repomix's styles have, and its Markdown style.
import { closesFence } from '../../text/fences.js';
import type { Line } from '../../text/lines.js';
import { openingFence, textAt } from '../lines.js';
import { bareAt, findLine, lineMark, paddedBody, type Format, type Mark } from './format.js';

const PARTS_ABOVE = ['User Provided Header', 'Directory Structure'];
const PARTS_BELOW = ['Git Diffs', 'Git Logs', 'Instruction'];
const FRAMES = ['Files', 'End of Codebase'];

/** The summary says what it is within so many lines. */
const SUMMARY_OPENING = 6;

/** The mark of a part, by its title as the Markdown and plain styles spell it. */
export function repomixMark(
  lines: readonly Line[],
  title: string,
  named: number,
  start: number,
): Mark | undefined {
  if (FRAMES.includes(title)) return { role: 'frame', title, named, start };
  if (PARTS_ABOVE.includes(title) || PARTS_BELOW.includes(title))
    return { role: 'part', title, named, start };
  const isSummary =
    title === 'File Summary' &&
    lines
      .slice(start, start + SUMMARY_OPENING)
      .some(({ text }) => text.includes('a packed representation of'));
  return isSummary ? { role: 'summary', title, named, start } : undefined;
}

export function opensRepomix({ title }: Mark): boolean {
  return ['File Summary', 'Directory Structure', 'Files'].includes(title);
}

/** Each file under `## File: path`, in a fence that is longer than any in the files. */
export const repomixMarkdown: Format = {
  markAt(lines, index) {
    const [, path, title = ''] = /^## File: (\S.*)|^# (.+)/.exec(bareAt(lines, index)) ?? [];
    if (path) return openingFence(textAt(lines, index + 1)) && lineMark('file', path, index);
    // What follows the files is Markdown already.
    return PARTS_BELOW.includes(title) ? undefined : repomixMark(lines, title, index, index + 1);
  },

  bodyOf(lines, { start }) {
    const fence = openingFence(textAt(lines, start));
    const stop = findLine(lines, start + 1, (index) =>
      fence ? closesFence(textAt(lines, index), fence) : repomixMarkdown.markAt(lines, index),
    );
    if (!fence) return paddedBody(lines, start, stop ?? lines.length, Infinity);
    const body = paddedBody(lines, start + 1, stop ?? lines.length, 1);
    return { ...body, end: stop === undefined ? body.end : stop + 1, opener: lines[start], unclosed: !stop };
  },

  opens: (lines, mark) =>
    mark.role === 'file' ||
    (opensRepomix(mark) && (mark.role !== 'part' || !!openingFence(textAt(lines, mark.start)))),
  // One such heading over a fence is good Markdown, and nothing more.
  confirms: (_lines, first, bodies) => first.role !== 'file' || bodies.length > 1,
};
