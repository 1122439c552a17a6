import { startsCommand } from '../../text/commands.js';
import type { Overlap } from '../../text/diff.js';
import { frontMatterOf } from '../../text/front-matter.js';
import { countBreaks, splitLines, withLf } from '../../text/lines.js';
import { isTerm } from '../../text/markers.js';
import type { BlockKind } from '../../text/types.js';
import { mayStartBlock } from '../block.js';
import { lexBlocks } from '../read/lexer.js';
import type { Source } from '../read/source.js';

const KINDS: Partial<Record<string, BlockKind>> = {
  heading: 'heading',
  paragraph: 'paragraph',
  list: 'list',
  blockquote: 'quote',
  table: 'table',
  code: 'code',
};

export interface AnswerBlock {
  readonly from: number;
  readonly kind: BlockKind;
}

/** The end of the words above a cut: up to a space and any mark that follows it, or else up to an opening mark. */
const BEFORE_CUT = /^[^\s\p{Ps}\p{Pi}]*\s*(?:[,.:;!?»]+\s+)?/u;
/** How far below a rule the end of front matter is sought, which bounds the cost. */
const FRONT_MATTER_REACH = 2000;

/** Where each top-level block of an answer starts. The first starts at 0. */
export function splitAnswer(answer: string): AnswerBlock[] {
  const text = withLf(answer);
  const lines = splitLines(answer);
  const blocks: AnswerBlock[] = [];
  let [at, line, frontMatterEnd] = [0, 0, frontMatterOf(text).length];
  for (const { type, raw } of lexBlocks(text).tokens) {
    // marked rewrites the raw text of a few odd blocks. From there on, places are not known.
    if (!text.startsWith(raw, at) && blocks.length) break;
    if (type !== 'space' && (!at || (at >= frontMatterEnd && text[at - 1] === '\n'))) {
      blocks.push({ from: blocks.length ? (lines[line]?.from ?? 0) : 0, kind: KINDS[type] ?? 'other' });
      // Any block may come to be the first, and so front matter, once ticks mix.
      if (at && type === 'hr')
        frontMatterEnd = at + frontMatterOf(text.slice(at, at + FRONT_MATTER_REACH)).length;
    }
    at += raw.length;
    line += countBreaks(raw);
  }
  return blocks;
}

/**
 * Where a source can be cut, from 0 to its length: at each line that is neither blank nor inside code, maths, a
 * link or the like, and within such a line where the answer starts a block.
 */
export function cutPoints(source: Source, blocks: readonly AnswerBlock[], overlap: Overlap): number[] {
  const { text } = overlap.source;
  const inner = cutsBetweenWords(text, blocks, overlap);
  const cuts: number[] = [];
  let next = 0;
  for (const [index, line] of splitLines(text).entries()) {
    // The reading has LF line endings, and so other places.
    const { from } = source.line(index);
    const isFree = (source.roles[from - 1] ?? 'text') === 'text' && line.text.trim() !== '';
    if (isFree && !belongTogether(source.line(index - 1).text.trim(), line.text.trim())) cuts.push(line.from);
    for (let at; (at = inner[next]) !== undefined && at < line.from + line.text.length; next++)
      if (isFree && mayStartBlock(source, from + at - line.from)) cuts.push(at);
  }
  return [0, ...cuts.slice(1), text.length];
}

/** The terms of a sum, or a command beside one that is turned off. Cut apart, their signs would pass as markers. */
function belongTogether(upper: string, lower: string): boolean {
  if (isTerm(upper) && isTerm(lower)) return /^[-–+=]/.test(lower);
  const lines = [upper, lower];
  return (
    lines.some((text) => text.startsWith('# ')) &&
    lines.every((text) => startsCommand(text.replace(/^# /, '')))
  );
}

/** Places between two words that stand side by side on a line of the source, and in two blocks of the answer. */
function cutsBetweenWords(
  text: string,
  blocks: readonly AnswerBlock[],
  { source, answer, pairs }: Overlap,
): number[] {
  const cuts: number[] = [];
  let block = 0;
  pairs.forEach(([index, answerIndex], pair) => {
    const blockAbove = block;
    while ((blocks[block + 1]?.from ?? Infinity) <= (answer.offsets[answerIndex] ?? 0)) block++;
    if (block === blockAbove || pairs[pair - 1]?.[0] !== index - 1) return;
    const from = (source.offsets[index - 1] ?? 0) + (source.words[index - 1]?.length ?? 0);
    const between = text.slice(from, source.offsets[index]);
    if (!countBreaks(between)) cuts.push(from + (BEFORE_CUT.exec(between)?.[0].length ?? 0));
  });
  return cuts;
}
