import { findKept } from '../text/kept.js';
import { splitLines } from '../text/lines.js';
import { openRow, segmentsOf, type Row } from './rows.js';

/** One `kept` row for each block whose lines must not be read as prose, and an open row for every other line. */
export function readRows(text: string): Row[] {
  const lines = splitLines(text);
  const kept = findKept(lines);
  const rows: Row[] = [];
  let next = 0;
  for (const segment of segmentsOf(lines)) {
    while ((kept[next]?.to ?? Infinity) < segment.from) next++;
    const [block, above] = [kept[next], rows.at(-1)];
    if (!block || segment.from < block.from) rows.push(openRow(segment));
    else if (above && segment.from > block.from) rows[rows.length - 1] = { ...above, last: segment };
    else rows.push({ ...openRow(segment), role: 'kept', kind: block.kind });
  }
  return rows;
}
