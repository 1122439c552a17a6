import { splitLines, withLf } from '../text/lines.js';
import { readMarker } from '../text/markers.js';
import type { BlockKind, Range } from '../text/types.js';
import { findVerbatim } from '../text/verbatim.js';
import { findPassages } from './align.js';
import { writeInline } from './inline.js';
import { locate } from './locate.js';
import { parseMarkup } from './parse.js';
import { readLeaves } from './read.js';
import type { Clipboard, Marked, Passage, PasteOptions } from './types.js';
import { joinLines, linesOf, writeBlock } from './write.js';

export type { Clipboard, Marked } from './types.js';

const DEEPEST_NESTING = 32;
/** A code editor holds these too, and they are not code. */
const PROSE = /^(?:markdown|plaintext|mdx)$/;
const STEP_ABOVE = /^ {0,3}\d+\.\s/;

/** A block of the page, with its range of the pasted text. */
interface Block extends Range {
  readonly passages: readonly [Passage, ...Passage[]];
}

/** Markdown for each block of a paste that `range` of the memo still holds as it was pasted, in order. */
export function readPaste(memo: string, range: Range, clipboard: Clipboard, options: PasteOptions): Marked[] {
  const { before = '', after = '', language } = clipboard;
  const markup = PROSE.test(language ?? '') ? undefined : parseMarkup(clipboard.html);
  if (!markup) return [];
  const text = withLf(clipboard.text);
  const passages = findPassages(readLeaves(markup), text).map((passage) => ({
    ...passage,
    language: passage.language ?? language,
  }));
  const blocks = groupBlocks(passages, text);
  const hasStructure = blocks.some((block) => kindOf(block) !== 'paragraph');
  const top = passages.reduce((least, { level = least }) => Math.min(least, level), options.headingLevel);

  const start = memo.lastIndexOf('\n', range.from - 1) + 1;
  const end = memo.indexOf('\n', range.to);
  const now = memo.slice(range.from && start, end < 0 ? undefined : end);
  const alone = locate(blocks, text, now);
  const inLine = locate(
    blocks.map((block) => withContext(block, text, before, after)),
    before + text + after,
    now,
  );
  const kept = findVerbatim(memo);

  return blocks.flatMap((block, index): Marked[] => {
    const at = alone[index] ?? inLine[index];
    if (at === undefined) return [];
    const isAlone = alone[index] !== undefined;
    const from = (range.from && start) + at + (isAlone || block.from ? 0 : before.length);
    const to = from + block.to - block.from;
    // What stands in a fence, or is half of one, stays as it is.
    if (kept.some((other) => other.from < to && from < other.to && (other.from < from || other.to > to)))
      return [];

    const kind = kindOf(block);
    if (isAlone && (kind !== 'paragraph' || (hasStructure && isPlainParagraph(block)))) {
      const setting = {
        ...options,
        shift: options.headingLevel - top,
        lineOf: lineFinder(text, block),
        belowSteps: kind === 'list' && STEP_ABOVE.test(lastLine(memo, from)),
      };
      return [{ from, to, kind, ...writeBlock(block.passages, setting) }];
    }
    // The markup says no more of these than their links and emphasis.
    const [passage, more] = block.passages;
    if (more || passage.role === 'code' || passage.role === 'typed') return [];
    const written = joinLines(
      linesOf(passage).map((line, number) => writeInline(line, number, passage.level ? ['bold'] : [])),
    );
    const isMarked = passage.marks.some((marks) => Object.values(marks).some(Boolean));
    return isMarked && written.markdown !== passage.text ? [{ from, to, ...written }] : [];
  });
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
    const from = first.from && text.lastIndexOf('\n', first.from - 1) + 1;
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

/** The block's range in the pasted text with the rest of its line round it. */
function withContext({ from, to }: Block, text: string, before: string, after: string): Range {
  return {
    from: from && from + before.length,
    to: to + before.length + (to === text.length ? after.length : 0),
  };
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

/** The last line with text above an offset. */
function lastLine(text: string, offset: number): string {
  const above = text.slice(0, offset).trimEnd();
  return above.slice(above.lastIndexOf('\n') + 1);
}
