import { namesIn } from '../../text/headers.js';
import { widthOf } from '../../text/lines.js';
import type { Range } from '../../text/types.js';

export const RULE_LINE = /^[-=+|─\s]+$/;
const YEAR = /^(?:19|20)\d\d$/;

/** What kind of value a cell holds, such as `0 a` for "1 May". Words alone are of no kind. */
function kindOf(cell = ''): string {
  if (/@\w|:\/\//.test(cell)) return '@';
  return /\d/.test(cell)
    ? cell
        .replace(/^[-+]|\d[\d.,]*/g, '0')
        .replace(/0+/g, '0')
        .replace(/\p{L}+/gu, 'a')
    : '';
}

/** Whether the first row has a value of the kind that stands under it. A row of years names its columns. */
export function startsWithData([first = [], ...rest]: readonly (readonly string[])[]): boolean {
  const hasYears = first.filter((cell) => YEAR.test(cell)).length > 1;
  const isData = (cell: string, column: number): boolean => {
    const kind = hasYears && YEAR.test(cell) ? '' : kindOf(cell);
    const below = rest.map((cells) => cells[column] ?? '');
    return kind ? below.some((other) => kindOf(other) === kind) : cell !== '' && below.includes(cell);
  };
  // A blank corner, or the names of other columns, show that sizes or dates are names too.
  const isNamed =
    first[0] === '' || namesIn(first) > 1 || (first.length > 2 && namesIn(first.slice(0, 1)) > 0);
  return !isNamed && first.some(isData);
}

/** How many columns have a word in the first row and numbers in most of the others. */
export function numberColumns([first = [], ...rest]: readonly (readonly string[])[]): number {
  return first.filter(
    (cell, column) =>
      !/^\P{L}*\d/u.test(cell) &&
      rest.filter((cells) => /^(?:Rp\.? ?)?\P{L}*\d/u.test(cells[column] ?? '')).length * 2 > rest.length,
  ).length;
}

/** The cells of a line in aligned columns, each with the columns of the screen that it covers. */
function spansOf(line: string): (Range & { text: string })[] {
  let [read, to] = [0, 0];
  return [...line.matchAll(/\S+(?: \S+)*/g)].map(({ 0: text, index }) => {
    const from = to + widthOf(line.slice(read, index));
    [read, to] = [index + text.length, from + widthOf(text)];
    return { text, from, to };
  });
}

/** The cells of lines that spaces align. Where some are blank, each value must stand under just one column. */
export function alignedCells(lines: readonly string[]): string[][] | undefined {
  const rows = lines.map(spansOf);
  const size = rows.reduce((most, { length }) => Math.max(most, length), 0);
  const full = rows.filter(({ length }) => length === size);
  const asTyped = rows.map((spans) => spans.map(({ text }) => text));
  if (full.length === rows.length) return asTyped;
  const columns = full.reduce<readonly Range[]>(
    (widest, spans) =>
      spans.map(({ from, to }, i) => ({
        from: Math.min(from, widest[i]?.from ?? from),
        to: Math.max(to, widest[i]?.to ?? to),
      })),
    [],
  );
  const placed = rows.map((spans) => {
    const cells: string[] = [];
    let column = 0;
    for (const { text, from, to } of spans) {
      // A number that is set to the right may stand past the end of its column's name.
      while ((columns[column + 1]?.from ?? Infinity) < to && (columns[column]?.to ?? 0) <= from) column++;
      if (column < cells.length || (columns[column + 1]?.from ?? Infinity) < to) return;
      while (cells.length < column) cells.push('');
      cells.push(text);
    }
    return cells;
  });
  if (placed.every((cells) => cells !== undefined)) return placed;
  // In ragged columns nothing tells which cell is missing, unless the last is for remarks.
  const hasRemarks = /^(?:note|remark|comment|ket|catatan|备注)/i.test(asTyped[0]?.[size - 1] ?? '');
  return hasRemarks && size > 2 && rows.every(({ length }) => length >= size - 1) ? asTyped : undefined;
}
