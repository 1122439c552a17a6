// Each block is rendered alone, but Markdown reads it with its neighbours. This keeps the two the same.
import type { MarkedToken } from 'marked';
import { lexBlocks } from '../check/read/lexer.js';
import { readFence } from '../text/fences.js';
import { splitLines, type Line } from '../text/lines.js';
import { fitsOnePart, type Part } from './parts.js';
import { resultOf, type PlannedBlock } from './types.js';

const UNDERLINE = /^ {0,3}(?:-+|=+)[ \t]*(?:\n|$)/;
/** The start of an item, a heading, a quote or a rule. */
const BLOCK_START = /^ {0,3}(?:(?:[-*+]|\d+[.)]|#+)(?:\s|$)|>|[-=_*]{3})/;
const ITEM = /^\s*(?:[-*+]|\d+[.)])\s/;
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
  return { ...readWithNeighbours(blocks, index, { ...part, piece }, isFirst), hasFindings };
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

function readWithNeighbours(
  blocks: readonly PlannedBlock[],
  index: number,
  { piece, lead, midLine }: Part,
  isFirst: boolean,
): Omit<Shown, 'hasFindings'> {
  if (!isFirst) return { markdown: lead ? lead + piece : midLine ? asProse(piece) : dedent(piece) };
  const above = textAbove(blocks, index);
  // A rule straight under lines that stay as typed makes a heading of them, so it is rendered with them.
  const own = endsInProse(above) ? piece.replace(UNDERLINE, '') : piece;
  const underline = piece === blocks[index]?.piece ? underlineOf(blocks, index) : '';
  const open = own === piece ? continued(above, piece) : undefined;
  return { markdown: (open ? asMoreOf(open, own) : own) + underline, continues: open?.type };
}

function textAbove(blocks: readonly PlannedBlock[], index: number): string {
  let text = '';
  // An indented line, or one with no blank line above it, may itself be more of a block further up.
  for (let at = index - 1; at >= 0 && text.length < REACH; at--) {
    const piece = (blocks[at]?.piece ?? '').slice(-REACH);
    if (/^\S/.test(text) && !ITEM.test(text) && piece.endsWith('\n\n')) break;
    text = piece + text;
  }
  return text;
}

function underlineOf(blocks: readonly PlannedBlock[], index: number): string {
  if (!endsInProse(blocks[index]?.piece ?? '')) return '';
  for (let next = index + 1; next < blocks.length; next++) {
    const below = blocks[next]?.piece.slice(0, REACH) ?? '';
    const underline = UNDERLINE.exec(below)?.[0];
    if (underline) return underline;
    if (!splitLines(below).every(isProse)) break;
  }
  return '';
}

/** Whether the lines after its last blank line are a paragraph. */
function endsInProse(piece: string): boolean {
  const lines = splitLines(piece);
  const last = lines.slice(lines.findLastIndex(({ text }) => !text.trim()) + 1);
  return last.length > 0 && last.every(isProse);
}

function isProse({ text }: Line): boolean {
  return text.trim() !== '' && !BLOCK_START.test(text) && !readFence(text);
}

/** The last block of `above`, if it takes in the start of `piece`. */
function continued(above: string, piece: string): MarkedToken | undefined {
  const standsApart = above.endsWith('\n\n') && /^\S/.test(piece) && !ITEM.test(piece);
  if (!above || standsApart) return;
  const together = lexBlocks(above + piece);
  if (together.tooDeep) return;
  const isBlock = ({ type }: MarkedToken): boolean => type !== 'space';
  const alone = lexBlocks(above).tokens.filter(isBlock);
  const [last, grown] = [alone.at(-1), together.tokens.filter(isBlock)[alone.length - 1]];
  return last?.raw.trim() === grown?.raw.trim() ? undefined : last;
}

function asMoreOf(open: MarkedToken, piece: string): string {
  if (open.type === 'table') return piece;
  if (open.type !== 'list' || !ITEM.test(piece)) return asProse(piece);
  // A numbered list counts on, whatever number is typed.
  const { start, items } = open;
  return start === '' ? dedent(piece) : dedent(piece.replace(/^(\n*)\d+/, `$1${start + items.length}`));
}

/** In the middle of a paragraph, neither an indent nor a marker starts a block. */
function asProse(piece: string): string {
  return piece.trimStart().replace(/^(\d+(?=[.)]\s)|(?=[-+*]\s|[#>]))/, '$1\\');
}

/** Less the indent of its first line, which would make code of it. */
function dedent(piece: string): string {
  const indent = /^\n*([ \t]*)/.exec(piece)?.[1];
  return indent ? `\n${piece}`.replaceAll(`\n${indent}`, '\n') : piece;
}
