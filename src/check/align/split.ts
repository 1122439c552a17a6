import { startsCommand } from '../../text/commands.js';
import { frontMatterOf } from '../../text/front-matter.js';
import { countBreaks, splitLines, withLf } from '../../text/lines.js';
import { isInSum } from '../../text/markers.js';
import type { BlockKind } from '../../text/types.js';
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

/** Where the lines of a text start that a block may start with: not blank, nor inside code, maths, a link or the like. */
export function freeLines(text: string, source: Source): number[] {
  return splitLines(text).flatMap((line, index) => {
    // The reading has LF line endings, and so other places.
    const isFree =
      (source.roles[source.line(index).from - 1] ?? 'text') === 'text' && line.text.trim() !== '';
    return isFree && !belongTogether((step) => source.line(index + step).text.trim()) ? line.from : [];
  });
}

/** The terms of a sum, or a command beside one that is turned off. Cut apart, their signs would pass as markers. */
function belongTogether(lineAt: (step: number) => string): boolean {
  const [upper, lower] = [lineAt(-1), lineAt(0)];
  const isCommand = (text: string): boolean => startsCommand(text.replace(/^# /, ''));
  return (
    isInSum(lineAt) ||
    ([upper, lower].some((text) => text.startsWith('# ')) && isCommand(upper) && isCommand(lower))
  );
}
