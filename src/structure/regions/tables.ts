import type { Vocabulary } from '../../languages/index.js';
import { countBreaks, isBlank, widthOf, type Line } from '../../text/lines.js';
import { ITEM_MARKER, readMarker } from '../../text/markers.js';
import {
  alignedCells,
  cellValues,
  hasShortHeader,
  lacksCorner,
  splitRecord,
  type Cells,
  type Delimiter,
} from '../../text/records.js';
import { looksLikeCode } from '../../text/commands.js';
import { amountColumns, hasHeader, raggedCells, startsWithData, usualNames } from './columns.js';

/** `first` and `last` are indices of lines. */
export interface TableRow {
  readonly first: number;
  readonly last: number;
  readonly cells: readonly string[];
}

/** Its lines that are in no row are blank, hold only delimiters, or rule off the header. */
export interface Table {
  readonly first: number;
  readonly last: number;
  readonly rows: readonly TableRow[];
  /** Whether the first row names the columns. */
  readonly header: boolean;
  /** The titles above `first` that a CSV has padded to its own width. Each has its words as its one cell. */
  readonly titles: readonly TableRow[];
}

interface Typed extends TableRow {
  readonly text: string;
}

interface Layout {
  /** What each of its rows has. */
  readonly sign: RegExp;
  /** Set where a spreadsheet may have written it, with quoted cells, blank rows and titles. */
  readonly delimiter?: Delimiter;
  /** Whether a row may stand under that first one. */
  readonly follows?: (first: Typed, row: Typed) => boolean;
  /** The cells of these rows, if they make columns. */
  readonly cellsOf: (rows: readonly Typed[], vocabulary: Vocabulary) => Cells | undefined;
}

