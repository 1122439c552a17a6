// Markdown that is already right stays byte for byte. Only a stretch with a sign of plain typing is formatted, and
// the writer leaves no such sign, so a second run has nothing to do.
import { CODE_INDENT } from '../text/fences.js';
import { hasInlineMarkdown } from '../text/inline.js';
import { isListMarker } from '../text/markers.js';
import { runsOf } from '../text/runs.js';
import { endsSentence } from '../text/sentences.js';
import { t } from './tune.js';
import { formOf, isAnchor, isBare, type Row } from './rows.js';

/** Beside Markdown, a guess is a sign only when it is this likely. */
const SURE = 0.85;
const LIKELY = 0.6;
const SPACED_BOLD = /(?:^|[^\w\s*] )\*\* \p{L}[^*=+]+\*\*/u;

function isMarkdownItem(row: Row | undefined): boolean {
  return isListMarker(row?.marker) && row.marker.form === 'markdown';
}

/** What Markdown would not show as it was meant. `isInList` says that an item above still holds indented lines. */
function isTyping(row: Row, above: Row | undefined, isInList: boolean): boolean {
  const { marker, settled, gap, indent, votes, label } = row;
  if (settled) return settled[0]?.state !== 'finished' && marker?.form !== 'markdown';
  if (label && label !== 'text' && (!marker || label === 'code' || (label === 'heading' && row.count)))
    return true;
  if (marker && marker.form !== 'markdown')
    return votes.code < 0.5 && (marker.length > 0 || marker.style === '一、');
  if (!above || gap || !isBare(above) || isInList) return SPACED_BOLD.test(row.text);
  if (marker?.type === 'divider') return endsSentence(above.text);
  return indent >= above.indent + (marker ? CODE_INDENT : 2) && above.indent < CODE_INDENT && !hasInlineMarkdown(above.text);
}

function isGuess(row: Row, least: number): boolean {
  const { heading, item, code } = row.votes;
  // Indented code is Markdown.
  return (
    isBare(row) &&
    heading + item + (row.indent < CODE_INDENT ? code : 0) > least &&
    !hasInlineMarkdown(row.text)
  );
}

/** Where the typing starts in a stretch that has a sign of it. Items in Markdown above the sign are no part of it. */
function startOf(rows: readonly Row[], sign: number, hasAnchors: boolean): number {
  const guess = rows.findIndex((row) => isGuess(row, LIKELY));
  let start = guess < 0 ? sign : Math.min(guess, sign);
  const isTyped = (row: Row | undefined): boolean => !!row && !isMarkdownItem(row) && !isAnchor(row);
  while ((!hasAnchors || !rows[start]?.gap) && isTyped(rows[start - 1])) start--;
  return start;
}

export function markFinished(rows: readonly Row[]): void {
  const hasAnchors = rows.some(isAnchor);
  const lastLaidOut = rows.findLastIndex((row) => isMarkdownItem(row) || formOf(row) === 'code');
  const signs = new Set<Row>();
  let isInList = false;
  let isTyped = false;
  // One line that may be a heading proves nothing, since a first run may have left it so.
  const hasGuesses = !hasAnchors && rows.filter((row) => isGuess(row, t('sure', 0.85))).length > 1;
  for (const [i, row] of rows.entries()) {
    const above = rows[i - 1];
    isInList &&= row.indent > 0 || !row.gap;
    // With no heading to show that its author knows Markdown, `1)` or a line straight over a list is typing too.
    const isLoose =
      !hasAnchors &&
      isMarkdownItem(row) &&
      (row.marker?.style === '1)' || (!row.gap && isBare(above) && !isInList));
    isTyped ||= isTyping(row, above, isInList);
    const mayGuess = isTyped || hasGuesses || (row.votes.heading < 0.5 && (i > lastLaidOut || isMarkdownItem(above))) || (!i && row.votes.heading > t('sureTitle', 0.96));
    const isRemark = isBare(row) && !row.gap && !row.indent && isMarkdownItem(above) && !hasAnchors;
    if (isLoose || isRemark || isTyping(row, above, isInList) || (mayGuess && isGuess(row, t('sure', 0.85))))
      signs.add(row);
    isInList ||= isListMarker(row.marker);
  }
  const isMarkdown =
    hasAnchors || rows.some((row) => isMarkdownItem(row) || /\]\(\S|`.+`|^\[.+\]:/.test(row.text));
  if (!isMarkdown) return;
  for (const stretch of runsOf(rows, (_above, row) => !isAnchor(row))) {
    const sign = stretch.findIndex((row) => signs.has(row));
    const start = sign < 0 ? stretch.length : startOf(stretch, sign, hasAnchors);
    for (const row of stretch.slice(0, start)) row.isFinished = true;
  }
}
