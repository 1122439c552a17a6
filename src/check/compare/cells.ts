// Each word of a table must stand in the cell that its tabs, pipes, commas or columns gave it.
import { widthOf } from '../../text/lines.js';
import { hasShortHeader, lacksCorner, splitRecord } from '../../text/records.js';
import type { Range } from '../../text/types.js';
import type { Leaf } from '../read/answer.js';
import { isCode, shownIn, textOf } from '../read/reading.js';
import type { Source, TypedLine } from '../read/source.js';
import { narrow } from './characters.js';
import type { Pair, Token } from './pairs.js';
import { followsLeft, leadsRight, type Fault, type Seam, type Trial } from './seam.js';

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
  const [line, mark] = [source.lineAt(token.from), narrow(token.text)];
  const isInRow =
    (above?.type === 'cell' && followsLeft(token, seam)) ||
    (below?.type === 'cell' && leadsRight(token, seam));
  if (!isInRow) return mark === '|' && [above, below].some((leaf) => leaf?.type === 'cell');
  if (mark === '\\') return source.text[token.to] === '|';
  if (above === below) return token.text === '"' && [left, right].some(({ typed }) => typed.text === '"');
  if (token.text === '"')
    return /(?:^|[\n\t;,]) *"|" *(?:[\n\t;,]|$)|""/.test(
      source.text.slice(Math.max(0, token.from - 1), token.to + 1),
    );
  return /[|│]/.test(mark) || (/[;,]/.test(token.text) && isRecord(line));
}

/** Single spaces part cells where each word has its own, or where a name gives way to its number. */
export function hasWordPerCell({ answer, above, below, upper, left, right }: Seam): boolean {
  const row = answer.rowOf(above);
  if (!below || !row?.includes(below) || left.typed.to === right.typed.from) return false;
  const words = upper.text.trim().split(/\s+/, row.length + 1);
  return (
    words.length === row.length || (!/\d/.test(left.typed.text) && /^[\d\p{Sc}]/u.test(right.typed.text))
  );
}

/** Whether a gap that held a blank cell has closed up, outside a table. */
export function closesBlankCell({ source, upper, lower }: Seam, typed: string, written: string): boolean {
  if (typed === written || upper !== lower || !/\t\t| {6}/.test(typed)) return false;
  const above = source.lines.slice(Math.max(0, upper.index - HEADER_REACH), upper.index);
  return above.some(({ text }) => {
    const tabbed = text.split('\t');
    if (tabbed.length > 2 && tabbed.every(Boolean)) return tabbed.length === upper.text.split('\t').length;
    return cellsUnder(text, upper.text)?.slice(1, -1).includes('');
  });
}

/** Rows whose words are in order, but in other cells. `firsts` has the first pair of each leaf. */
export function movedCells({ source, answer }: Trial, firsts: ReadonlyMap<Leaf, Pair>): Fault[] {
  return answer.tables.flatMap((table) => {
    const rows = table.flatMap((leaves) => {
      const first = leaves.map((leaf) => firsts.get(leaf)).find(Boolean);
      const cells = leaves.map((leaf) => shownIn(answer, leaf));
      return first ? [{ first, cells, line: source.lineAt(first.typed.from) }] : [];
    });
    const columns = table[0]?.length ?? 0;
    const fullRow = rows.find(({ line }) => alignedCells(line.text).length === columns)?.line.text ?? '';
    // Several rows may come from one long line, which then had no cells of its own.
    const own = rows.filter(
      ({ line }, index) => line !== rows[index - 1]?.line && line !== rows[index + 1]?.line,
    );
    const typed = own.map(
      ({ line, cells }) => cellsUnder(fullRow, line.text) ?? typedCells(source, line, cells),
    );
    if (hasShortHeader(typed) && (lacksCorner(typed) || !own[0]?.cells[0])) typed[0]?.unshift('');
    return own.flatMap(({ first, cells }, index) => {
      const wanted = typed[index] ?? [];
      const isSame = [...wanted, ...cells].every(
        (_, column) => essence(wanted[column]) === essence(cells[column]),
      );
      return !wanted.length || isSame
        ? []
        : [{ at: first.typed.from, before: drawn(wanted), after: drawn(cells) }];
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
  const split = (delimiter: '\t' | ';' | ','): string[] =>
    splitRecord(source.text, delimiter, start).map((cell) => textOf(source, cell));
  const bar = written.join('').includes('｜') ? /\|/g : /[|｜│]/g;
  const piped = source.text
    .slice(start, line.to)
    .replace(bar, (pipe, at: number) =>
      isCode(source.roles[start + at]) || source.text[start + at - 1] === '\\' ? pipe : '\n',
    )
    .replace(/^\s*\n/, '')
    .split('\n');
  const aligned = source.text
    .slice(start, line.to)
    .trim()
    .split(/\s{2,}|\u3000/);
  const fits = (cells: readonly string[]): boolean =>
    cells.length >= columns - 1 && cells.findLastIndex(essence) < columns;
  const choices = [
    /^\s*\|/.test(line.text) ? [] : split('\t'),
    piped,
    ...(isRecord(line) ? [split(';'), split(',')].filter(fits) : []),
    ...[aligned].filter(fits),
  ];
  const cells =
    choices.find(({ length }) => length === columns) ?? choices.find(({ length }) => length > 1) ?? [];
  while (cells.length && !essence(cells.at(-1))) cells.pop();
  if (line.text.trim().startsWith('-\t') && cells.length > columns) cells.shift();
  // Extra tabs only line things up.
  return cells.length > columns ? cells.filter(essence) : cells;
}

/** What stands between wide gaps, with the columns that it takes on screen. */
function alignedCells(line: string): (Range & { text: string })[] {
  if (/[\t|]/.test(line) || line.length > WIDEST_ROW) return [];
  return [...line.matchAll(/\S+(?:[ \u00a0]\S+)*/g)].map(({ 0: text, index }) => {
    const from = widthOf(line.slice(0, index));
    return { text, from, to: from + widthOf(text) };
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
