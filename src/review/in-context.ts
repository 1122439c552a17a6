// Each block is rendered alone, but Markdown reads it with its neighbours. This keeps the two the same.
import type { MarkedToken } from 'marked';
import { lexBlocks } from '../check/read/lexer.js';
import { escapeLineStarts } from '../structure/write/escape.js';
import { startsMarkdownItem } from '../text/markers.js';
import { fitsOnePart, type Part } from './parts.js';
import { resultOf, type PlannedBlock } from './types.js';

const UNDERLINE = /^ {0,3}(?:-+|=+)[ \t]*(?:\n|$)/;
/** How far the neighbours are read, in characters. */
const REACH = 3000;

export interface Shown {
  readonly markdown: string;
  /** The kind of block above, such as `list`, that Markdown takes this to be more of. */
  readonly continues?: string;
  /** It has words of a block with a finding, which may be one that runs on in its line. */
  readonly hasFindings: boolean;
}

/** What to preview for a part of the block at `index`. Blocks that Accept leaves in one line are shown by the first. */
export function inContext(
  blocks: readonly PlannedBlock[],
  index: number,
  part: Part,
  isFirst: boolean,
): Shown {
  const [first = blocks[index], ...others] = blocksInLine(blocks, index);
  const hasFindings = [first, ...others].some((one) => one?.block.findings.length);
  if (first !== blocks[index]) return { markdown: '', continues: 'line', hasFindings };
  const piece = part.piece + others.map((other) => other.piece).join('');
  const { lead, midLine } = part;
  if (!isFirst)
    return { markdown: lead ? lead + piece : midLine ? asProse(piece) : dedent(piece), hasFindings };

  const above = textAbove(blocks, index);
  const [open, grown] = growth(above, piece);
  // A rule straight under lines that stay as typed makes a heading of them, so it is rendered with them.
  const underline = piece === blocks[index]?.piece ? underlineOf(above + piece, blocks, index) : '';
  if (grown?.type === 'heading' && UNDERLINE.test(piece))
    return { markdown: piece.replace(UNDERLINE, '') + underline, hasFindings };
  return { markdown: (open ? asMoreOf(open, piece) : piece) + underline, continues: open?.type, hasFindings };
}

/** The blocks that no line break parts from the one at `index`, with it. None if they are too long to show as one. */
function blocksInLine(blocks: readonly PlannedBlock[], index: number): readonly PlannedBlock[] {
  const isCutAbove = (at: number): boolean =>
    !/[^\n]$/.test(blocks[at - 1]?.piece.slice(-1) ?? '') || !/^[^\n]/.test(blocks[at]?.piece ?? '');
  let [first, last] = [index, index];
  while (!isCutAbove(first)) first--;
  while (!isCutAbove(last + 1)) last++;
  const line = blocks.slice(first, last + 1);
  return fitsOnePart(resultOf(line)) ? line : [];
}

function textAbove(blocks: readonly PlannedBlock[], index: number): string {
  let text = '';
  // An indented line, or one with no blank line above it, may itself be more of a block further up.
  for (let at = index - 1; at >= 0 && text.length < REACH; at--) {
    const piece = (blocks[at]?.piece ?? '').slice(-REACH);
    if (/^\S/.test(text) && !startsMarkdownItem(text) && piece.endsWith('\n\n')) break;
    text = piece + text;
  }
  return text;
}

/** The rule below the block at `index` that makes a heading of the last lines of `markdown`, if one does. */
function underlineOf(markdown: string, blocks: readonly PlannedBlock[], index: number): string {
  let below = '';
  for (let at = index + 1; blocks[at] && below.length < REACH && !below.includes('\n\n'); at++)
    below += blocks[at]?.piece.slice(0, REACH) ?? '';
  const [open, grown] = growth(markdown, below);
  return open?.type === 'paragraph' && grown?.type === 'heading'
    ? (grown.raw.trimEnd().split('\n').at(-1) ?? '')
    : '';
}

/** The last block of `above` and what it becomes, if it takes in the start of `below`. */
function growth(above: string, below: string): (MarkedToken | undefined)[] {
  const standsApart = above.endsWith('\n\n') && /^\S/.test(below) && !startsMarkdownItem(below);
  if (!above || !below || standsApart) return [];
  const together = lexBlocks(above + below);
  if (together.tooDeep) return [];
  const isBlock = ({ type }: MarkedToken): boolean => type !== 'space';
  const alone = lexBlocks(above).tokens.filter(isBlock);
  const [last, grown] = [alone.at(-1), together.tokens.filter(isBlock)[alone.length - 1]];
  return last?.raw.trim() === grown?.raw.trim() ? [] : [last, grown];
}

function asMoreOf(open: MarkedToken, piece: string): string {
  if (open.type === 'table') return piece;
  if (open.type !== 'list' || !startsMarkdownItem(piece)) return asProse(piece);
  // A numbered list counts on, whatever number is typed.
  const { start, items } = open;
  return start === '' ? dedent(piece) : dedent(piece.replace(/^(\n*)\d+/, `$1${start + items.length}`));
}

/** In the middle of a paragraph, neither an indent nor a marker starts a block. */
function asProse(piece: string): string {
  return piece.trimStart().replace(/^.*/, escapeLineStarts);
}

/** Less the indent of its first line, which would make code of it. */
function dedent(piece: string): string {
  const indent = /^\n*([ \t]*)/.exec(piece)?.[1];
  return indent ? `\n${piece}`.replaceAll(`\n${indent}`, '\n') : piece;
}
