import { widthOf } from '../../text/lines.js';
import { readFrame, type Marker } from '../../text/markers.js';
import { isPlain, type Row } from '../rows.js';

const WIDEST = 70;

function asHeading(row: Row, style: string, form: Marker['form'], changes: Partial<Row>): Row {
  const marker: Marker = { type: 'heading', style, length: 0, value: 0, box: '', form };
  return { ...row, ...changes, marker, role: 'heading' };
}

/** Under a sentence, or under the last line of a paragraph, dashes are a divider. */
function isUnderlined(above: Row | undefined, row: Row, below: Row): boolean {
  const { type, style } = below.marker ?? {};
  if (type !== 'divider' || below.role || below.first.gap || style === '*' || style === '_') return false;
  if (row.role || (row.marker && row.marker.type !== 'letter') || widthOf(row.text) > WIDEST) return false;
  const startsBlock = !above || row.first.gap > 0 || !isPlain(above);
  const fits = Math.abs(widthOf(row.text) - below.first.text.length) < 3;
  return !/[.。,，]$/.test(row.text) && (startsBlock || fits);
}

/** Headings that are underlined, or framed as in `【Steps】` and `== Steps ==`. The decoration goes. */
export function findDecoratedHeadings(rows: readonly Row[]): Row[] {
  const revised: Row[] = [];
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i] as Row;
    const below = rows[i + 1];
    const framed =
      !row.role && (row.marker?.form ?? 'doubtful') === 'doubtful' ? readFrame(row.first.text) : undefined;
    if (framed && widthOf(framed.title) <= WIDEST) {
      const text = framed.title.trim();
      revised.push(asHeading(row, framed.open.trim().slice(0, 6), 'typed', { text }));
    } else if (below && isUnderlined(rows[i - 1], row, below)) {
      // Directly under an item, Markdown would take both lines for more of it.
      const form =
        /^(?:=+|-+)$/.test(below.first.text) && (row.first.gap || !rows[i - 1]?.marker)
          ? 'markdown'
          : 'typed';
      revised.push(asHeading(row, `_${below.first.text.charAt(0)}`, form, { last: below.first }));
      i++;
    } else revised.push(row);
  }
  return revised;
}
