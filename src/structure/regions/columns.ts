// What a table's cells tell: whether the first row names them, and which one a short row lacks.
import type { Vocabulary } from '../../languages/index.js';
import { widthOf } from '../../text/lines.js';
import { hasShortHeader, isAmount, spansOf, type Cells } from '../../text/records.js';

const REMARKS = /^(?:note|remark|comment|ket|catatan|备注)/i;
const YEAR = /^(?:19|20)\d\d$/;

/** How many cells of the first row are usual names of columns. */
export function usualNames([first = []]: Cells, vocabulary: Vocabulary): number {
  // Without a unit in brackets, or the ending of a plural.
  const isUsual = (name: string): boolean => [name, name.replace(/s$/, '')].some(vocabulary.columns.ends);
  return first.filter((cell) => cell.length < 20 && !/\d/.test(cell) && isUsual(cell.replace(/\(.*\)$/, '')))
    .length;
}

/** How many columns have a word in the first row and amounts in most of the others. */
export function amountColumns([first = [], ...rest]: Cells): number {
  return first.filter(
    (cell, column) =>
      !isAmount(cell) && rest.filter((cells) => isAmount(cells[column])).length * 2 > rest.length,
  ).length;
}

/** What kind of value a cell holds, such as `0 a` for "1 May". Words alone are of no kind. */
function kindOf(cell = ''): string {
  if (/@\w|:\/\//.test(cell)) return '@';
  return /\d/.test(cell) ? cell.replace(/^[-+]?\d[\d.,]*|\d[\d.,]*/g, '0').replace(/\p{L}+/gu, 'a') : '';
}

/** Whether the first row has a value of the kind that stands under it. A row of years names its columns. */
export function startsWithData(table: Cells, vocabulary: Vocabulary): boolean {
  const [first = [], ...rest] = table;
  const hasYears = first.filter((cell) => YEAR.test(cell)).length > 1;
  const isData = (cell: string, column: number): boolean => {
    const kind = hasYears && YEAR.test(cell) ? '' : kindOf(cell);
    return (
      cell !== '' && rest.some((cells) => (kind ? kindOf(cells[column]) === kind : cells[column] === cell))
    );
  };
  // A blank corner, or the names of other columns, show that sizes or dates are names too.
  const isNamed =
    first[0] === '' ||
    usualNames(table, vocabulary) > 1 ||
    (first.length > 2 && usualNames([first.slice(0, 1)], vocabulary) > 0);
  return !isNamed && first.some(isData);
}

/** Whether anything sets the first row apart from the rest: a usual name, numbers below, capitals or brevity. */
export function hasHeader(table: Cells, vocabulary: Vocabulary): boolean {
  const [first = [], ...rest] = table;
  if (!rest.length || startsWithData(table, vocabulary)) return false;
  const caseOf = (cell: string): boolean => /^\p{Lu}/u.test(cell);
  const differs = (cell: string, other = ''): boolean =>
    /\d/.test(other) || caseOf(cell) !== caseOf(other) || widthOf(other) >= widthOf(cell) * 3;
  return (
    rest.length === 1 ||
    usualNames(table, vocabulary) > 0 ||
    first.some((cell, column) => rest.some((cells) => differs(cell, cells[column])))
  );
}

/** In ragged columns nothing tells which cell is missing, unless it is the corner, or the last is for remarks. */
export function raggedCells(lines: readonly string[]): Cells | undefined {
  const rows = lines.map((line) => spansOf(line).map(({ text }) => text));
  const size = rows.reduce((most, { length }) => Math.max(most, length), 0);
  const hasRemarks = size > 2 && REMARKS.test(rows[0]?.[size - 1] ?? '');
  return (hasRemarks ? rows.every(({ length }) => length >= size - 1) : hasShortHeader(rows))
    ? rows
    : undefined;
}
