import { correctBlock, joinBlocks } from '../../proposal/index.js';
import type { Block, FormatOptions } from '../../proposal/types.js';
import { lineSeams } from '../../review/parts.js';
import type { CorrectedBlock, Correction, Label, ProposedLine } from '../../review/types.js';
import { splitLines, type Line } from '../../text/lines.js';
import { fencedLines } from '../../text/verbatim.js';
import type { Reviewing } from '../session.js';

const HEADING = /^ {0,3}(#{1,6})[ \t]/;
const DEEPEST = 6;

/** The block at `index`, rendered anew from its source as the writer says, and as fits its place in the memo. */
export function corrected(
  { proposal, request }: Reviewing,
  proposed: Block,
  index: number,
  correction: Correction,
  options: FormatOptions,
): CorrectedBlock {
  const { doc } = request;
  const pieces = joinBlocks(proposal.blocks);
  const above = doc.sliceString(0, request.from) + pieces.slice(0, index).join('');
  const below = pieces.slice(index + 1).join('') + doc.sliceString(request.to);
  const ownLevel = HEADING.exec(proposed.markdown.trimStart())?.[1]?.length;
  const fittingLevel = ownLevel ?? levelBetween(above, below, options.headingLevel ?? 1);

  // Splitting a paragraph's lines must not invite the rules to take one of them for a heading.
  const label =
    correction.label ?? (proposed.kind === 'paragraph' && !correction.byLine ? 'paragraph' : undefined);
  const otherLines = correction.byLine && proposedLines(proposed);
  const start = request.from + proposed.from;
  const { number, from } = doc.lineAt(start);
  const block = correctBlock(
    proposed,
    { ...correction, label, otherLines },
    { ...options, headingLevel: fittingLevel },
    number - doc.lineAt(request.from).number + 1,
    start > from,
  );
  return { ...block, correction, fittingLevel };
}

/** The lines of some Markdown, with those of its fences marked as code. */
function readLines(markdown: string): (Line & { isCode?: boolean })[] {
  const lines = splitLines(markdown);
  const isFenced = fencedLines(lines);
  return lines.map((line, index) => ({ ...line, isCode: isFenced[index] }));
}

/** The level for a new heading: a section of the title or of the heading straight above, or else a sibling. */
function levelBetween(above: string, below: string, top: number): number {
  const [before = [], after = []] = [above, below].map((text) =>
    readLines(text)
      .filter((line) => line.text.trim())
      .map((line) => (line.isCode ? 0 : (HEADING.exec(line.text)?.[1]?.length ?? 0))),
  );
  const [last, next = 0] = [before.findLast(Boolean), after.find(Boolean)];
  if (!last) return before.length ? Math.max(top, next) : top;
  const isTitle = before.filter(Boolean).length === 1 && (before[0] === last || last === 1) && next !== last;
  return Math.min(DEEPEST, Math.max(top, isTitle || before.at(-1) ? last + 1 : last));
}

const STARTS: readonly (readonly [RegExp, Label | undefined])[] = [
  [HEADING, 'heading'],
  [/^\s*(?:[-*+]|\d+[.)])\s+\[.\] /, 'tasks'],
  [/^\s*[-*+](\s|$)/, 'list'],
  [/^\s*\d+[.)](\s|$)/, 'steps'],
  [/^\s*>/, 'quote'],
  [/^\s*\|/, undefined],
  [/^/, 'paragraph'],
];

/** What the proposal made of each line of a block's source. It may be any formatter's, so its Markdown is read. */
function proposedLines({ source, markdown }: Block): Map<number, ProposedLine> {
  const result = readLines(markdown).filter(({ text }) => text.trim());
  const written = new Map(result.map((line) => [line.from, line]));
  const starts = new Map(lineSeams(source, markdown));
  const lines = new Map<number, ProposedLine>();
  let above: ProposedLine | undefined;
  for (const { from, number, text: typed } of splitLines(source)) {
    if (!typed.trim()) continue;
    const line = above ? written.get(starts.get(from) ?? -1) : result[0];
    const { text = '', isCode } = line ?? {};
    const label = isCode ? 'code' : STARTS.find(([start]) => start.test(text))?.[1];
    above = line
      ? { label, level: HEADING.exec(text)?.[1]?.length, isJoined: false }
      : { ...above, isJoined: true };
    lines.set(number, above);
  }
  return lines;
}
