import type { Range } from '../text/types.js';
import { TALKING_WORDS } from './model/words.js';

/** Intl.Segmenter would cut after "Dr." and not before a small letter, which is how phones are typed on. */
const SENTENCE_END =
  /(?:(?<!\b(?:\p{L}|mrs?|ms|dr|st|vs|no|approx|prof|jl|bpk)|^\d+|\.)\.|[!?])["”)]? +|[。！？]+(?![。！？”）」])\s*/giu;

/** Where each sentence but the first starts. */
export function sentenceStarts(text: string): number[] {
  return [...text.matchAll(SENTENCE_END)]
    .map(({ 0: end, index }) => index + end.length)
    .filter((start) => start < text.length);
}

/** The ranges from each start to the next, and from the last to `end`. */
export function rangesFrom(starts: readonly number[], end: number): Range[] {
  return starts.map((from, i) => ({ from, to: starts[i + 1] ?? end }));
}

/** The range without the comma or semicolon that parts it from the next. */
export function withoutComma(text: string, { from, to }: Range): Range {
  const own = text.slice(from, to).trimEnd();
  return { from, to: to < text.length && /[,，;；、]/.test(own.slice(-1)) ? from + own.length - 1 : to };
}

/** Whether it has the small words of a sentence, which the name of a thing lacks. */
export function isTalk(text: string): boolean {
  const words = text.toLowerCase().match(/\p{sc=Han}|[^\s\p{sc=Han},.!?]+/gu) ?? [];
  return words.some(
    (word) =>
      /^(?:is|was|are|were|but|because|which)$|['’](?:m|t|ll|re|ve)$/.test(word) ||
      (TALKING_WORDS.has(word) && !/^(?:[的还请]|all|can|do|this|ini|me)$/.test(word)),
  );
}
