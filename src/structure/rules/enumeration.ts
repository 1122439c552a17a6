import { readMarker } from '../markers.js';
import { openRow, revise, type Row } from '../rows.js';

/** Where a marker could start, inside a line. */
const CANDIDATE = /(?<=^|[\s:：,，;；。])(?:[(（]?(?:\d\d?|[a-h])[)）]|\d\d?[.、](?!\d))|[①-⑳]/g;
const FEWEST_ITEMS = 3;

function splitRow(row: Row): Row[] | undefined {
  const text = row.marker ? row.first.text : row.text;
  const items: { from: number; row: Row }[] = [];
  for (const { index } of text.matchAll(CANDIDATE)) {
    const marker = readMarker(text.slice(index, index + 20));
    const style = items[0]?.row.marker?.style ?? marker?.style;
    if (marker?.value !== items.length + 1 || marker.style !== style) continue;
    items.push({ from: index, row: revise(row, { marker: { ...marker, form: 'doubtful' }, role: 'item' }) });
  }
  const intro = text.slice(0, items[0]?.from).trim();
  // Without a colon before them, the numbers are part of a sentence.
  if (items.length < FEWEST_ITEMS || !/^$|[:：]$/.test(intro) || (intro && row.marker)) return;
  const rows = items.map(({ from, row }, i) =>
    revise(row, { text: text.slice(from + (row.marker?.length ?? 0), items[i + 1]?.from).trim() }),
  );
  if (rows.some((item) => !/[\p{L}\d]/u.test(item.text))) return;
  // The intro shares its line with the items, so it belongs to their block.
  return intro
    ? [revise(openRow(row.first), { text: intro, role: 'paragraph', kind: 'list' }), ...rows]
    : rows;
}

export function mayHoldList({ role, first, last, text }: Row): boolean {
  return !role && first === last && /[^\w.][3c][)）.、]|③/.test(text) && !text.includes('`');
}

/** A list typed on one line, as in `to do: 1) wash 2) dry 3) fold`, becomes a row for each item. */
export function splitEnumerations(rows: readonly Row[]): readonly Row[] {
  return rows.some(mayHoldList) ? rows.flatMap((row) => (mayHoldList(row) && splitRow(row)) || row) : rows;
}
