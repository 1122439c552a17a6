import { splitLines, widthOf } from '../../text/lines.js';
import type { Range } from '../../text/types.js';
import type { Rendering } from '../read/markdown.js';
import { isCode, MARKUP, type Reading } from '../read/reading.js';
import type { Source } from '../read/source.js';
import type { Difference } from './differences.js';

/**
 * Rows whose words are in order, but not in the cells that the source's tabs, pipes or columns gave them.
 * `rowSources` has a place in the source for each row.
 */
export function movedCells(source: Source, answer: Rendering, rowSources: readonly number[]): Difference[] {
  const differences: Difference[] = [];
  let previous: number | undefined;
  let header = '';
  for (const [index, at] of rowSources.entries()) {
    const starts = answer.rows[index] ?? [];
    const cells = starts.slice(1).map((end, cell) => answer.without(MARKUP, starts[cell] ?? end, end));
    // Several rows may come from one long line, which then had no cells of its own.
    const sharesLine = previous !== undefined && !source.text.slice(previous, at).includes('\n');
    if (!essence(cells.join('')) || sharesLine) continue;
    const before = { from: source.lineStart(at), to: source.lineEnd(at) };
    const line = source.text.slice(before.from, before.to);
    const showsBar = answer.text.slice(starts[0], starts.at(-1)).includes('｜');
    if (alignedCells(line).length === cells.length) header = line;
    const typed =
      source.rows.get(before.from)?.map(({ from, to }) => source.without(MARKUP, from, to)) ??
      cellsUnder(header, line) ??
      typedCells(source, before, cells.length, showsBar);
    // The row above has run on into this line.
    const startsMidLine =
      previous !== undefined && /[\p{L}\d]/u.test(source.without(MARKUP, before.from, at));
    previous = at;
    if (
      startsMidLine ||
      typed.some((cell, column) => essence(cell) !== essence(cells[column] ?? '')) ||
      (typed.length && essence(cells.slice(typed.length).join('')))
    ) {
      const after = { from: starts[0] ?? 0, to: starts.at(-1) ?? 0 };
      differences.push({ before, after, ...(typed.length && { redrawn: [drawn(typed), drawn(cells)] }) });
    }
  }
  return differences;
}

function drawn(cells: readonly string[]): string {
  return `| ${cells.map((cell) => cell.trim()).join(' | ')} |`;
}

/** Rows with a blank cell that are no table in the answer, so that their values close up. */
export function closedCells(source: Reading, answer: Reading): Difference[] {
  // A narrower gap may be only a sloppy space.
  if (!/\S(?:\t\t| {6})/.test(source.text)) return [];
  const kept = new Set(answer.text.split('\n').map((line) => line.trim()));
  let header = '';
  return splitLines(source.text).flatMap(({ text, from }): Difference[] => {
    const tabbed = text.split('\t');
    const cells =
      tabbed.length > 2 && tabbed.length === header.split('\t').length ? tabbed : cellsUnder(header, text);
    const firstBlank = cells?.findIndex((cell, index) => index && !cell.trim()) ?? -1;
    if (!cells || firstBlank < 0)
      header = tabbed.every(Boolean) && (tabbed.length > 2 || alignedCells(text).length > 2) ? text : '';
    if (!cells?.[0] || firstBlank < 0 || !cells.slice(firstBlank).join('').trim() || kept.has(text.trim()))
      return [];
    const redrawn = [drawn(cells), text.trim().replace(/\s+/g, ' ')] as const;
    return [{ before: { from, to: from + text.length }, after: { from: 0, to: 0 }, redrawn }];
  });
}

/** What stands between wide gaps, with the columns that it takes on screen. */
function alignedCells(line: string): (Range & { text: string })[] {
  if (/[\t|]/.test(line)) return [];
  let [counted, column] = [0, 0];
  return [...line.matchAll(/\S+(?:[ \u00a0]\S+)*/g)].map(({ 0: text, index }) => {
    column += widthOf(line.slice(counted, index));
    counted = index;
    return { text, from: column, to: column + widthOf(text) };
  });
}

/** The cells of a line that has fewer than a full row, where each stands under just one of that row's. */
function cellsUnder(fullRow: string, line: string): string[] | undefined {
  const [columns, pieces] = [alignedCells(fullRow), alignedCells(line)];
  if (!pieces.length || pieces.length >= columns.length) return;
  const cells = columns.map(() => '');
  for (const { text, from, to } of pieces) {
    const meets = (column: Range): boolean => column.from < to && from < column.to;
    const column = columns.findIndex(meets);
    if (cells[column] !== '' || column !== columns.findLastIndex(meets)) return;
    cells[column] = text;
  }
  return cells;
}

/** Empty where the line does not say where its cells end. A full-width bar that the answer shows ends none. */
function typedCells(source: Reading, { from, to }: Range, columns: number, showsBar: boolean): string[] {
  const typed = source.text.slice(from, to);
  // A sign that has a column to itself is a cell, not a bullet.
  const sign = (typed.split('\t').length === columns && /^[-*+>#]\t/.exec(typed)?.[0]) || '';
  let line = sign;
  for (let at = from + sign.length; at < to; at++) {
    const isQuoted = isCode(source.roles[at]) || source.text[at - 1] === '\\';
    if (source.roles[at] !== MARKUP && !(isQuoted && source.text[at] === '|')) line += source.text.charAt(at);
  }
  if (!showsBar && !/[\t|]/.test(line)) line = line.replaceAll('｜', '|');
  const separator = line.includes('\t') && !/^\s*\|/.test(line) ? '\t' : '|';
  const cells = line
    .replace(/^\s*\|/, '')
    .trimEnd()
    .split(separator);
  if (line.includes(separator)) {
    while (cells.length && !essence(cells.at(-1) ?? '')) cells.pop();
    // Extra tabs only line things up.
    return cells.length > columns ? cells.filter(essence) : cells;
  }
  const aligned = line.trim().split(/\s{2,}|\u3000/);
  return aligned.length === columns && columns > 1 ? aligned : [];
}

/** The walk has checked the characters, so this need only tell how they are shared out. */
function essence(cell: string): string {
  if (/^\s*[*+>#]\s*$/.test(cell)) return cell.trim();
  return cell.replace(/&#?\w+;|[^\p{L}\p{N}\p{So}?-]/gu, '');
}
