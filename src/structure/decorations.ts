// Lines whose form needs no vote: titles that are underlined or framed, signatures and sums.
import { isRule } from '../text/leads.js';
import { widthOf } from '../text/lines.js';
import { isInSum, isListMarker, readFrame, type Marker } from '../text/markers.js';
import { isLabel } from './candidates.js';
import { isBare, type Row } from './rows.js';

const WIDEST = 70;
const NO_TITLE = /[，。]|:\/\/|--/;

export function asHeading(
  row: Row,
  to: number,
  words: string,
  look: Pick<Marker, 'style' | 'form' | 'value'>,
): Row {
  const marker: Marker = { ...look, type: 'heading', length: 0, box: '' };
  return { ...row, to, words, marker, settled: [{ from: row.from, to, form: 'heading', words }] };
}

/** Under a sentence, a sum, a table's header or the last line of a paragraph, dashes are a divider. */
function isUnderlined(rows: readonly Row[], index: number): boolean {
  const [above, row, below] = [rows[index - 1], rows[index] as Row, rows[index + 1] as Row];
  const { type, style } = below.marker ?? {};
  if (type !== 'divider' || below.raw === '-- ' || below.gap || style === '*' || style === '_') return false;
  if ((row.marker && row.marker.type !== 'letter') || widthOf(row.text) > WIDEST) return false;
  // Straight under an item, only a capital shows that something new starts.
  const startsBlock =
    row.gap > 0 ||
    (isListMarker(above?.marker)
      ? !/^\p{Ll}/u.test(row.text)
      : !isBare(above) || above?.indent !== row.indent);
  const isSum =
    [-1, 0, 2].every((step) => /\d/.test(textNear(rows, index, step))) && !textNear(rows, index, 3);
  const fits = Math.abs(widthOf(row.text) - below.text.length) < 3 && !isSum;
  const isTerm = /^[-+×*]? ?[\d.,]+$/.test(row.text) && textNear(rows, index, -1) !== '';
  return !/[.。,，]$|\S {4,}\S/.test(row.text) && !isTerm && (startsBlock || fits);
}

/** The line at some distance from a row, where no blank line is between them. */
function textNear(rows: readonly Row[], index: number, distance: number): string {
  const other = rows[index + distance];
  return other && other.line - distance === rows[index]?.line ? other.text : '';
}

/** Whether a row and the next but one are one rule, with a title between them. Markdown has its own uses for dashes. */
function isBanner(rows: readonly Row[], index: number): boolean {
  const [rule, title] = [textNear(rows, index, 0), textNear(rows, index, 1)];
  if (!/^([=+*#/─━═])\1{5,}$/.test(rule) || !textNear(rows, index, 2).startsWith(rule.slice(0, 6)))
    return false;
  const isTitle = isBare(rows[index + 1]) && /^[\p{L}\d]/u.test(title) && isLabel(title);
  // A shorter row of stars may be a masked value.
  return (
    isTitle && widthOf(title) <= rule.length && !textNear(rows, index, -1) && isRule(textNear(rows, index, 2))
  );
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
    } else if (isOpen && findsFrames && isBanner(rows, i)) {
      const [{ text }, { to }] = [below as Row, rows[i + 2] as Row];
      revised.push(asHeading(row, to, text, { style: row.text.slice(0, 3), form: 'typed', value: 0 }));
      i += 2;
    } else if (isOpen && below && isUnderlined(rows, i)) {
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
