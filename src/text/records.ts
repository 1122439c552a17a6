// Rows as a spreadsheet saves or copies them. A quoted cell may hold the delimiter, doubled quotes and line breaks.
import { widthOf } from './lines.js';
import { meanOf } from './runs.js';
import type { Range } from './types.js';
import { matchAt } from './words.js';

export type Delimiter = '\t' | ';' | ',';
export type Cells = readonly (readonly string[])[];
type Span = Range & { readonly text: string };

/** A quote alone in its cell is a ditto mark, and opens nothing. */
function cellPattern(delimiter: Delimiter): RegExp {
  return new RegExp(` *"(?![\\t\\n])(?:[^"]|""){0,5000}" *(?![^${delimiter}\\n])|[^${delimiter}\\n]*`, 'y');
}

const CELL = { '\t': cellPattern('\t'), ';': cellPattern(';'), ',': cellPattern(',') };
const QUOTED = /^"(?:[^"]|"")*"$/;

/** The cells of the row that starts `at`, with their quotes. One delimiter stands between each two. */
export function splitRecord(text: string, delimiter: Delimiter, at = 0): Range[] {
  const cells: Range[] = [];
  let to = at - 1;
  do {
    const from = to + 1;
    to = from + (matchAt(CELL[delimiter], text, from)?.[0].length ?? 0);
    cells.push({ from, to });
  } while (text[to] === delimiter);
  return cells;
}

/** What each cell of a row says, on one line. Between tabs, quotes that nothing called for were typed, and stay. */
export function cellValues(typed: readonly string[], delimiter: Delimiter): string[] {
  const cells = typed.map((cell) => cell.trim());
  const quotesAny = delimiter !== '\t' || cells.every((cell) => QUOTED.test(cell));
  return cells.map((cell) => {
    const inner = cell.slice(1, -1);
    const isSyntax = QUOTED.test(cell) && (quotesAny || /["\n\t]/.test(inner));
    return (isSyntax ? inner.replaceAll('""', '"').replace(/[\n\t]+/g, ' ') : cell).trim();
  });
}

export function isAmount(cell = ''): boolean {
  return /^(?:Rp\.? ?)?\P{L}*\d/u.test(cell);
}

/** Whether every row has one cell more than the first. That header lacks its corner, or else its last name. */
export function hasShortHeader([header = [], ...body]: Cells): boolean {
  return body.length > 0 && body.every(({ length }) => length === header.length + 1);
}

/** A copy often loses the blank corner. But words to the right of amounts may as well be remarks with no name. */
export function lacksCorner(table: Cells): boolean {
  const amountsIn = (column: number): number => meanOf(table.slice(1), (cells) => isAmount(cells.at(column)));
  return hasShortHeader(table) && (amountsIn(-1) > 0.5 || !amountsIn(-2));
}

/** The cells of a line that wide gaps align, each with the columns of the screen that it covers. */
export function spansOf(line: string): Span[] {
  let [read, to] = [0, 0];
  return [...line.matchAll(/\S+(?:[ \u00a0]\S+)*/g)].map(({ 0: text, index }) => {
    const from = to + widthOf(line.slice(read, index));
    [read, to] = [index + text.length, from + widthOf(text)];
    return { text, from, to };
  });
}

/** Where the header is set in past the rows' own names, an empty cell stands over those. */
function withCorner([header = [], ...body]: readonly Span[][]): Span[][] {
  const { from = 0, to = 0 } = header[0] ?? {};
  const end = body.reduce((most, [name]) => Math.max(most, name?.to ?? 0), 0);
  const isHeading = body.some(([, second]) => second && second.from < to && from < second.to);
  return [end < from && isHeading ? [{ text: '', from: 0, to: end }, ...header] : header, ...body];
}

/** The cells of lines that spaces align. Where some are blank, each value must stand under just one column. */
export function alignedCells(lines: readonly string[]): Cells | undefined {
  const rows = withCorner(lines.map(spansOf));
  const size = rows.reduce((most, { length }) => Math.max(most, length), 0);
  const full = rows.filter(({ length }) => length === size);
  if (full.length === rows.length) return rows.map((spans) => spans.map(({ text }) => text));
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
  return placed.every((cells) => cells !== undefined) ? placed : undefined;
}
