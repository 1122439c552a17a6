import { splitLines } from '../text/lines.js';
import type { BlockKind } from '../text/types.js';
import { findVerbatim } from '../text/verbatim.js';
import { openRow, segmentsOf, type Row, type Segment } from './rows.js';

const DELIMITER_ROW = /^\|? *:?-+:? *(?:\| *:?-+:? *)*\|?$/;
const DEFINITION = /^\[(?:\^[^\]]+\]:|[^\]]+\]:\s*\S*[/.#]\S*(?:\s+["'(].*)?$)/;
/** Some patterns for prose take quadratic time on one unbroken line, such as minified code. */
const LONGEST_LINE = 20_000;

/** The index of the last line of a block that starts at `start`, or nothing if none of its kind does. */
type Reader = (lines: readonly Segment[], start: number, line: Segment) => number | undefined;

function beforeBlank(lines: readonly Segment[], start: number, stays: (line: Segment) => boolean): number {
  let end = start;
  for (let next = lines[end + 1]; next && !next.gap && stays(next); next = lines[end + 1]) end++;
  return end;
}

const table: Reader = (lines, start, { text }) => {
  const below = lines[start + 1];
  if (!below || below.gap || !text.includes('|') || !below.text.includes('|')) return;
  return DELIMITER_ROW.test(below.text)
    ? beforeBlank(lines, start, (line) => line.text.includes('|'))
    : undefined;
};

const definition: Reader = (_lines, start, { text }) =>
  DEFINITION.test(text.slice(0, 500)) ? start : undefined;

function endsInBreak({ raw }: Segment): boolean {
  return raw.endsWith('  ') || /^[^\\]*[^\s\\]\\$/.test(raw);
}

/** Two spaces or a backslash at the end of every line but the last are hard breaks, and no stray blanks. */
const hardBreaks: Reader = (lines, start, line) => {
  if ((start && !line.gap) || !endsInBreak(line)) return;
  const end = beforeBlank(lines, start, () => true);
  const paragraph = lines.slice(start, end + 1);
  const isProse = paragraph.every(({ raw }) => /^[^\s#•·*-]/.test(raw));
  const firstUnbroken = paragraph.findIndex((each) => !endsInBreak(each));
  return isProse && firstUnbroken === paragraph.length - 1 ? end : undefined;
};

const overlong: Reader = (_lines, start, { text }) => (text.length > LONGEST_LINE ? start : undefined);

const READERS: readonly (readonly [Reader, BlockKind])[] = [
  [overlong, 'other'],
  [table, 'table'],
  [definition, 'other'],
  [hardBreaks, 'paragraph'],
];

/** One `kept` row for each block whose lines must not be read as prose, and an open row for every other line. */
export function readRows(text: string): Row[] {
  const lines = splitLines(text);
  const verbatim = findVerbatim(lines);
  const segments = segmentsOf(lines);
  const rows: Row[] = [];
  let next = 0;
  // The lines between two verbatim blocks are read by themselves, so that nothing runs on into one.
  const takeUpTo = (offset: number): Segment[] => {
    const start = next;
    while ((segments[next]?.from ?? Infinity) < offset) next++;
    return segments.slice(start, next);
  };
  for (const { from, to, kind } of verbatim) {
    addProse(rows, takeUpTo(from));
    rows.push(keptRow(takeUpTo(to), kind === 'fence' ? 'code' : 'other'));
  }
  addProse(rows, takeUpTo(Infinity));
  return rows;
}

function addProse(rows: Row[], lines: readonly Segment[]): void {
  let end = -1;
  for (const [start, line] of lines.entries()) {
    if (start <= end) continue;
    let row = openRow(line);
    for (const [read, kind] of READERS) {
      end = read(lines, start, line) ?? -1;
      if (end < 0) continue;
      row = keptRow(lines.slice(start, end + 1), kind);
      break;
    }
    rows.push(row);
  }
}

function keptRow(lines: readonly Segment[], kind: BlockKind): Row {
  const [first] = lines as [Segment];
  return { ...openRow(first), last: lines.at(-1) ?? first, role: 'kept', kind };
}
