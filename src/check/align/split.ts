import { bisect } from '../../text/collections.js';
import { startsCommand } from '../../text/commands.js';
import { frontMatterOf } from '../../text/front-matter.js';
import { countBreaks, splitLines, withLf } from '../../text/lines.js';
import { isInSum } from '../../text/markers.js';
import type { BlockKind } from '../../text/types.js';
import type { Words } from '../../text/words.js';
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

interface AnswerBlock {
  readonly from: number;
  readonly kind: BlockKind;
}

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

/** The end of the words above a cut: up to a space and any mark that follows it, or else up to an opening mark. */
const BEFORE_CUT = /^[^\s\p{Ps}\p{Pi}]*\s*(?:[,.:;!?»]+\s+)?/u;

/**
 * Gives the places where a source may be cut between two of its words, with one more on each side. A block may start
 * at a line that is neither blank nor inside code, maths or the like, and between two words that stand side by side.
 */
export function cutFinder(reading: Source, source: Words): (upper: number, lower: number) => number[] {
  const { text, words, offsets } = source;
  const lines = splitLines(text);
  // The reading has LF line endings, and so other places.
  const free = lines.filter((line, index) => {
    const isFree = (reading.roles[reading.line(index).from - 1] ?? 'text') === 'text' && line.text.trim();
    return isFree && !belongTogether((step) => reading.line(index + step).text.trim());
  });
  const starts = [0, ...free.slice(1).map(({ from }) => from), text.length];
  return (upper, lower) => {
    const [top = -1, bottom = text.length] = [offsets[upper], offsets[lower]];
    const [low = 0, high = 0] = [top, bottom].map((at) => bisect(starts, (start) => start <= at));
    const cuts = [starts[low - 1] ?? 0, ...starts.slice(low, high), starts[high] ?? text.length];
    const between = text.slice(top + (words[upper]?.length ?? 0), bottom);
    if (low < high || lower > upper + 1 || countBreaks(between)) return cuts;
    const at = bottom - between.replace(BEFORE_CUT, '').length;
    const index = bisect(lines, ({ from }) => from <= at) - 1;
    const mayCut = mayStartBlock(reading, reading.line(index).from + at - (lines[index]?.from ?? 0));
    return mayCut ? cuts.toSpliced(1, 0, at) : cuts;
  };
}

/** The terms of a sum, or a command beside one that is turned off. Cut apart, their signs would pass as markers. */
function belongTogether(lineAt: (step: number) => string): boolean {
  const [upper, lower] = [lineAt(-1), lineAt(0)];
  const isCommand = (text: string): boolean => startsCommand(text.replace(/^# /, ''));
  const hasComment = upper.startsWith('# ') || lower.startsWith('# ');
  return isInSum(lineAt) || (hasComment && isCommand(upper) && isCommand(lower));
}
