// Markdown that is already right stays byte for byte. Only a stretch with a sign of plain typing is formatted, and
// the writer leaves no such sign, so a second run has nothing to do.
import { isSchedule, looksLikeCode } from '../text/commands.js';
import { CODE_INDENT } from '../text/fences.js';
import { hasInlineMarkdown } from '../text/inline.js';
import { isListMarker } from '../text/markers.js';
import { runsOf } from '../text/runs.js';
import { endsSentence } from '../text/sentences.js';
import { HTML_TAG } from '../text/verbatim.js';
import { formOf, isAnchor, isBare, opensSubsections, type Row } from './rows.js';

/** Beside Markdown, a guess is a sign only when it is this likely. */
const SURE = { heading: 0.94, item: 0.94, code: 0.9, join: 0.9, prose: 0.05 };
const LIKELY = 0.6;
const SHORT_ITEM = 40;
const SPACED_BOLD = /(?:^|[^\w\s*] )\*\* \p{L}[^*=+]+\*\*/u;

function isMarkdownItem(row: Row | undefined): boolean {
  return isListMarker(row?.marker) && row.marker.form === 'markdown';
}

/** What Markdown would not show as it was meant. `isInList` says that an item above still holds indented lines. */
function isTyping(row: Row, above: Row | undefined, isInList: boolean, hasHashes: boolean): boolean {
  const { marker, settled, gap, indent, votes, label } = row;
  if (settled) return settled[0]?.state !== 'finished' && marker?.form !== 'markdown';
  if (label && label !== 'text' && (!marker || label === 'code' || (label === 'heading' && row.count)))
    return true;
  // Whoever writes Markdown may wrap an item in front of its dash, and sets in only code and HTML.
  if (hasHashes && indent && (isInList ? /^[—→] / : HTML_TAG).test(row.text)) return false;
  if (marker && marker.form !== 'markdown')
    return row.words !== '' && votes.code < 0.5 && (marker.length > 0 || marker.form === 'typed');
  if (isSchedule(row.text) && indent < CODE_INDENT) return true;
  // Markdown would end the steps at a bullet straight under one, and show prose that is set in as code.
  if (marker?.type === 'bullet' && !gap && above?.count && !indent && !above.indent) return true;
  const isProse = !hasHashes && votes.code < SURE.prose && /^\p{L}/u.test(row.text);
  if (isProse && !isInList && indent >= CODE_INDENT && (gap || !isBare(above))) return true;
  if (!above || gap || !isBare(above) || isInList) return SPACED_BOLD.test(row.text);
  if (marker?.type === 'divider') return endsSentence(above.text);
  return (
    indent >= above.indent + (marker ? CODE_INDENT : 2) &&
    above.indent < CODE_INDENT &&
    !hasInlineMarkdown(above.text)
  );
}

function isGuess(row: Row, least: number): boolean {
  const { heading, item, code } = row.votes;
  // Indented code is Markdown.
  return (
    isBare(row) &&
    heading + item + (row.indent < CODE_INDENT ? code : 0) > least &&
    !hasInlineMarkdown(row.text) &&
    !HTML_TAG.test(row.text)
  );
}

/** Where the typing starts in a stretch that has a sign of it. Items in Markdown above the sign are no part of it. */
function startOf(rows: readonly Row[], sign: number, hasAnchors: boolean): number {
  const guess = rows.findIndex((row) => isGuess(row, LIKELY));
  let start = guess < 0 ? sign : Math.min(guess, sign);
  const isTyped = (row: Row | undefined, below: Row | undefined): boolean =>
    !!row && !isAnchor(row) && (!isMarkdownItem(row) || opensSubsections(row, below));
  while ((!hasAnchors || !rows[start]?.gap) && isTyped(rows[start - 1], rows[start])) start--;
  return start;
}

/** What counts as typing only where no `#` shows that the author writes Markdown. */
function isLoose(row: Row, above: Row | undefined, isInList: boolean): boolean {
  if (row.marker?.type === 'letter' || row.votes.join > SURE.join) return true;
  if (!isMarkdownItem(row)) return isBare(row) && !row.gap && !row.indent && isMarkdownItem(above);
  return row.marker?.style === '1)'
    ? row.marker.value === 1 && !isInList
    : !row.gap && isBare(above) && !isInList;
}

/** The rows that show plain typing. A guess counts where lines are added: below a list, or at the end. */
function findSigns(rows: readonly Row[]): Set<Row> {
  const hasHashes = rows.some((row) => isAnchor(row) && row.marker?.style === '#');
  const lastLaidOut = rows.findLastIndex((row) => isMarkdownItem(row) || formOf(row) === 'code');
  const labels = rows.filter((row) => isBare(row) && row.votes.heading > SURE.heading);
  const signs = new Set<Row>();
  let [isInList, isTyped] = [false, false];
  for (const [i, row] of rows.entries()) {
    const above = rows[i - 1];
    isInList &&= row.indent > 0 || !row.gap;
    const isPlain =
      isTyping(row, above, isInList, hasHashes) || (!hasHashes && isLoose(row, above, isInList));
    isTyped ||= isPlain;
    // A first run leaves a line that it doubts as text. So one heading proves nothing, and nor does code with no cue.
    const { heading, item, code } = row.votes;
    const isAdded = i > lastLaidOut || isMarkdownItem(above);
    // A short item or a task was not wrapped, so what is straight under it was typed there.
    const isShort = (above?.text.length ?? 0) < SHORT_ITEM || !!above?.marker?.box;
    const isTail = !row.gap && row.indent === above?.indent && isMarkdownItem(above) && isShort;
    const isList = item > SURE.item && (isAdded || !hasHashes);
    const isCode = code > SURE.code && isAdded && looksLikeCode(row.text);
    const isLabel = heading > SURE.heading && !hasHashes && (labels.length > 1 || !i);
    const mayGuess = isGuess(row, SURE.item) && !(isInList && row.indent);
    if (
      isPlain ||
      (isTail && isGuess(row, 1 - LIKELY)) ||
      (mayGuess && (isTyped || isList || isCode || isLabel))
    )
      signs.add(row);
    isInList ||= isListMarker(row.marker);
  }
  return signs;
}

export function markFinished(rows: readonly Row[]): void {
  const hasAnchors = rows.some(isAnchor);
  if (!hasAnchors && !rows.some((row) => isMarkdownItem(row) || /\]\(\S|`.+`|^\[.+\]:/.test(row.text)))
    return;
  const signs = findSigns(rows);
  for (const stretch of runsOf(rows, (_above, row) => !isAnchor(row))) {
    const sign = stretch.findIndex((row) => signs.has(row));
    for (const row of stretch.slice(0, sign < 0 ? undefined : startOf(stretch, sign, hasAnchors)))
      row.isFinished = true;
  }
}
