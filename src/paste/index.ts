import { splitLines, withLf } from '../text/lines.js';
import { DEEPEST_NESTING, readMarker } from '../text/markers.js';
import type { BlockKind, Marked, Range, Written } from '../text/types.js';
import { findVerbatim } from '../text/verbatim.js';
import { findPassages } from './align.js';
import { writeInline } from './inline.js';
import { locate } from './locate.js';
import { parseMarkup } from './parse.js';
import { readLeaves } from './read.js';
import { withUnbrokenCells } from './table.js';
import type { Clipboard, Passage, PasteOptions } from './types.js';
import { joinLines, linesOf, writeBlock } from './write.js';

export type { Clipboard } from './types.js';

/** A code editor holds these too, and they are not code. */
const PROSE = /^(?:markdown|plaintext|mdx)$/;
const STEP_ABOVE = /^ {0,3}\d+\.\s/;

/** A block of the page, with its range of the pasted text. */
interface Block extends Range {
  readonly passages: readonly [Passage, ...Passage[]];
}

/** A block with its range of the memo. */
interface Found extends Range {
  readonly block: Block;
  /** Nothing else is on its lines. */
  readonly isAlone: boolean;
}

/** Markdown for each block of a paste that `range` of the memo still holds as it was pasted, in order. */
export function readPaste(memo: string, range: Range, clipboard: Clipboard, options: PasteOptions): Marked[] {
  const text = withLf(clipboard.text);
  const blocks = readBlocks(clipboard, text);
  const hasStructure = blocks.some((block) => kindOf(block) !== 'paragraph');
  const top = blocks.reduce(
    (least, { passages: [{ level = least }] }) => Math.min(least, level),
    options.headingLevel,
  );
  const found = findBlocks(blocks, memo, range, { ...clipboard, text });
  const kept = keptRanges(memo, found);

  return found.flatMap(({ block, from, to, isAlone }): Marked[] => {
    if (kept.some((other) => other.from < to && from < other.to)) return [];
    const kind = kindOf(block);
    if (!isAlone || (kind === 'paragraph' && !(hasStructure && isPlainParagraph(block)))) {
      const written = writeMarks(block);
      return written ? [{ from, to, ...written }] : [];
    }
    const setting = {
      ...options,
      shift: options.headingLevel - top,
      lineOf: lineFinder(text, block),
      belowSteps: kind === 'list' && STEP_ABOVE.test(lastLine(memo, from)),
    };
    const unbroken = withUnbrokenCells(text, block, block.passages);
    return [{ from, to, kind, unbroken, ...writeBlock(block.passages, setting) }];
  });
}

function readBlocks({ html, language }: Clipboard, text: string): Block[] {
  const markup = PROSE.test(language ?? '') ? undefined : parseMarkup(html);
  const passages = markup ? findPassages(readLeaves(markup), text) : [];
  return groupBlocks(
    passages.map((passage) => ({ ...passage, language: passage.language ?? language })),
    text,
  );
}

/** Each block that is still in the memo: on lines of its own, or else in the line that it was pasted into. */
function findBlocks(blocks: readonly Block[], memo: string, range: Range, clipboard: Clipboard): Found[] {
  const { text, before = '', after = '' } = clipboard;
  const start = lineStart(memo, range.from);
  const end = memo.indexOf('\n', range.to);
  const now = memo.slice(start, end < 0 ? undefined : end);
  const alone = locate(blocks, text, now);
  const withContext = blocks.map(({ from, to }) => ({
    // The first block takes in what was on its line before the paste, and the last what was after it.
    from: from === 0 ? 0 : from + before.length,
    to: to + before.length + (to === text.length ? after.length : 0),
  }));
  const inLine = before || after ? locate(withContext, before + text + after, now) : [];
  let last = 0;
  return blocks.flatMap((block, index) => {
    const at = alone[index] ?? inLine[index];
    if (at === undefined) return [];
    const isAlone = alone[index] !== undefined;
    const from = start + at + (isAlone || block.from ? 0 : before.length);
    if (from < last) return [];
    last = from + block.to - block.from;
    return [{ block, from, to: last, isAlone }];
  });
}

/**
 * The memo's fences, maths and HTML, which stay as they are. One that starts in a pasted block is only the
 * page's words, such as `$$` in a table, unless it is a fence that someone typed as a paragraph.
 */
function keptRanges(memo: string, found: readonly Found[]): Range[] {
  return findVerbatim(memo).filter(({ from, fence }) => {
    const home = found.find((each) => each.from <= from && from < each.to);
    return !home || (!!fence && kindOf(home.block) === 'paragraph');
  });
}

/** For a block of which the markup says no more than its links and emphasis, if it has any. */
function writeMarks({ passages: [passage, more] }: Block): Written | undefined {
  if (more || passage.role === 'code' || passage.role === 'typed') return;
  if (!passage.marks.some((marks) => Object.values(marks).some(Boolean))) return;
  const written = joinLines(
    linesOf(passage).map((line, number) => writeInline(line, number, passage.level ? ['bold'] : [])),
  );
  return written.markdown === passage.text ? undefined : written;
}

/** Neighbours in one list, quote or table are one block. One with words that the markup lacks is left out. */
function groupBlocks(passages: readonly Passage[], text: string): Block[] {
  const groups: [Passage, ...Passage[]][] = [];
  for (const passage of passages) {
    const group = groups.at(-1);
    if (group && belongTogether(group.at(-1) ?? group[0], passage)) group.push(passage);
    else groups.push([passage]);
  }
  return groups.flatMap((group) => {
    const [first] = group;
    const last = group.at(-1) ?? first;
    const from = lineStart(text, first.from);
    const lineEnd = text.indexOf('\n', last.to);
    const to = lineEnd < 0 ? text.length : lineEnd;
    const between = [...group, undefined].map((next, index) =>
      text.slice(group[index - 1]?.to ?? from, next?.from ?? to),
    );
    const isWhole = !between.join('').trim() && group.every(({ path }) => path.length <= DEEPEST_NESTING);
    return isWhole ? [{ from, to, passages: group }] : [];
  });
}

function belongTogether(above: Passage, below: Passage): boolean {
  const [one, other] = [above.path[0], below.path[0]];
  if (above.to === below.from) return true;
  if (one && other) return one === other || (one.kind === 'item' && other.kind === 'item');
  return !!above.cell && above.cell.table === below.cell?.table;
}

function kindOf({ passages: [{ role, path }] }: Block): BlockKind {
  if (path[0]) return path[0].kind === 'item' ? 'list' : 'quote';
  return role === 'cell' ? 'table' : role === 'typed' ? 'paragraph' : role;
}

/** Typed bullets, tabs and indents are structure that the markup knows nothing of. */
function isPlainParagraph({ passages: [{ role, text }] }: Block): boolean {
  return (
    role === 'paragraph' && !text.split('\n').some((line) => /^\s\s|\t/.test(line) || readMarker(line.trim()))
  );
}

function lineFinder(text: string, { from, to }: Range): (offset: number) => number {
  const starts = splitLines(text.slice(from, to)).map((line) => from + line.from);
  let line = 0;
  // It is asked in order, so it need not search.
  return (offset) => {
    while ((starts[line + 1] ?? Infinity) <= offset) line++;
    return line;
  };
}

function lineStart(text: string, offset: number): number {
  return text.slice(0, offset).lastIndexOf('\n') + 1;
}

/** The last line with text above an offset. */
function lastLine(text: string, offset: number): string {
  const above = text.slice(0, offset).trimEnd();
  return above.slice(above.lastIndexOf('\n') + 1);
}
