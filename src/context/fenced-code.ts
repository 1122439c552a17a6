import { closesFence, type Fence } from '../text/fences.js';
import type { Line } from '../text/lines.js';
import { endMarker, fileBanner, isClosingRule, startsSection } from './heads.js';
import { languageOfFile } from './language.js';
import { bareAt, openingFence, skipBlank } from './lines.js';
import type { Body } from './types.js';

/** A Markdown file may start with a fence of its own, which then has another language. */
export function isOwnFence(opener: string, path: string): boolean {
  const hasOtherTag = /^\s*(?!(?:markdown|mdx?|te?xt)\b)\S/i.test(openingFence(opener)?.info ?? '');
  return hasOtherTag && languageOfFile(path) === 'markdown';
}

/** The lines of a file that was pasted in a fence, if this one was. It ends by `limit`. */
export function fencedBody(
  lines: readonly Line[],
  start: number,
  path: string,
  limit = lines.length,
): Body | undefined {
  const first = skipBlank(lines, start);
  if (!openingFence(bareAt(lines, first)) || isOwnFence(bareAt(lines, first), path)) return;
  const body = fenceBody(lines, first, path);
  return { ...body, to: Math.min(body.to, limit), end: Math.min(body.end, limit) };
}

/**
 * Where a pasted file's fence ends. Dump tools do not lengthen the fence round a file that holds fences, so
 * the first closing line may be the file's own. A fence that is never closed ends at the next file.
 */
export function fenceBody(lines: readonly Line[], fenceAt: number, path = ''): Body {
  const body = (to: number, end = to + 1): Body => ({ opener: lines[fenceAt], from: fenceAt + 1, to, end });
  const fence = openingFence(bareAt(lines, fenceAt));
  const closedAt = (index: number): Body =>
    body((fence && !isAboveEnding(lines, index) && laterCloser(lines, index + 1, fence)) || index);
  const isMarkdown = languageOfFile(path) === 'markdown';
  let [first, nextFile, depth] = [0, 0, 0];
  for (let index = fenceAt + 1; fence && index < lines.length; index++) {
    const text = bareAt(lines, index);
    if (startsSection(lines, index)) {
      if (first || (nextFile && depth)) break;
      nextFile ||= index;
    }
    if (closesFence(text, fence) && !opensFile(lines, index)) {
      first ||= index;
      if (!(nextFile && depth) && isAboveEnding(lines, index)) return body(index);
      if (depth) depth--;
      else if (opensBareFence(lines, index) && (isMarkdown || !isWritersNote(lines, index))) depth++;
      else return closedAt(index);
    } else if (openingFence(text)?.marks.startsWith(fence.marks)) depth++;
  }
  if (!nextFile) return closedAt(first || lines.length);
  const last = skipBlank(lines, nextFile - 1, -1);
  const end = last + Number(!isClosingRule(bareAt(lines, last)));
  return body(end, end);
}

/**
 * The file's real closing line, where the one above `from` was its own. That shows in what would be left: a
 * fence that opens with no code below it.
 */
function laterCloser(lines: readonly Line[], from: number, fence: Fence): number | undefined {
  let open: Fence | undefined;
  for (let index = from; index < lines.length && !startsSection(lines, index); index++) {
    const text = bareAt(lines, index);
    if (!open && closesFence(text, fence)) {
      const next = skipBlank(lines, index + 1);
      if (next === lines.length || startsSection(lines, next) || isAboveEnding(lines, index)) return index;
    }
    if (!open) open = openingFence(text);
    else if (closesFence(text, open)) open = undefined;
  }
}

function isAboveEnding(lines: readonly Line[], index: number): boolean {
  const next = bareAt(lines, skipBlank(lines, index + 1));
  return isClosingRule(next) || endMarker(next) !== undefined;
}

/** Whether a bare fence line stands between a file's head and its code. */
function opensFile(lines: readonly Line[], index: number): boolean {
  const above = bareAt(lines, skipBlank(lines, index - 1, -1));
  const isHead = fileBanner(above) !== undefined || above.startsWith('**Last modified');
  return isHead && opensBareFence(lines, index) && !isAboveEnding(lines, index);
}

/** A file's end is followed by a blank line or the next file, and an inner fence's start by its code. */
function opensBareFence(lines: readonly Line[], index: number): boolean {
  return bareAt(lines, index + 1) !== '' && !startsSection(lines, index + 1);
}

/**
 * Whether what stands straight under a fence line is a note that leads to a fence of its own. A fence in a
 * docstring or a template is closed straight under its code, and then has more of the file below it.
 */
function isWritersNote(lines: readonly Line[], index: number): boolean {
  let next = index + 1;
  while (next < lines.length && !openingFence(bareAt(lines, next)) && !startsSection(lines, next)) next++;
  const above = bareAt(lines, next - 1).trim();
  return !above || /[:：]$/.test(above) || openingFence(bareAt(lines, next))?.info.trim() !== '';
}
