import { frontMatterOf } from '../../text/front-matter.js';
import { countBreaks, splitLines, withLf, withoutByteOrderMark } from '../../text/lines.js';
import type { BlockKind } from '../../text/types.js';
import { findFormulas } from '../../text/verbatim.js';
import { lexBlocks } from '../read/lexer.js';
import { TEXT } from '../read/reading.js';
import { Source } from '../read/source.js';
import type { Overlap } from './overlap.js';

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
export function cutPoints(source: string, blocks: readonly AnswerBlock[], overlap: Overlap): number[] {
  const { text, roles } = new Source(withoutByteOrderMark(withLf(source)), { atTop: true });
  const inner = cutsBetweenWords(source, blocks, overlap);
  const lines = splitLines(source);
  const isInMaths = lines.map(() => false);
  for (const { first, last } of findFormulas(source)) isInMaths.fill(true, first + 1, last + 1);
  const cuts: number[] = [];
  let [lineBreak, next] = [0, 0];
  for (const [index, line] of lines.entries()) {
    const isFree = roles[lineBreak] === TEXT && line.text.trim() !== '' && !isInMaths[index];
    lineBreak = text.indexOf('\n', lineBreak + 1);
    if (isFree) cuts.push(line.from);
    for (let at; (at = inner[next]) !== undefined && at < line.from + line.text.length; next++)
      if (isFree) cuts.push(at);
  }
  return [0, ...cuts.slice(1), source.length];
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
