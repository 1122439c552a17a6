// Each word of a table must stand in the cell that its tabs, pipes, commas or columns gave it.
import { alignedCells, lacksCorner, splitRecord, type Cells, type Delimiter } from '../../text/records.js';
import type { Range } from '../../text/types.js';
import { findingAt, type Finding } from '../findings.js';
import type { Leaf } from '../read/answer.js';
import { isCode, type Token } from '../read/reading.js';
import type { Source, TypedLine } from '../read/source.js';
import type { Seam, Trial } from './seam.js';

/** How far above a line its header is sought, and how much of a line is read for it. */
const HEADER_REACH = 30;
const WIDEST_ROW = 2000;

/** Whether commas or semicolons part the line's cells. The comma of `1,200` does not make a table. */
function isRecord({ text }: TypedLine): boolean {
  return /\D[;,]|[;,]\D|\d[;,]\d{1,2}(?!\d)/.test(text.slice(0, WIDEST_ROW)) || /^[\d,;]+$/.test(text);
}

/** Pipes, and a spreadsheet's delimiters and quotes, go where cells start and end. */
export function isCellDelimiter(token: Token, seam: Seam): boolean {
  const { source, above, below, left, right } = seam;
  const { text, from, to } = token;
  const isInRow = (above?.row && seam.followsLeft(token)) || (below?.row && seam.leadsRight(token));
  if (text === '\\') return Boolean(isInRow) && source.text[to] === '|';
  if (above === below)
    return Boolean(isInRow) && text === '"' && [left, right].some(({ typed }) => typed.text === '"');
  if (!isInRow) return text === '|' && Boolean(above?.row ?? below?.row);
  if (text === '"') return /^"|[\n\t;,"]"|"(?:[\n\t;,"]|$)/.test(source.slice(token, 1));
  return /[|｜│]/.test(text) || (/[;,]/.test(text) && isRecord(source.lineAt(from)));
}

/** Single spaces part cells where each word has its own, or where a name gives way to its number. */
export function hasWordPerCell({ above, below, upper, left, right }: Seam): boolean {
  const row = above?.row;
  if (!row || row !== below?.row || left.typed.to === right.typed.from) return false;
  const startsAmount = !/\d/.test(left.typed.text) && /^[\d\p{Sc}]/u.test(right.typed.text);
  return startsAmount || upper.text.trim().split(/\s+/, row.length + 1).length === row.length;
}

/** Whether a gap that held a blank cell has closed up, outside a table. */
export function closesBlankCell({ source, upper, lower }: Seam, typed: string, written: string): boolean {
  if (typed === written || upper !== lower || !/\t\t| {6}/.test(typed)) return false;
  const above = source.lines.slice(Math.max(0, upper.index - HEADER_REACH), upper.index);
  return above.some(({ text }) => {
    const tabbed = text.split('\t');
    if (tabbed.length > 2 && tabbed.every(Boolean)) return tabbed.length === upper.text.split('\t').length;
    return sparseCells([text, upper.text])?.[1]?.includes('', 1);
  });
}

/** Rows whose words are in order, but in other cells. */
export function movedCells({ source, answer }: Trial, leaves: ReadonlyMap<Leaf, Range>): Finding[] {
  return answer.tables.flatMap((table) => {
    const lines = table
      .map(([first]) => first && leaves.get(first))
      .map((typed) => typed && source.lineAt(typed.from));
    // Several rows may come from one long line, which then had no cells of its own.
    const rows = table.flatMap((row, index) => {
      const [line, cells] = [lines[index], row.map((leaf) => answer.shown(leaf))];
      return line && line !== lines[index - 1] && line !== lines[index + 1] ? { line, cells } : [];
    });
    const texts = rows.map(({ line }) => line.text);
    const sparse = sparseCells(texts);
    // One ragged row leaves the others to be placed under the header.
    const typed = rows.map(({ line, cells }, index) => [
      ...(sparse?.[index] ??
        sparseCells([texts[0] ?? '', line.text])?.[1] ??
        typedCells(source, line, cells)),
    ]);
    if (lacksCorner(typed)) typed[0]?.unshift('');
    return rows.flatMap(({ line, cells }, index) => {
      const own = typed[index] ?? [];
      const isMoved =
        own.length && [...own, ...cells].some((_, at) => essence(own[at]) !== essence(cells[at]));
      return isMoved ? findingAt(source, line.from, drawn(own), drawn(cells)) : [];
    });
  });
}

function drawn(cells: readonly string[]): string {
  return `| ${cells.map((cell) => cell.trim()).join(' | ')} |`;
}

/** The characters have been compared, so this need only tell how they are shared out. */
function essence(cell = ''): string {
  if (/^\s*[-*+>#]\s*$/.test(cell)) return cell.trim();
  return cell.replace(/&#?\w+;|[^\p{L}\p{N}\p{So}?]/gu, '');
}

/** Empty where the line does not say where its cells end. */
function typedCells(source: Source, line: TypedLine, written: readonly string[]): string[] {
  const columns = written.length;
  const start = line.marks.length && line.text.split('\t').length !== columns ? line.start : line.from;
  const text = source.text.slice(start, line.to);
  const split = (delimiter: Delimiter): string[] =>
    splitRecord(source.text, delimiter, start).map((cell) => source.slice(cell));
  const bar = written.join('').includes('｜') ? /(?<!\\)\|/g : /(?<!\\)[|｜│]/g;
  const piped = text.replace(bar, (pipe, at: number) => (isCode(source.roles[start + at]) ? pipe : '\n'));
  const guesses = [...(isRecord(line) ? [split(';'), split(',')] : []), text.trim().split(/\s{2,}|\u3000/)];
  const choices = [
    /^\s*\|/.test(text) ? [] : split('\t'),
    piped.replace(/^\s*\n/, '').split('\n'),
    ...guesses.filter((cells) => cells.length >= columns - 1 && cells.findLastIndex(essence) < columns),
  ].filter(({ length }) => length > 1);
  const cells = choices.find(({ length }) => length === columns) ?? choices[0] ?? [];
  while (cells.length && !essence(cells.at(-1))) cells.pop();
  if (line.text.trim().startsWith('-\t') && cells.length > columns) cells.shift();
  // Extra tabs only line things up.
  return cells.length > columns ? cells.filter(essence) : cells;
}

/** The cells of lines that only spaces align, where their places show that some are blank. */
function sparseCells(lines: readonly string[]): Cells | undefined {
  const areSpaced = lines.every((line) => !/[\t|]/.test(line) && line.length <= WIDEST_ROW);
  const table = areSpaced ? alignedCells(lines) : undefined;
  return table?.some((cells) => cells.includes('')) ? table : undefined;
}
