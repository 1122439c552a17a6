import { endMarker, isClosingRule, startsSection } from './heads.js';
import { closesFence, openingFence, skipBlank, textAt } from './lines.js';
import type { Line } from './types.js';

/**
 * The index of the line that closes a pasted file's fence, or the number of lines if none does. Dump tools
 * do not lengthen the fence round a file that holds fences, so the first closing line may be the file's own.
 */
export function findFenceEnd(lines: readonly Line[], fenceAt: number, isMarkdown: boolean): number {
  const marks = openingFence(textAt(lines, fenceAt)) ?? '';
  let first: number | undefined;
  let depth = 0;
  for (let index = fenceAt + 1; index < lines.length; index++) {
    const text = textAt(lines, index);
    if (first !== undefined && startsSection(lines, index)) break;
    if (closesFence(text, marks)) {
      first ??= index;
      const next = textAt(lines, skipBlank(lines, index + 1));
      if (isClosingRule(next) || endMarker(next) !== undefined) return index;
      if (depth > 0) depth--;
      else if (isMarkdown && opensBareFence(lines, index)) depth++;
      else return index;
    } else if (openingFence(text)?.startsWith(marks)) depth++;
  }
  return first ?? lines.length;
}

/** A file's end is followed by a blank line or the next file, and an inner fence's start by its code. */
function opensBareFence(lines: readonly Line[], index: number): boolean {
  return textAt(lines, index + 1).trim() !== '' && !startsSection(lines, index + 1);
}
