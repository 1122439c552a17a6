import type { Range } from '../../text/types.js';
import type { Rendering } from '../read/markdown.js';
import { isCode, MARKUP, type Reading } from '../read/reading.js';
import type { Difference } from './differences.js';

/**
 * Rows whose words are in order, but not in the cells that the source's tabs, pipes or columns gave them.
 * `rowSources` has a place in the source for each row.
 */
export function movedCells(source: Reading, answer: Rendering, rowSources: readonly number[]): Difference[] {
  const differences: Difference[] = [];
  for (const [index, at] of rowSources.entries()) {
    const starts = answer.rows[index] ?? [];
    const cells = starts
      .slice(1)
      .map((end, cell) => essence(answer.without(MARKUP, starts[cell] ?? end, end)));
    // Several rows may come from one long line, which then had no cells of its own.
    const previous = rowSources[index - 1];
    const sharesLine = previous !== undefined && !source.text.slice(previous, at).includes('\n');
    if (!cells.join('') || sharesLine) continue;
    const before = { from: source.lineStart(at), to: source.lineEnd(at) };
    const showsBar = answer.text.slice(starts[0], starts.at(-1)).includes('｜');
    const typed = typedCells(source, before, cells.length, showsBar);
    // The row above has run on into this line.
    const startsMidLine =
      previous !== undefined && /[\p{L}\d]/u.test(source.without(MARKUP, before.from, at));
    if (
      startsMidLine ||
      typed.some((cell, column) => cell !== (cells[column] ?? '')) ||
      (typed.length && cells.slice(typed.length).join(''))
    ) {
      differences.push({ before, after: { from: starts[0] ?? 0, to: starts.at(-1) ?? 0 } });
    }
  }
  return differences;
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
    .split(separator)
    .map(essence);
  if (line.includes(separator)) {
    while (cells.at(-1) === '') cells.pop();
    // Extra tabs only line things up.
    return cells.length > columns ? cells.filter(Boolean) : cells;
  }
  const aligned = line.trim().split(/\s{2,}|\u3000/);
  return aligned.length === columns && columns > 1 ? aligned.map(essence) : [];
}

/** The walk has checked the characters, so this need only tell how they are shared out. */
function essence(cell: string): string {
  if (/^\s*[*+>#]\s*$/.test(cell)) return cell.trim();
  return cell.replace(/&#?\w+;|[^\p{L}\p{N}\p{So}?-]/gu, '');
}
