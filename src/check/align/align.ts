import type { Overlap, Pair } from '../../text/diff.js';
import { endsInBlankLine } from '../../text/lines.js';
import { readMarker } from '../../text/markers.js';
import type { Draft } from '../../text/types.js';
import { isTypo } from '../../text/words.js';
import type { Source } from '../read/source.js';
import { cutPoints, splitAnswer, type AnswerBlock } from './split.js';

const HAS_WORDS = /[\p{L}\p{Nd}]/u;
/** How much of a block's start is searched for the lines above it, which bounds the cost. */
const LONGEST_HEAD = 500;

/** Some lines of the source, or parts of lines, and some blocks of the answer. All four are indices. */
interface Span {
  from: number;
  to: number;
  answerFrom: number;
  answerTo: number;
}

/** A span whose two sides share words. */
interface Match extends Span {
  /** What the answer has in front of the first shared word, and from the last one on. */
  head: string;
  tail: string;
  /** The answer starts or ends with words that are not shared, so the lines beside it may be theirs. */
  looseStart: boolean;
  looseEnd: boolean;
}

/**
 * Gives each block of the answer its range of the source. This only guesses: a bad guess costs findings,
 * since every draft is then checked against its own range.
 */
export function align(reading: Source, overlap: Overlap): Draft[] {
  const [source, answer] = [overlap.source.text, overlap.answer.text];
  const blocks = splitAnswer(answer);
  const cuts = cutPoints(reading, blocks, overlap);
  const lines = cuts.slice(1).map((to, index) => source.slice(cuts[index], to));
  const matches = findMatches(cuts, answer, blocks, withTypos(overlap));

  const spans: Span[] = [];
  for (let index = 0; index <= matches.length; index++) {
    const [above, below] = [matches[index - 1], matches[index]];
    const gap = {
      from: above?.to ?? 0,
      to: below?.from ?? lines.length,
      answerFrom: above?.answerTo ?? 0,
      answerTo: below?.answerFrom ?? blocks.length,
    };
    narrowGap(gap, lines, above, below);
    if (above) above.to = gap.from;
    if (gap.from < gap.to || hasBlocks(gap)) spans.push(gap);
    if (below) spans.push(Object.assign(below, { from: gap.to }));
  }
  const blockStart = (index: number): number => blocks[index]?.from ?? answer.length;
  return spans.map((span) => ({
    from: cuts[span.from] ?? 0,
    to: cuts[span.to] ?? 0,
    markdown: answer.slice(blockStart(span.answerFrom), blockStart(span.answerTo)),
    kind: (hasBlocks(span) && blocks[span.answerFrom]?.kind) || 'paragraph',
    uncertain: false,
  }));
}

/** Also pairs the mended words that lead up to a shared one, so that a line which is one typo finds its block. */
function withTypos({ source, answer, pairs }: Overlap): Overlap {
  const all = pairs.flatMap((pair, index) => {
    const [top, answerTop] = pairs[index - 1] ?? [-1, -1];
    const run: Pair[] = [pair];
    let [at, answerAt] = pair;
    while (
      --at > top &&
      --answerAt > answerTop &&
      isTypo(source.words[at] ?? '', answer.words[answerAt] ?? '')
    )
      run.push([at, answerAt]);
    return run.reverse();
  });
  return { source, answer, pairs: all };
}

function hasBlocks({ answerFrom, answerTo }: Span): boolean {
  return answerFrom < answerTo;
}

/** Takes out of the gap between two matches the lines that belong to one of them. */
function narrowGap(gap: Span, lines: readonly string[], above?: Match, below?: Match): void {
  const line = (index: number): string => lines[index] ?? '';
  const giveUp = (belongs: (line: string) => boolean): void => {
    while (gap.from < gap.to && !endsInBlankLine(line(gap.from - 1)) && belongs(line(gap.from))) gap.from++;
  };
  const giveDown = (belongs: (line: string) => boolean): void => {
    while (gap.from < gap.to && belongs(line(gap.to - 1))) gap.to--;
  };

  if (hasBlocks(gap)) {
    // Lines without words, such as `}`, stay with the block above as far as it ends in them.
    for (const last of above?.tail.match(/(?<=\n).*\S/g) ?? [])
      if (gap.from < gap.to && last.trim() === line(gap.from).trim()) gap.from++;
    if (above?.looseEnd) giveUp(() => true);
    return;
  }
  // A line without words, such as `{`, may be the first of the block below.
  if (below) giveDown((text) => below.head.includes(text.trim()));
  // An item that was dropped from either end of a list belongs to that list.
  const styleOf = (text: string): string | undefined => {
    const marker = readMarker(text.trim());
    return marker?.type === 'bullet' || marker?.type === 'number' ? marker.style : undefined;
  };
  const isSibling = (text: string, index: number): boolean =>
    !!styleOf(text) && styleOf(text) === styleOf(line(index));
  if (above) giveUp((text) => isSibling(text, gap.from - 1));
  if (below) giveDown((text) => !endsInBlankLine(text) && isSibling(text, gap.to));
  // Lines that nothing matched go to the neighbour that changed beside them, as do underlines.
  if (above) giveUp((text) => above.looseEnd || !HAS_WORDS.test(text));
  if (below?.looseStart) giveDown((text) => !endsInBlankLine(text));
  // What is left is a block of its own only if it has words to lose.
  if (lines.slice(gap.from, gap.to).some((text) => HAS_WORDS.test(text))) return;
  if (above) gap.from = gap.to;
  else if (below) gap.to = gap.from;
}

/** Blocks that have words from between the same two cuts are one match. */
function findMatches(
  cuts: readonly number[],
  text: string,
  blocks: readonly AnswerBlock[],
  { source, answer, pairs }: Overlap,
): Match[] {
  const matches: Match[] = [];
  let [cut, block] = [0, 0];
  for (const [index, answerIndex] of pairs) {
    const at = answer.offsets[answerIndex] ?? 0;
    while ((cuts[cut + 1] ?? Infinity) <= (source.offsets[index] ?? 0)) cut++;
    while ((blocks[block + 1]?.from ?? Infinity) <= at) block++;
    const [from, to] = [blocks[block]?.from ?? 0, blocks[block + 1]?.from ?? text.length];
    const looseEnd = (answer.offsets[answerIndex + 1] ?? Infinity) < to;
    const end = { to: cut + 1, answerTo: block + 1, tail: text.slice(at, to), looseEnd };
    const last = matches.at(-1);
    if (last && (cut < last.to || block < last.answerTo)) Object.assign(last, end);
    else {
      const head = text.slice(from, at).slice(0, LONGEST_HEAD);
      const looseStart = (answer.offsets[answerIndex - 1] ?? -1) >= from;
      matches.push({ from: cut, answerFrom: block, head, looseStart, ...end });
    }
  }
  return matches;
}
