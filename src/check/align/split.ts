import type { BlockKind } from '../../structure/types.js';
import { lexBlocks } from '../read/lexer.js';
import { FRONT_MATTER } from '../read/markdown.js';
import { TEXT } from '../read/reading.js';
import { Source } from '../read/source.js';
import { countBreaks, withLf } from '../text.js';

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

function lineStarts(text: string): number[] {
  return [0, ...[...text.matchAll(/\r\n?|\n/g)].map(({ 0: ending, index }) => index + ending.length)];
}

/** Where each top-level block of an answer starts. The first starts at 0. */
export function splitAnswer(answer: string): AnswerBlock[] {
  const text = withLf(answer);
  const starts = lineStarts(answer);
  const blocks: AnswerBlock[] = [];
  let [at, line, frontMatterEnd] = [0, 0, 0];
  for (const { type, raw } of lexBlocks(text).tokens) {
    // marked rewrites the raw text of a few odd blocks. From there on, places are not known.
    if (!text.startsWith(raw, at) && blocks.length) break;
    if (type !== 'space' && at >= frontMatterEnd && (!at || text[at - 1] === '\n')) {
      blocks.push({ from: blocks.length ? (starts[line] ?? 0) : 0, kind: KINDS[type] ?? 'other' });
      // Any block may come to be the first, and so front matter, once ticks mix.
      if (type === 'hr')
        frontMatterEnd = at + (FRONT_MATTER.exec(text.slice(at, at + 2000))?.[0].length ?? 0);
    }
    at += raw.length;
    line += countBreaks(raw);
  }
  return blocks;
}

/** Where a source can be cut: at each line that is neither blank nor inside code, a link or the like. */
export function cutPoints(source: string): number[] {
  const { text, roles } = new Source(withLf(source).replace(/^\ufeff/, ''), true);
  const starts = lineStarts(source);
  let lineBreak = 0;
  return starts.filter((start, line) => {
    const isFree = roles[lineBreak] === TEXT;
    lineBreak = text.indexOf('\n', lineBreak + 1);
    return isFree && source.slice(start, starts[line + 1]).trim() !== '';
  });
}
