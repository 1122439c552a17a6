// A row of tildes opens a fence in Markdown. In a plain note it underlines a title or divides two parts.
import { closesFence, readFence, type Fence } from './fences.js';
import { isBlank, widthOf, type Line } from './lines.js';

const TITLE = /^[\p{L}\d].*[^:：.。]$/u;
/** A longer row, where a rule could stand, is one. */
const LONGEST_FENCE = 6;

function textAt(lines: readonly Line[], index: number): string {
  return lines[index]?.text.trim() ?? '';
}

function fitsTitle(lines: readonly Line[], index: number): boolean {
  const [title, { length }] = [textAt(lines, index - 1), textAt(lines, index)];
  return TITLE.test(title) && Math.abs(widthOf(title) - length) < Math.min(length - 2, 3);
}

function looksLikeRule(lines: readonly Line[], index: number): boolean {
  const row = textAt(lines, index);
  if (!/^~+$/.test(row)) return false;
  const divides = row.length > 3 && isBlank(textAt(lines, index + 1));
  const underlines = row.length > 4 && TITLE.test(textAt(lines, index - 1));
  return divides || underlines || fitsTitle(lines, index);
}

/** Whether a line that nothing closes is a row of tildes, and no fence that was left open. */
function isLoneRule(lines: readonly Line[], index: number): boolean {
  return /^~{4,}$/.test(textAt(lines, index)) || looksLikeRule(lines, index);
}

/** A row that fits its title is no fence, unless text follows it at once and a blank line follows its closer. */
function isUnderline(lines: readonly Line[], first: number, closer: number): boolean {
  const endsNothing = textAt(lines, first).length > 3 && !isBlank(textAt(lines, closer + 1));
  return fitsTitle(lines, first) && (isBlank(textAt(lines, first + 1)) || endsNothing);
}

/** Whether the row at `closer` is part of a fence that starts below `first`. */
function isInLaterFence(lines: readonly Line[], first: number, closer: number): boolean {
  let open: Fence | undefined;
  for (const { text } of lines.slice(first + 1, closer)) {
    if (!open) open = readFence(text);
    else if (closesFence(text, open)) open = undefined;
  }
  const opensCode = /[:：]$/.test(textAt(lines, closer - 1)) && !isBlank(textAt(lines, closer + 1));
  return open !== undefined || opensCode;
}

/** Whether the line at `first` is a row of tildes that opens no fence. `closer` is the line that would close it. */
export function isTildeRule(lines: readonly Line[], first: number, closer: number | undefined): boolean {
  if (closer === undefined) return isLoneRule(lines, first);
  if (!looksLikeRule(lines, first)) return false;
  if (isUnderline(lines, first, closer) || isInLaterFence(lines, first, closer)) return true;
  if (!isLoneRule(lines, closer)) return false;
  const row = textAt(lines, first);
  const isDrawnByHand = row.length > LONGEST_FENCE || row !== textAt(lines, closer);
  // Code runs on to its closing line, where a divider or a title has a blank line above it.
  const standsApart = isBlank(textAt(lines, closer - 1)) || isBlank(textAt(lines, closer - 2));
  const areTitles = fitsTitle(lines, first) && fitsTitle(lines, closer) && closer > first + 2;
  return isDrawnByHand || standsApart || areTitles;
}
