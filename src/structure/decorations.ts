// Lines whose form needs no vote: titles that are underlined or framed, a journal's next entry, signatures and sums.
import type { Vocabulary } from '../languages/index.js';
import { widthOf } from '../text/lines.js';
import { isInSum, isListMarker, readFrame, type Marker } from '../text/markers.js';
import { isLabel, unitOf } from './candidates.js';
import { isBare, type Row } from './rows.js';

const WIDEST = 70;
const NO_TITLE = /[，。]|:\/\/|--/;

function asHeading(row: Row, to: number, words: string, look: Pick<Marker, 'style' | 'form' | 'value'>): Row {
  const marker: Marker = { ...look, type: 'heading', length: 0, box: '' };
  return { ...row, to, words, marker, settled: [{ from: row.from, to, form: 'heading', words }] };
}

/** Under a sentence, a number, or the last line of a paragraph, dashes are a divider. */
function isUnderlined(above: Row | undefined, row: Row, below: Row): boolean {
  const { type, style } = below.marker ?? {};
  if (type !== 'divider' || below.raw === '-- ' || below.gap || style === '*' || style === '_') return false;
  if ((row.marker && row.marker.type !== 'letter') || widthOf(row.text) > WIDEST) return false;
  // Straight under an item, only a capital shows that something new starts.
  const startsBlock =
    row.gap > 0 || (isListMarker(above?.marker) ? !/^\p{Ll}/u.test(row.text) : !isBare(above));
  const fits = Math.abs(widthOf(row.text) - below.text.length) < 3;
  return !/[.。,，]$|^[-+×*]? ?[\d.,]+$/.test(row.text) && (startsBlock || fits);
}

/** The line at some distance from a row, where no blank line is between them. */
function textNear(rows: readonly Row[], index: number, distance: number): string {
  const other = rows[index + distance];
  return other && other.line - distance === rows[index]?.line ? other.text : '';
}

/** Below the last heading, a label that counts on in that heading's unit is its peer, as a journal's next day is. */
export function withNextEntries(rows: readonly Row[], vocabulary: Vocabulary): Row[] {
  const isHeading = ({ marker }: Row): boolean => marker?.type === 'heading' && marker.style === '#';
  const levels = new Map(
    rows.filter(isHeading).map(({ words, marker }) => [unitOf(words, vocabulary), marker?.value]),
  );
  levels.delete(undefined);
  const last = levels.size ? rows.findLastIndex(isHeading) : Infinity;
  return rows.map((row, i) => {
    const below = rows[i + 1];
    if (i < last || !isBare(row) || row.isSaid || !row.gap || row.indent || below?.gap !== 0) return row;
    const unit = unitOf(row.words, vocabulary);
    const value = isLabel(row.words) && unit !== unitOf(below.words, vocabulary) && levels.get(unit);
    return value ? asHeading(row, row.to, row.words, { style: '#', form: 'typed', value }) : row;
  });
}

export function withDecorations(rows: readonly Row[], findsFrames: boolean): Row[] {
  const revised: Row[] = [];
  const areTerms = rows.map((_row, i) => isInSum((step) => textNear(rows, i, step)));
  let isSigned = false;
  for (let i = 0; i < rows.length; i++) {
    const [above, row, below] = [rows[i - 1], rows[i] as Row, rows[i + 1]];
    const isOpen = !row.settled && !row.isSaid;
    // An e-mail's signature starts under `-- `, and is lines of text whatever they look like.
    isSigned = row.raw === '-- ' || (isSigned && !row.gap);
    const frame =
      isOpen && findsFrames && (row.marker?.form ?? 'doubtful') === 'doubtful'
        ? readFrame(row.text)
        : undefined;
    // So is a sum, from the line above its first sign to the line below its last.
    const isSum = areTerms[i] || (!row.gap && areTerms[i - 1]) || (!below?.gap && areTerms[i + 1]);
    if (isOpen && (isSigned || isSum)) {
      const isApart = row.raw === '-- ' || row.gap > 0;
      revised.push({
        ...row,
        marker: undefined,
        words: row.text,
        settled: [{ from: row.from, to: row.to, form: 'text', words: row.text, isApart }],
      });
    } else if (frame && widthOf(frame.title) <= WIDEST && !NO_TITLE.test(frame.title)) {
      const style = frame.open.trim().slice(0, 6);
      revised.push(asHeading(row, row.to, frame.title.trim(), { style, form: 'typed', value: 0 }));
    } else if (isOpen && below && isUnderlined(above, row, below)) {
      const style = below.text.charAt(0);
      // Directly under an item or a line of text, Markdown would take both lines for more of that.
      const isMarkdown =
        /^(?:=+|-+)$/.test(below.text) && row.indent < 4 && (row.gap > 0 || !above || !!above.settled);
      const [form, value] = [isMarkdown ? 'markdown' : 'typed', '=-'.indexOf(style) + 1] as const;
      revised.push(asHeading(row, below.to, row.text, { style: `_${style}`, form, value }));
      i++;
    } else revised.push(row);
  }
  return revised;
}
