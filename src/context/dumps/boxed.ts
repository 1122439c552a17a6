// The formats that put each path between two rules of `=`.
import type { Line } from '../../text/lines.js';
import {
  bareAt,
  findLine,
  isPath,
  lineMark,
  paddedBody,
  type Body,
  type Format,
  type Mark,
} from './format.js';
import { opensRepomix, repomixMark } from './repomix.js';

const GITINGEST_RULE = '='.repeat(48);
const FILE_RULE = '='.repeat(16);
const PART_RULE = '='.repeat(64);

const TREE_TITLE = 'Directory structure';
const BRANCH = /^[\s│]*[├└]── /;

function boxedTitle(lines: readonly Line[], index: number, rule: string): string {
  return bareAt(lines, index) === rule && bareAt(lines, index + 2) === rule ? bareAt(lines, index + 1) : '';
}

function boxedFile(lines: readonly Line[], index: number, rule: string): Mark | undefined {
  const title = /^(?:FILE|File|SYMLINK): (\S.*)/.exec(boxedTitle(lines, index, rule))?.[1];
  return title ? { role: 'file', title, named: index + 1, start: index + 3 } : undefined;
}

/** A tree, then each file with two line endings below it, and a third before the next. */
export const gitingest: Format = {
  markAt: (lines, index) =>
    bareAt(lines, index) === `${TREE_TITLE}:` && BRANCH.test(bareAt(lines, index + 1))
      ? lineMark('part', TREE_TITLE, index)
      : boxedFile(lines, index, GITINGEST_RULE),

  bodyOf(lines, { role, start }, openEnd): Body {
    if (role === 'part') {
      const stop = findLine(lines, start, (index) => !BRANCH.test(bareAt(lines, index)));
      return paddedBody(lines, start, stop ?? lines.length, 0);
    }
    const next = findLine(lines, start, (index) => gitingest.markAt(lines, index)?.role === 'file');
    return paddedBody(lines, start, next ?? openEnd(start), next === undefined ? 2 : 3);
  },

  opens: () => true,
};

/** repomix's `plain` style. It trims each file, so no blank line at the end is the file's own. */
export const repomixPlain: Format = {
  markAt: (lines, index) =>
    boxedFile(lines, index, FILE_RULE) ??
    repomixMark(lines, boxedTitle(lines, index, PART_RULE), index + 1, index + 3),

  bodyOf(lines, { start }, openEnd) {
    const next = findLine(lines, start, (index) => repomixPlain.markAt(lines, index));
    return paddedBody(lines, start, next ?? openEnd(start), Infinity);
  },

  opens: (_lines, mark) => (mark.role === 'file' ? isPath(mark.title) : opensRepomix(mark)),
};
