import { ADDRESS, BLOCK_START, SYNTAX } from './syntax.js';

/** Whether a table has the cells that the source's tabs, pipes or columns gave each line. */
export function keepsCells(source: string, markdown: string): boolean {
  const typed = source.split('\n');
  const rows = markdown.split('\n');
  const [rule = ''] = rows.splice(1, 1);
  if (!/^\|(?: --- \|)+$/.test(rule) || rows.length !== typed.length) return false;
  const separator = source.includes('\t') ? '\t' : source.includes('|') ? '|' : / {2,}/;
  // An address runs on through a pipe.
  if (separator === '|' && ADDRESS.test(source)) return false;
  const columns = rule.split('|').length - 2;
  return typed.every((line, index) => {
    const cells = line.split(separator).map((cell) => cell.trim());
    if (cells.length < 2 || cells.length > columns || BLOCK_START.test(cells[0] ?? '')) return false;
    const row = cells.map((cell) => (cell ? ` ${cell} |` : ' |')).join('');
    return (
      rows[index] === `|${row}${' |'.repeat(columns - cells.length)}` &&
      !cells.some((cell) => cell.includes('|') || SYNTAX.test(cell))
    );
  });
}
