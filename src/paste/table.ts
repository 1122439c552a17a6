import { isLikeTheRest } from '../text/headers.js';
import type { Range, Written } from '../text/types.js';
import { sliceWords, trimWords, writeInline, type Words } from './inline.js';
import type { Passage } from './types.js';

/** An amount, a date or a time. A year may well head a column. */
const VALUE = /^(?!(?:19|20)\d\d$)[^\p{L}\d]{0,3}(?:Rp ?)?\d[\d\s.,:/-]*[^\p{L}\d]{0,2}$/u;
const QUOTED = /^"[^]*"$/;

/** The lines of a table, each value in its own column. `lineOf` gives the line of a place in the pasted text. */
export function writeTable(cells: readonly Passage[], lineOf: (offset: number) => number): Written[] {
  const byRow = new Map<number | undefined, Passage[]>();
  for (const passage of cells) {
    const row = byRow.get(passage.cell?.row) ?? [];
    row[passage.cell?.column ?? 0] = passage;
    byRow.set(passage.cell?.row, row);
  }
  const rows = [...byRow.values()];
  if (!hasHeader(rows)) rows.unshift([]);
  const columns = rows.reduce((most, row) => Math.max(most, row.length), 0);

  const lines = rows.map((row, index): Written => {
    const written = Array.from({ length: columns }, (_, column) => {
      const cell = row[column];
      return cell && writeInline(cellWords(cell), lineOf(cell.from), index ? [] : ['bold']);
    });
    return {
      markdown: tableLine(written.map((cell) => cell?.markdown)),
      bare: tableLine(
        asPasted(
          row,
          written.map((cell) => cell?.bare),
        ),
      ),
      gains: written.flatMap((cell) => cell?.gains ?? []),
    };
  });
  const rule = tableLine(new Array<string>(columns).fill('---'));
  lines.splice(1, 0, { markdown: rule, bare: rule, gains: [] });
  return lines;
}

/** A browser's text has no tabs for the columns that a merged cell spans, and the check goes by that text. */
function asPasted(
  row: readonly Passage[],
  cells: readonly (string | undefined)[],
): readonly (string | undefined)[] {
  const pasted = new Array<string | undefined>(cells.length).fill(undefined);
  let column = 0;
  row.forEach(({ tabs }, own) => {
    column += tabs;
    pasted[column] = cells[own];
  });
  const isTabbed =
    pasted.length === cells.length && pasted.filter(Boolean).length === cells.filter(Boolean).length;
  return isTabbed ? pasted : cells;
}

/** A browser copies a cell's line breaks with no quotes round it, so that they would pass for the ends of rows. */
export function withUnbrokenCells(text: string, { from, to }: Range, passages: readonly Passage[]): string {
  const parts = passages.map(({ cell, text: own, to: end }, index) => {
    const words = cell && !QUOTED.test(own) ? own.replaceAll('\n', ' ') : own;
    return words + text.slice(end, passages[index + 1]?.from ?? to);
  });
  return text.slice(from, passages[0]?.from) + parts.join('');
}

function tableLine(cells: readonly (string | undefined)[]): string {
  return `|${cells.map((cell) => (cell ? ` ${cell.replaceAll('|', '\\|')} |` : ' |')).join('')}`;
}

/** A spreadsheet marks no header. Its first row is one unless it is alone, or holds what the others do. */
function hasHeader(rows: readonly Passage[][]): boolean {
  const [first = [], second] = rows;
  if (first.every(({ cell, marks }) => !!cell?.isHeader || marks.some(({ bold }) => bold))) return true;
  if (isLikeTheRest(rows.map((row) => row.map(({ text }) => text.trim())))) return false;
  const isValue = (cell: Passage | undefined): boolean => VALUE.test(cell?.text.trim() ?? '');
  return (
    !!second && !first.some((cell, column) => isValue(cell) && (isValue(second[column]) || !second[column]))
  );
}

/** On one line, and without the quotes that a spreadsheet puts round a cell of several. */
function cellWords(cell: Passage): Words {
  let words = trimWords(cell);
  if (
    words.text.includes('\n') &&
    QUOTED.test(words.text) &&
    !/"/.test(words.text.slice(1, -1).replaceAll('""', ''))
  )
    words = withoutMatches(sliceWords(words, 1, -1), /"(")/dg);
  words = withoutMatches(words, /(?<!\s)\s(\s+)/dg);
  return { ...words, text: words.text.replace(/[\n\t]/g, ' ') };
}

/** Takes out the first group of each match. */
function withoutMatches({ text, marks }: Words, pattern: RegExp): Words {
  const kept = new Array<boolean>(text.length).fill(true);
  for (const { indices } of text.matchAll(pattern)) kept.fill(false, indices?.[1]?.[0], indices?.[1]?.[1]);
  return {
    text: text
      .split('')
      .filter((_, at) => kept[at])
      .join(''),
    marks: marks.filter((_, at) => kept[at]),
  };
}
