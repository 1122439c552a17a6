// Every block whose lines are not read as prose: the verbatim ones, and Markdown that is laid out already.
import { isBlank, wordsOn, type Line } from './lines.js';
import type { BlockKind, Range } from './types.js';
import { findVerbatim } from './verbatim.js';

/** Whole lines. The range leaves out the last one's ending. */
export interface Kept extends Range {
  readonly kind: BlockKind;
}

const DELIMITER_ROW = /^\|? *:?-+:? *(?:\| *:?-+:? *)*\|?$/;
const DEFINITION = /^\[[^\]]+\]:\s*\S*[/.#]\S*(?:\s+["'(].*)?$/;
/** Some patterns for prose take quadratic time on one unbroken line, such as minified code. */
const LONGEST_LINE = 20_000;

/** The index of the last line of a block that starts at `first`, if one of its kind does. `text` is that line, trimmed. */
type Reader = (lines: readonly Line[], first: number, text: string) => number | undefined;

function lastWhile(lines: readonly Line[], first: number, goesOn: (line: string) => boolean): number {
  let last = first;
  while (goesOn(lines[last + 1]?.text ?? '')) last++;
  return last;
}

const table: Reader = (lines, first, text) => {
  const below = wordsOn(lines[first + 1]?.text ?? '');
  const isHeader = text.includes('|') && below.includes('|') && DELIMITER_ROW.test(below);
  return isHeader ? lastWhile(lines, first, (line) => line.includes('|')) : undefined;
};

export function endsInBreak(line: string): boolean {
  return line.endsWith('  ') || /^[^\\]*[^\s\\]\\$/.test(line);
}

/** Two spaces or a backslash at the end of every line but the last are hard breaks, and no stray blanks. */
const hardBreaks: Reader = (lines, first) => {
  if (!isBlank(lines[first - 1]?.text) || !endsInBreak(lines[first]?.text ?? '')) return;
  const last = lastWhile(lines, first, (line) => !isBlank(line));
  const paragraph = lines.slice(first, last + 1).map(({ text }) => text);
  const isProse = paragraph.every((line) => /^[^\s#•·*-]/.test(line));
  const firstUnbroken = paragraph.findIndex((line) => !endsInBreak(line));
  return isProse && firstUnbroken === paragraph.length - 1 ? last : undefined;
};

const oneLine: Reader = (_lines, first, text) =>
  text.length > LONGEST_LINE || DEFINITION.test(text.slice(0, 500)) ? first : undefined;

/** A link's definition may have its address on the next line. */
const wrappedDefinition: Reader = (lines, first, text) =>
  text.endsWith(']:') && DEFINITION.test(text + wordsOn(lines[first + 1]?.text ?? '').slice(0, 500))
    ? first + 1
    : undefined;

const READERS: readonly (readonly [Reader, BlockKind])[] = [
  [oneLine, 'other'],
  [wrappedDefinition, 'other'],
  [table, 'table'],
  [hardBreaks, 'paragraph'],
];

function findLaidOut(lines: readonly Line[]): Kept[] {
  const blocks: Kept[] = [];
  for (let first = 0, line; (line = lines[first]); first++) {
    const words = wordsOn(line.text);
    for (const [read, kind] of words ? READERS : []) {
      const last = read(lines, first, words);
      if (last === undefined) continue;
      const end = lines[last] as Line;
      blocks.push({ from: line.from, to: end.from + end.text.length, kind });
      first = last;
      break;
    }
  }
  return blocks;
}

/** In order. The lines between two verbatim blocks are read by themselves, so that nothing runs on into one. */
export function findKept(lines: readonly Line[]): Kept[] {
  const verbatim = findVerbatim(lines);
  return [...verbatim, undefined].flatMap((block, index): Kept[] => {
    const above = findLaidOut(lines.slice((verbatim[index - 1]?.last ?? -1) + 1, block?.first));
    return block
      ? [...above, { from: block.from, to: block.to, kind: block.fence ? 'code' : 'other' }]
      : above;
  });
}
