import { CODE_SPAN } from '../../text/inline.js';
import { splitLines } from '../../text/lines.js';
import type { Entry } from '../outline.js';
import { writeInline, type Writing } from './text.js';

const BARE_PIPE = /(?<!\\)\|/g;

export function writeTable(rows: readonly Entry[], writing: Writing): string {
  const table = rows.map(({ cells = [], isMarkdown }) =>
    cells.map((cell) => (isMarkdown ? cell : writeInline(cell, writing)).replace(BARE_PIPE, '\\|')),
  );
  const columns = table.reduce((most, cells) => Math.max(most, cells.length), 0);
  table.splice(1, 0, new Array<string>(columns).fill('---'));
  // Only the first two rows must be full, and filling all of a very ragged table would swell it.
  const filled = (cells: string[], i: number): number => (i < 2 || columns < 30 ? columns : cells.length);
  return table
    .map(
      (cells, i) =>
        `|${Array.from({ length: filled(cells, i) }, (_, at) => (cells[at] ? ` ${cells[at]} |` : ' |')).join('')}`,
    )
    .join('\n');
}

/** In a Markdown table a pipe ends the cell even inside code, and what is left over is not shown. */
export function mendTable(table: string): string {
  const cellsIn = (line: string): number =>
    line
      .trim()
      .replace(/^\||\|$/g, '')
      .split(BARE_PIPE).length;
  const columns = cellsIn(splitLines(table)[0]?.text ?? '');
  return table.replace(/.+/g, (line) => {
    const mended = line.replace(CODE_SPAN, (code) => code.replace(BARE_PIPE, '\\|'));
    return cellsIn(line) > columns && cellsIn(mended) <= columns ? mended : line;
  });
}
