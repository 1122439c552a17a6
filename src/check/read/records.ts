import type { Range } from '../../text/types.js';
import { matchAt } from '../../text/words.js';

/** One row as a spreadsheet saves it. A quoted cell may hold the delimiter, doubled quotes and line breaks. */
export interface Row {
  /** With their quotes. One delimiter stands between each two. */
  readonly cells: readonly Range[];
  readonly delimiter: string;
}

/** Semicolons come before commas, which are then decimal. */
const CELLS = ['\t', ';', ','].map((delimiter) => ({
  delimiter,
  pattern: new RegExp(` *"(?:[^"]|""){0,5000}" *(?![^${delimiter}\\n])|[^${delimiter}\\n]*`, 'y'),
}));

/** The row that starts there, if it fits a table of so many columns. `known` is the delimiter of the row above. */
export function readRow(text: string, at: number, columns: number, known?: string): Row | undefined {
  for (const { delimiter, pattern } of CELLS) {
    const cells: Range[] = [];
    let to = at - 1;
    do {
      const from = to + 1;
      to = from + (matchAt(pattern, text, from)?.[0].length ?? 0);
      cells.push({ from, to });
    } while (text[to] === delimiter);
    const line = text.slice(at, to);
    const filled = cells.findLastIndex(({ from, to }) => from < to) + 1;
    if (cells.length < 2 || filled > columns) continue;
    // The comma of `1,200` does not make a table. Plain tabs may only line things up.
    const isFirst = cells.length >= columns && /\D[;,]|[;,]\D|\t/.test(line);
    if (delimiter === '\t' ? line.includes('"') : delimiter === known || isFirst) return { cells, delimiter };
    if (delimiter === '\t') return;
  }
}
