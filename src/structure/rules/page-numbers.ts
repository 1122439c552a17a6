import { PAGE_NUMBER } from '../../text/markers.js';
import type { Row } from '../rows.js';

/** A page's number, as in `- 3 -`, is no item, no heading and no part of the sentence round it. */
export function findPageNumbers(rows: readonly Row[]): Row[] {
  return rows.map((row) => (!row.role && PAGE_NUMBER.test(row.text) ? { ...row, role: 'paragraph' } : row));
}