/** Pluses, or a dash or two, are a row's values. So is a rule that a spreadsheet has padded. */
const RULE = /^(?=.*[-=─]{3})(?!.*(?:\+\+|\t$))[-=─+|\s]+$/;
const KEY_THEN_VALUE = /^[^\t:：]+(?:[:：]\s|\s[:：])/;
/** A comment beside a command, or a part of a drawing. */
const NO_CELL = /^(?:#\s?\p{L}{2}|\/\/|(?!\++$)[-=+|<>^\\/]{3,}$|[|v^]$|<?[-=]+>)|[\u2500-\u257f]/u;
/** The most lines that a quoted cell may have, which bounds the search for its end. */
const TALLEST_CELL = 20;

function isEven(table: Cells): boolean {
  return table.every(({ length }) => length === table[0]?.length) || hasShortHeader(table);
}

/** Two columns of two rows may be chance. */
function ifSizable(table: Cells | undefined): Cells | undefined {
  return table && table.length + (table.at(-1)?.length ?? 0) > 4 ? table : undefined;
}

/** Where the first row is plainly a header, less is needed to tell columns from chance. */
function isPlainlyHeaded(table: Cells, vocabulary: Vocabulary): boolean {
  const names = usualNames(table, vocabulary);
  return names > 1 || (names > 0 && amountColumns(table) > 0);
}

const TABBED: Layout = {
  sign: /\S\s{0,4}\t|\t\S.*\t/,
  delimiter: '\t',
  cellsOf(rows, vocabulary) {
    const margin = Number(rows.every(({ text }) => text.startsWith('\t')));
    const padded = rows.map(({ cells }) => cells.slice(margin));
    const table = padded.map((cells) => cells.slice(0, cells.findLastIndex(Boolean) + 1));
    if (!table[0]?.includes('', 1)) return isEven(padded) ? padded : table;
    // Under a header with gaps, the extra tabs only line things up.
    const closed = table.map((cells) => cells.filter(Boolean));
    return isEven(closed) && !startsWithData(closed, vocabulary) ? closed : [padded].find(isEven);
  },
};

const PIPED: Layout = {
  sign: /^(?!.*(?:\|\||`|\]\()).*\|/,
  cellsOf(rows) {
    const typed = rows.map(({ text }) => text.trim().replace(/^\||\|$/g, ''));
    const table = typed.map((text) => text.split(/(?<!\\)\|/).map((cell) => cell.trim()));
    return ifSizable([table].find(isEven));
  },
};

const ALIGNED: Layout = {
  sign: /\S\u3000|[^\s.!?] {2,}(?! )\S/,
  cellsOf(rows) {
    const lines = rows.map(({ text }) => text);
    // Indented columns are code, and nothing tells how wide a tab was.
    if (lines.every((line) => line.startsWith('    ')) || lines.some((line) => line.trimEnd().includes('\t')))
      return;
    return ifSizable(alignedCells(lines) ?? raggedCells(lines));
  },
};

function separatedBy(delimiter: ';' | ','): Layout {
  // Sentences have commas too, but with spaces after them.
  const isSpaced = ({ text }: Typed): boolean => {
    const [, ...rest] = text.replace(/"[^"]*"/g, '').split(delimiter);
    return rest.filter((part) => part.startsWith(' ')).length * 2 >= rest.length;
  };
  return {
    sign: new RegExp(`^(?!\\s*(?:[>#]|${ITEM_MARKER}) ).*${delimiter}`),
    delimiter,
    follows: (first, row) =>
      first.cells.every((cell) => cell.length <= 40 || isTitle(first)) &&
      (row.cells.length === first.cells.length
        ? !isSpaced(first) || isSpaced(row)
        : row.cells.length <= first.cells.length + 1 && !isSpaced(row)),
    cellsOf(rows, vocabulary) {
      const table = rows.map(({ cells }) => cells);
      const width = table.at(hasShortHeader(table) ? 1 : 0)?.length ?? 0;
      const isPlain =
        rows.filter(isSpaced).length * 2 >= rows.length
          ? rows.length > 2 && isPlainlyHeaded(table, vocabulary) && isEven(table)
          : (rows.length > 2 && width > 2) || isPlainlyHeaded(table, vocabulary);
      const areFull = table.filter(({ length }) => length === width).length * 3 > rows.length * 2;
      return isPlain && (areFull || hasShortHeader(table)) ? table : undefined;
    },
  };
}

/** On a phone one space is all there is, so only usual names over amounts show the columns. */
const SPACED: Layout = {
  sign: /^(?=.{3,59}$)\s*\S+ \S/,
  follows: (first, { text }) => /\d/.test(text) && wordsIn(first.text).length === wordsIn(text).length,
  cellsOf(rows, vocabulary) {
    if (rows.length < 3 || rows.some(({ text }) => readMarker(text.trim()))) return;
    const table = rows.map(({ text }) => wordsIn(text));
    const [names, amounts] = [usualNames(table, vocabulary), amountColumns(table)];
    // One usual name may be chance, as in the title "push day today", unless it stands at an end.
    const isNamed =
      names > 1 ||
      usualNames([table[0]?.filter((_, at, { length }) => !at || at === length - 1) ?? []], vocabulary) > 0;
    const isTalk = table[0]?.some((name) => vocabulary.talking.is(name) && !vocabulary.columns.is(name));
    return isNamed && amounts > 0 && names + amounts > 2 && !isTalk ? table : undefined;
  },
};

/** The first that fits wins. Semicolons come before commas, which are then decimal. */
const LAYOUTS = [TABBED, PIPED, ALIGNED, separatedBy(';'), separatedBy(','), SPACED];

function wordsIn(text: string): string[] {
  return text.trim().split(' ');
}

function isTitle({ cells }: TableRow): boolean {
  return !cells.slice(1).some(Boolean);
}

/** Tables typed with tabs, with pipes and no delimiter row, in columns, or as CSV, in order. */
export function findTables(
  lines: readonly Line[],
  isOpen: (index: number) => boolean,
  vocabulary: Vocabulary,
): Table[] {
  const free = lines.map(({ text }, index) => (isOpen(index) ? text.replaceAll('\u00a0', ' ') : undefined));
  const tables: Table[] = [];
  for (const layout of LAYOUTS) {
    for (let index = 0; index < free.length; index++) {
      const run = readRun(free, index, layout, vocabulary);
      const table = run.length > 1 && toTable(run, free[index - 1] ?? '', layout, vocabulary);
      const last = run.at(-1)?.last ?? index;
      if (table) {
        tables.push(table);
        free.fill(undefined, index, last + 1);
      }
      index = last;
    }
  }
  return tables.sort((one, other) => one.first - other.first);
}

/** The lines that are open and in no table yet. */
type Free = readonly (string | undefined)[];

/** The row that starts on a line. A quoted cell may take it over several. */
function readRow(free: Free, first: number, { sign, delimiter }: Layout): Typed | undefined {
  let text = free[first];
  if (!text || !(sign.test(text) || (delimiter && text.startsWith('"')))) return;
  if (!delimiter) return { first, last: first, text, cells: [] };
  const reach = first + (text.includes('"') ? TALLEST_CELL : 0);
  for (let next = first + 1; next <= reach && free[next] !== undefined; next++)
    text += `\n${free[next] ?? ''}`;
  const ranges = splitRecord(text, delimiter);
  const record = text.slice(0, ranges.at(-1)?.to);
  const cells = cellValues(
    ranges.map(({ from, to }) => record.slice(from, to)),
    delimiter,
  );
  return cells.length > 1 ? { first, last: first + countBreaks(record), text: record, cells } : undefined;
}

/** The rows from a line on that may be one table in a layout, with any rule under the first. */
function readRun(free: Free, start: number, layout: Layout, vocabulary: Vocabulary): Typed[] {
  const first = readRow(free, start, layout);
  if (!first) return [];
  const run = [first];
  for (
    let next = first.last + 1, text;
    (text = free[next]) !== undefined;
    next = (run.at(-1)?.last ?? 0) + 1
  ) {
    if (run.length === 1 && !layout.follows && RULE.test(text)) {
      run.push({ first: next, last: next, text, cells: [] });
      continue;
    }
    // A row whose only value is its last looks like an indented line, but has the tabs of those above.
    const isSparse = run.length > 1 && /^\t+(?=\S)/.exec(text)?.[0].length === first.cells.length - 1;
    const row = readRow(free, next + Number(isBlank(text)), isSparse ? { ...layout, sign: /\t/ } : layout);
    if (!row || layout.follows?.(first, row) === false) break;
    if (row.first > next && !(layout.delimiter && bridgesGap(run, row, vocabulary))) break;
    run.push(row);
  }
  return run;
}

/** A spreadsheet's blank row stands between rows of one kind, or under the header. */
function bridgesGap(run: readonly Typed[], { cells }: Typed, vocabulary: Vocabulary): boolean {
  const above = run.slice(-3).map((row) => row.cells);
  return (
    cells.length === above.at(-1)?.length &&
    (cells.includes('', 1) ||
      startsWithData([cells, ...above], vocabulary) ||
      (run.length === 1 && isPlainlyHeaded([...above, cells], vocabulary)))
  );
}

/** Whether the rows are a list, or `key: value` lines. Further down, a marker may be a cell, such as `1.`. */
function isList(rows: readonly Typed[]): boolean {
  const isMarked = ({ text }: Typed, index: number): boolean => {
    const marker = readMarker(text.trim());
    if (!index) return marker !== undefined && marker.type !== 'heading';
    return marker?.type === 'bullet' && marker.form === 'typed' && !marker.box && !text.includes('\t');
  };
  return rows.some(isMarked) || rows.every(({ text }) => KEY_THEN_VALUE.test(text));
}

function toTable(
  run: readonly Typed[],
  above: string,
  layout: Layout,
  vocabulary: Vocabulary,
): Table | undefined {
  const start = layout.delimiter ? run.findIndex((row) => !isTitle(row)) : 0;
  const titles = run.slice(0, start).filter(({ cells }) => cells[0]);
  const isRuled = RULE.test(run[start + 1]?.text ?? '') && !layout.follows;
  const typed = run.filter(
    ({ cells }, index) =>
      index >= start && !(isRuled && index === start + 1) && (!layout.delimiter || cells.some(Boolean)),
  );
  const [head, second] = typed;
  const read = start >= 0 && second && layout.cellsOf(typed, vocabulary);
  if (!head || !read || isList(typed) || looksLikeCode(head.text) || looksLikeCode(above)) return;
  // Nothing tells which of its columns such a header leaves out.
  if (hasShortHeader(read) && !lacksCorner(read)) return;
  const table = read.map((cells, index) => (!index && hasShortHeader(read) ? ['', ...cells] : cells));
  const odd = typed.filter(
    ({ text }, index) => looksLikeCode(text) || table[index]?.some((cell) => NO_CELL.test(cell)),
  );
  if (odd.length * 2 >= typed.length || (table[0]?.length ?? 0) < 2) return;
  if (!isRuled && isBetterAsList(table, typed, vocabulary)) return;
  // A delimiter at the end of every row makes no column.
  const width = table.reduce((most, cells) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);
  return {
    first: head.first,
    last: run.at(-1)?.last ?? head.last,
    rows: typed.map(({ first, last }, index) => ({
      first,
      last,
      cells: table[index]?.slice(0, width) ?? [],
    })),
    header: isRuled || hasHeader(table, vocabulary),
    titles: titles.map(({ first, last, cells }) => ({ first, last, cells: cells.slice(0, 1) })),
  };
}

function isBetterAsList(table: Cells, rows: readonly Typed[], vocabulary: Vocabulary): boolean {
  const [names = [], ...body] = table;
  if (startsWithData(table, vocabulary)) {
    // Only a table can show where each cell is, if some are blank or tall.
    const hasBlanks = table.some((cells) => cells.slice(0, cells.findLastIndex(Boolean)).includes(''));
    return !hasBlanks && rows.every(({ first, last }) => first === last);
  }
  // Two columns of words are most often terms and their meanings.
  const isBrief = body.every((cells) => widthOf(cells[0] ?? '') > widthOf(names[0] ?? '') * 2);
  const areCapitalised = names.every((name) => /^(?:\p{Lu}\p{L}+(?: \p{L}+)?)?$/u.test(name));
  return !(
    names.length > 2 ||
    usualNames(table, vocabulary) ||
    amountColumns(table) ||
    isBrief ||
    areCapitalised
  );
}
