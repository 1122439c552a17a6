import { isLikeTheRest } from '../../text/headers.js';
import { splitLines } from '../../text/lines.js';
import type { Row } from '../rows.js';
import { RULE_LINE, startsWithData } from '../rules/columns.js';
import type { StructureOptions } from '../types.js';
import { renderInline } from './text.js';

const BARE_PIPE = /(?<!\\)\|/g;

export function renderTable(rows: readonly Row[], options: StructureOptions): string {
  const table = rows.map(({ cells = [] }) =>
    cells.map((cell) => renderInline(cell, options).replace(BARE_PIPE, '\\|')),
  );
  const columns = table.reduce((most, cells) => Math.max(most, cells.length), 0);
  // Markdown has no table without a header, so an empty one stands over data. A rule under a row makes it one.
  const isRuled = RULE_LINE.test(rows[0]?.last.text ?? '');
  const typed = rows.map(({ cells = [] }) => cells);
  if (!isRuled && (startsWithData(typed) || isLikeTheRest(typed))) table.unshift([]);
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
    const mended = line.replace(/`[^`]+`/g, (code) => code.replace(BARE_PIPE, '\\|'));
    return cellsIn(line) > columns && cellsIn(mended) <= columns ? mended : line;
  });
}
