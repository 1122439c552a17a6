import { namesIn } from '../../text/headers.js';
import { widthOf } from '../../text/lines.js';
import { matchAt } from '../../text/words.js';
import { looksLikeCode } from '../model/code-cues.js';
import { runsOf, type Row } from '../rows.js';
import { isTalk } from '../sentences.js';
import { alignedCells, numberColumns, RULE_LINE, startsWithData } from './columns.js';

type Cells = readonly (readonly string[])[];

const KEY_THEN_VALUE = /^[^\t:：]+(?:[:：]\s|\s[:：])/;
/** A comment beside a command, or a part of a drawing. */
const NO_CELL = /^(?:#\s?\p{L}{2}|\/\/|[-=+|<>^\\/]{3,}$|[|v^]$|<?[-=]+>)|[\u2500-\u257f]/u;
/** The most lines that a quoted cell may have, which bounds the search for its end. */
const TALLEST_CELL = 20;

interface Layout {
  /** Set where a spreadsheet may have written it, with quoted cells, blank rows and a title. */
  readonly delimiter?: string;
  readonly separates: (row: Row) => boolean;
  /** Whether a line may stand under that first one. */
  readonly follows?: (first: string, line: string) => boolean;
  /** The cells of these lines, if they make columns. */
  readonly cellsOf: (lines: readonly string[]) => Cells | undefined;
}

/** The cells of a spreadsheet's row. Quotes round a cell go where they were needed. */
function splitRecord(line: string, delimiter: string): string[] {
  const cell = new RegExp(` ?"((?:[^"]|"")*)"(?=${delimiter}|$)|[^${delimiter}]*`, 'y');
  const quotesAny = delimiter !== '\t' || /^"[^"]*"(?:\t"[^"]*")+$/.test(line);
  const cells: string[] = [];
  for (let at = 0; at <= line.length; at++) {
    const [typed = '', quoted] = matchAt(cell, line, at) ?? [];
    const isSyntax = quoted !== undefined && (quotesAny || /["\n\t]/.test(quoted));
    cells.push((isSyntax ? quoted.replaceAll('""', '"').replace(/[\n\t]+/g, ' ') : typed).trim());
    at += typed.length;
  }
  return cells;
}

function isEven(table: Cells): boolean {
  return table.every(({ length }) => length === table[0]?.length);
}

/** Where the first row is plainly a header, less is needed to tell columns from chance. */
function isHeaded(table: Cells): boolean {
  const names = namesIn(table[0] ?? []);
  return names > 1 || (names > 0 && numberColumns(table) > 0);
}

function separated(delimiter: string): Layout {
  const isSpaced = (line: string): boolean => {
    const [, ...rest] = line.replace(/"[^"]*"/g, '').split(delimiter);
    return rest.filter((part) => part.startsWith(' ')).length * 2 >= rest.length;
  };
  const sizeOf = (line: string): number => splitRecord(line, delimiter).length;
  return {
    delimiter,
    separates: ({ first, marker }) => first.text.includes(delimiter) && marker?.form !== 'markdown',
    follows: (first, line) =>
      first.length < 500 && isSpaced(first) === isSpaced(line) && sizeOf(line) <= sizeOf(first),
    cellsOf(lines) {
      const table = lines.map((line) => splitRecord(line.trim(), delimiter));
      const [header = []] = table;
      // Sentences have commas too, but with spaces after them.
      const isPlain = lines.some(isSpaced)
        ? lines.length > 2 && isHeaded(table) && isEven(table)
        : (lines.length > 2 && header.length > 2) || isHeaded(table);
      const areFull = table.filter(({ length }) => length === header.length).length * 3 > lines.length * 2;
      return isPlain && areFull && header.every((cell) => cell.length <= 40) ? table : undefined;
    },
  };
}

const LAYOUTS: readonly Layout[] = [
  {
    delimiter: '\t',
    // A marker may be a cell, such as `1.` in a column of numbers.
    separates: ({ first, text, marker }) =>
      text.includes('\t') || first.text[(marker?.length ?? 0) - 1] === '\t',
    cellsOf(lines) {
      const isIndented = lines.every((line) => line.startsWith('\t'));
      const table = lines.map((line) => splitRecord(line.trimEnd(), '\t').slice(Number(isIndented)));
      if (!table[0]?.includes('', 1)) return table;
      // Under a header with gaps, the extra tabs only line things up.
      const closed = table.map((cells) => cells.filter(Boolean));
      if (startsWithData(closed)) return isEven(lines.map((line) => line.split('\t'))) ? table : undefined;
      return isEven(closed) ? closed : isEven(table) ? table : undefined;
    },
  },
  {
    separates: ({ text }) => text.includes('|') && !/\|\||`|\]\(/.test(text),
    cellsOf(lines) {
      const table = lines.map((line) =>
        line
          .trim()
          .replace(/^\||\|$/g, '')
          .split(/(?<!\\)\|/)
          .map((cell) => cell.trim()),
      );
      return isEven(table) && lines.length + (table[0]?.length ?? 0) > 4 ? table : undefined;
    },
  },
  {
    separates: ({ text }) => text.includes('\u3000') || /[^\s.!?] {2}/.test(text),
    cellsOf(lines) {
      // Indented columns are code, and nothing tells how wide a tab was.
      if (lines.every((line) => line.startsWith('    ')) || lines.some((line) => /\S\s{0,20}\t/.test(line)))
        return;
      const table = alignedCells(lines);
      return lines.length + (table?.[0]?.length ?? 0) > 4 ? table : undefined;
    },
  },
  separated(';'),
  separated(','),
  // On a phone one space is all there is, so only a header over numbers shows the columns.
  {
    separates: ({ text, marker }) => !marker && text.length < 60 && text.includes(' '),
    follows: (first, line) => first.split(' ').length === line.split(' ').length && /\d/.test(line),
    cellsOf(lines) {
      const table = lines.map((line) => line.trim().split(' '));
      const [names, numbers] = [namesIn(table[0] ?? []), numberColumns(table)];
      // "push day today" is a title.
      const isNamed = names > Number(/ (?:day|time|notes?)\b/i.test(lines[0] ?? ''));
      const isPlain = lines.length > 2 && isNamed && numbers > 0 && names + numbers > 2;
      return isPlain && !startsWithData(table) && !isTalk(lines[0] ?? '') ? table : undefined;
    },
  },
];

/** Makes one row of the lines that a quoted cell runs over. Its `text` is the whole record. */
function joinRecords(rows: readonly Row[], delimiter: string): Row[] {
  const opensCell = new RegExp(`(?:^|${delimiter})"(?:[^"]|"")*$`);
  const closesCell = new RegExp(`^(?:[^"]|"")*"(?:${delimiter}|$)`);
  const records: Row[] = [];
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i] as Row;
    let [text, end, isOpen] = [row.first.raw, i, !row.role && opensCell.test(row.first.raw)];
    while (isOpen && end < i + TALLEST_CELL) {
      const next = rows[++end];
      if (!next || next.role) break;
      text += `\n${next.first.raw}`;
      if (!next.first.raw.replaceAll('""', '').includes('"')) continue;
      if (!closesCell.test(next.first.raw)) break;
      isOpen = opensCell.test(text);
    }
    const isRecord = end > i && !isOpen && splitRecord(text, delimiter).length > 1;
    records.push(isRecord ? { ...row, text, last: (rows[end] as Row).last } : row);
    if (isRecord) i = end;
  }
  return records;
}

function lineOf({ first, last, text }: Row): string {
  return (first === last ? first.raw : text).replaceAll('\u00a0', ' ');
}

function asTable(run: readonly Row[], above: Row | undefined, { cellsOf }: Layout): Row[] | undefined {
  const [header, second] = run;
  if (!header || !second) return;
  const isList =
    (header.marker !== undefined && header.marker.type !== 'heading') ||
    run.some(
      ({ marker, text }) =>
        marker?.form === 'typed' && marker.type === 'bullet' && !marker.box && !text.includes('\t'),
    );
  const isOutput = looksLikeCode(header.first) || (above && !header.first.gap && looksLikeCode(above.first));
  if (isList || isOutput || run.every((row) => KEY_THEN_VALUE.test(row.text))) return;
  const isRuled = RULE_LINE.test(second.first.text);
  const rows = isRuled ? [header, ...run.slice(2)] : run;
  const table = cellsOf(rows.map(lineOf));
  const [names = [], ...body] = table ?? [];
  const odd = rows.filter(
    (row, i) => looksLikeCode(row.first) || table?.[i]?.some((cell) => NO_CELL.test(cell)),
  );
  if (!table || !body.length || names.length < 2 || odd.length * 2 >= rows.length) return;

  // Blank rows go, as does the rule under the header.
  const asRows = runsOf([...rows.entries()], (_above, [i]) => !table[i]?.some(Boolean)).map((group): Row => {
    const [i, row] = group[0] as [number, Row];
    const { last } = isRuled && !i && group.length === 1 ? second : (group.at(-1)?.[1] ?? row);
    return { ...row, first: i ? { ...row.first, gap: 0 } : row.first, last, role: 'table', cells: table[i] };
  });
  if (isRuled) return asRows;
  if (startsWithData(table)) {
    // With no header they are a list, unless only a table can show where each cell is.
    const hasBlanks = table.some((cells) => cells.slice(0, cells.findLastIndex(Boolean)).includes(''));
    if (hasBlanks || rows.some(({ first, last }) => first !== last)) return asRows;
    return names.length > 2 ? rows.map((row) => ({ ...row, role: 'item' })) : undefined;
  }
  // Two columns of words are most often terms and their meanings.
  const isBrief = body.every((cells) => widthOf(cells[0] ?? '') > widthOf(names[0] ?? '') * 2);
  const areCapitalised = names.every((name) => /^(?:\p{Lu}\p{L}+(?: \p{L}+)?)?$/u.test(name));
  const isHeader = names.length > 2 || namesIn(names) || numberColumns(table) || isBrief || areCapitalised;
  return isHeader ? asRows : undefined;
}

/** A spreadsheet's blank row stands between rows of one kind, or under the header. */
function bridgesGap(run: readonly Row[], row: Row, { delimiter }: Layout): boolean {
  if (!delimiter || row.first.gap > 1) return false;
  const above = run.slice(-3).map((each) => splitRecord(lineOf(each), delimiter));
  const cells = splitRecord(lineOf(row), delimiter);
  if (cells.length !== above.at(-1)?.length) return false;
  return (
    cells.includes('', 1) ||
    startsWithData([cells, ...above]) ||
    (run.length === 1 && isHeaded([...above, cells]))
  );
}

/** The runs of rows that may be tables in a layout, each with the row above it. */
function findRuns(rows: readonly Row[], layout: Layout): [Row[], Row | undefined][] {
  const { delimiter, separates, follows } = layout;
  const records = delimiter ? joinRecords(rows, delimiter) : rows;
  const runs: [Row[], Row | undefined][] = [];
  let run: Row[] = [];
  for (const [i, row] of records.entries()) {
    const [first] = run;
    // A spreadsheet pads a row that has only its first cell.
    const isPadded = first && delimiter === '\t' && row.first.raw.endsWith('\t');
    const isRule = run.length === 1 && !follows && !row.first.gap && RULE_LINE.test(row.first.text);
    if (row.role || !(isPadded || isRule || (delimiter && row.first !== row.last) || separates(row)))
      run = [];
    else if (
      first &&
      (!row.first.gap || bridgesGap(run, row, layout)) &&
      follows?.(lineOf(first), lineOf(row)) !== false
    )
      run.push(row);
    else runs.push([(run = [row]), records[i - 1]]);
  }
  return runs;
}

/** A CSV pads its title, and any blank rows under it, to the width of the table. */
function withTitle(run: readonly Row[], above: Row | undefined, layout: Layout): Row[] | undefined {
  const { delimiter = '\t' } = layout;
  const start =
    delimiter === '\t'
      ? 0
      : run.findIndex((row) => splitRecord(lineOf(row), delimiter).slice(1).some(Boolean));
  const table = asTable(run.slice(Math.max(start, 0)), above, layout);
  if (!table) return;
  const titles: Row[] = [];
  for (const row of run.slice(0, Math.max(start, 0))) {
    const [text] = splitRecord(lineOf(row), delimiter);
    const title = titles.at(-1);
    if (text) titles.push({ ...row, text, role: title ? 'paragraph' : 'heading' });
    else if (title) titles[titles.length - 1] = { ...title, last: row.last };
  }
  return [...titles, ...table];
}

/** Tables typed with tabs, with pipes and no delimiter row, in columns, or as CSV. */
export function findTables(typed: readonly Row[]): readonly Row[] {
  return LAYOUTS.reduce((rows, layout) => {
    const found = findRuns(rows, layout).flatMap(
      ([run, above]) => (run.length > 1 && withTitle(run, above, layout)) || [],
    );
    const byLine = new Map(found.map((row) => [row.first.id, row]));
    let end = 0;
    return rows.flatMap((row) => {
      if (row.first.id <= end) return [];
      const revised = byLine.get(row.first.id) ?? row;
      end = revised.last.id;
      return revised;
    });
  }, typed);
}
