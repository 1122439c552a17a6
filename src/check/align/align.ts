import type { BlockKind, Draft } from '../../structure/types.js';
import { endsInBlankLine } from '../text.js';
import type { Overlap } from './overlap.js';
import { cutPoints, splitAnswer } from './split.js';

const HAS_WORDS = /[\p{L}\p{Nd}]/u;

/** Whole blocks of the answer, and the whole lines of the source that share words with them. */
interface Span {
  /** Indices of cut points. */
  from: number;
  to: number;
  answerFrom: number;
  answerTo: number;
  kind: BlockKind;
  /** What the answer has in front of its first matched word. */
  head: string;
  /** Where in the answer its last matched word is. */
  lastWord: number;
  /** Its first or its last words in the answer have no match, so lines beside it may be theirs. */
  looseStart: boolean;
  looseEnd: boolean;
}

/**
 * Gives each block of the answer its lines of the source. This only guesses: a bad guess costs findings,
 * since every draft is then checked against its own lines.
 */
export function align(source: string, answer: string, overlap: Overlap): Draft[] {
  const cuts = [0, ...cutPoints(source).slice(1), source.length];
  const blocks = splitAnswer(answer);
  const lines = (from: number, to: number): string => source.slice(cuts[from], cuts[to]);
  const blockStart = (index: number): number => (index ? (blocks[index]?.from ?? answer.length) : 0);
  const spans = matchedSpans(cuts, answer, blocks, overlap);
  const end = { from: cuts.length - 1, answerFrom: Math.max(1, blocks.length), head: '', looseStart: false };

  const tiled: Span[] = [];
  for (const span of [
    ...spans,
    { ...end, to: 0, answerTo: 0, lastWord: 0, kind: 'other' as const, looseEnd: false },
  ]) {
    const above = tiled.at(-1);
    const isLast = span.to === 0;
    const answerFrom = above?.answerTo ?? 0;
    const hasBlocks = answerFrom < span.answerFrom && blocks.length > 0;
    let from = above?.to ?? 0;
    // Lines without words, such as `}`, stay with the block above as far as it ends in them.
    if (above && hasBlocks) {
      for (const line of answer.slice(above.lastWord, blockStart(answerFrom)).match(/(?<=\n).*\S/g) ?? [])
        if (from < span.from && line.trim() === lines(from, from + 1).trim()) above.to = ++from;
    }
    // A line without words, such as `{`, may be the first of the block below.
    while (!hasBlocks && span.from > from && span.head.includes(lines(span.from - 1, span.from).trim()))
      span.from--;
    // Lines that nothing matched go to the neighbour that changed beside them, as do underlines.
    while (
      above &&
      from < span.from &&
      !endsInBlankLine(lines(from - 1, from)) &&
      (above.looseEnd || (!hasBlocks && !HAS_WORDS.test(lines(from, from + 1))))
    )
      above.to = ++from;
    while (
      !hasBlocks &&
      span.looseStart &&
      span.from > from &&
      !endsInBlankLine(lines(span.from - 1, span.from))
    )
      span.from--;
    if (!hasBlocks && !HAS_WORDS.test(lines(from, span.from)) && (above ?? !isLast)) {
      if (above) above.to = span.from;
      else span.from = from;
    } else if (hasBlocks || from < span.from) {
      const kind = (hasBlocks && blocks[answerFrom]?.kind) || 'paragraph';
      tiled.push({ ...span, from, to: span.from, answerFrom, answerTo: span.answerFrom, kind });
    }
    if (!isLast) tiled.push(span);
  }
  return tiled.map(({ from, to, answerFrom, answerTo, kind }) => ({
    from: cuts[from] ?? 0,
    to: cuts[to] ?? 0,
    markdown: answer.slice(blockStart(answerFrom), blockStart(answerTo)),
    kind,
    uncertain: false,
  }));
}

/** Blocks that share a line of the source share a span. */
function matchedSpans(
  cuts: readonly number[],
  text: string,
  blocks: ReturnType<typeof splitAnswer>,
  { source, answer, pairs }: Overlap,
): Span[] {
  const spans: Span[] = [];
  let [cut, block] = [0, 0];
  for (const [index, answerIndex] of pairs) {
    while ((cuts[cut + 1] ?? Infinity) <= (source.offsets[index] ?? 0)) cut++;
    while ((blocks[block + 1]?.from ?? Infinity) <= (answer.offsets[answerIndex] ?? 0)) block++;
    const { from = 0, kind = 'other' } = blocks[block] ?? {};
    let span = spans.at(-1);
    if (!span || (cut >= span.to && block >= span.answerTo)) {
      const looseStart = (answer.offsets[answerIndex - 1] ?? -1) >= from;
      span = {
        from: cut,
        to: 0,
        answerFrom: block,
        answerTo: 0,
        kind,
        head: text.slice(from, answer.offsets[answerIndex]).slice(0, 500),
        lastWord: 0,
        looseStart,
        looseEnd: false,
      };
      spans.push(span);
    }
    span.to = cut + 1;
    span.answerTo = block + 1;
    span.lastWord = answer.offsets[answerIndex] ?? 0;
    span.looseEnd = (answer.offsets[answerIndex + 1] ?? Infinity) < (blocks[block + 1]?.from ?? Infinity);
  }
  return spans;
}
