import { closesFence, type Fence } from '../text/fences.js';
import type { Line } from '../text/lines.js';
import type { Body } from './dumps/format.js';
import { endMarker, fileBanner, isClosingRule, startsSection } from './heads.js';
import { languageOfFile } from './language.js';
import { openingFence, skipBlank, textAt } from './lines.js';

/** Indices of the line after a fence's code, and of the line after the fence. */
export interface FenceEnd {
  readonly codeEnd: number;
  readonly end: number;
}

/** A Markdown file may start with a fence of its own, which then has another language. */
export function isOwnFence(opener: string, path: string): boolean {
  return (
    languageOfFile(path) === 'markdown' &&
    /^\s*(?!(?:markdown|mdx?|te?xt)\b)\S/i.test(openingFence(opener)?.info ?? '')
  );
}

/** The lines of a file that was pasted in a fence, if this one was. It ends by `limit`. */
export function fencedBody(
  lines: readonly Line[],
  start: number,
  path: string,
  limit = lines.length,
): Body | undefined {
  const first = skipBlank(lines, start);
  if (!openingFence(textAt(lines, first)) || isOwnFence(textAt(lines, first), path)) return;
  const { codeEnd, end } = findFenceEnd(lines, first, languageOfFile(path) === 'markdown');
  return { opener: lines[first], from: first + 1, to: Math.min(codeEnd, limit), end: Math.min(end, limit) };
}

/**
 * Where a pasted file's fence ends. Dump tools do not lengthen the fence round a file that holds fences, so
 * the first closing line may be the file's own. A fence that is never closed ends at the next file.
 */
export function findFenceEnd(lines: readonly Line[], fenceAt: number, isMarkdown: boolean): FenceEnd {
  const found = firstFenceEnd(lines, fenceAt, isMarkdown);
  if (found.end === found.codeEnd || isAboveEnding(lines, found.codeEnd)) return found;
  const fence = openingFence(textAt(lines, fenceAt));
  const last = fence && laterCloser(lines, found.end, fence);
  return last === undefined ? found : closedAt(last);
}

/**
 * The file's real closing line, where the one above `from` was its own. That shows in what would be left: a
 * fence that opens with no code below it.
 */
function laterCloser(lines: readonly Line[], from: number, fence: Fence): number | undefined {
  let open: Fence | undefined;
  for (let index = from; index < lines.length && !startsSection(lines, index); index++) {
    const text = textAt(lines, index);
    const closes = closesFence(text, fence);
    const next = skipBlank(lines, index + 1);
    const isLast =
      closes && (next === lines.length || startsSection(lines, next) || isAboveEnding(lines, index));
    if (isLast && !open) return index;
    if (!open) open = openingFence(text);
    else if (closesFence(text, open)) open = undefined;
  }
}

function firstFenceEnd(lines: readonly Line[], fenceAt: number, isMarkdown: boolean): FenceEnd {
  const fence = openingFence(textAt(lines, fenceAt));
  if (!fence) return closedAt(fenceAt);
  let first: number | undefined;
  let nextFile: number | undefined;
  let depth = 0;
  for (let index = fenceAt + 1; index < lines.length; index++) {
    const text = textAt(lines, index);
    if (startsSection(lines, index)) {
      if (first !== undefined || (nextFile !== undefined && depth > 0)) break;
      nextFile ??= index;
    }
    if (closesFence(text, fence) && !opensFile(lines, index)) {
      first ??= index;
      const isNextFiles = nextFile !== undefined && depth > 0;
      if (!isNextFiles && isAboveEnding(lines, index)) return closedAt(index);
      if (depth > 0) depth--;
      else if (opensBareFence(lines, index) && (isMarkdown || !isWritersNote(lines, index))) depth++;
      else return closedAt(index);
    } else if (openingFence(text)?.marks.startsWith(fence.marks)) depth++;
  }
  if (nextFile === undefined) return closedAt(first ?? lines.length);
  let last = skipBlank(lines, nextFile - 1, -1);
  if (isClosingRule(textAt(lines, last))) last--;
  return { codeEnd: last + 1, end: last + 1 };
}

function closedAt(index: number): FenceEnd {
  return { codeEnd: index, end: index + 1 };
}

function isAboveEnding(lines: readonly Line[], index: number): boolean {
  const next = textAt(lines, skipBlank(lines, index + 1));
  return isClosingRule(next) || endMarker(next) !== undefined;
}

/** Whether a bare fence line stands between a file's head and its code. */
function opensFile(lines: readonly Line[], index: number): boolean {
  const above = textAt(lines, skipBlank(lines, index - 1, -1));
  const isHead = fileBanner(above) !== undefined || above.startsWith('**Last modified');
  return isHead && opensBareFence(lines, index) && !isAboveEnding(lines, index);
}

/** A file's end is followed by a blank line or the next file, and an inner fence's start by its code. */
function opensBareFence(lines: readonly Line[], index: number): boolean {
  return textAt(lines, index + 1).trim() !== '' && !startsSection(lines, index + 1);
}

/**
 * Whether what stands straight under a fence line is a note that leads to a fence of its own. A fence in a
 * docstring or a template is closed straight under its code, and then has more of the file below it.
 */
function isWritersNote(lines: readonly Line[], index: number): boolean {
  let next = index + 1;
  while (next < lines.length && !openingFence(textAt(lines, next)) && !startsSection(lines, next)) next++;
  const above = textAt(lines, next - 1).trim();
  return !above || /[:：]$/.test(above) || openingFence(textAt(lines, next))?.info.trim() !== '';
}
