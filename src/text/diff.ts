// The one diff of words. Its time is linear, however much the texts differ.
import { bisect } from './collections.js';
import type { Words } from './words.js';

const LONGEST_SLIDE = 30;

/** The words that a source and an answer share. */
export interface Overlap {
  readonly source: Words;
  readonly answer: Words;
  readonly pairs: readonly Pair[];
}

export function overlapOf(source: Words, answer: Words): Overlap {
  const pairs = pairWords(source.words, answer.words);
  slideGaps(pairs, 0, source);
  slideGaps(pairs, 1, answer);
  return { source, answer, pairs };
}

/**
 * Where a dropped or added line starts with the same words as the next, a diff draws the gap from the middle of
 * one to the middle of the other. This slides it back to the start of its line, so that it costs one block.
 */
function slideGaps(pairs: Pair[], side: 0 | 1, { text, words, offsets }: Words): void {
  if (pairs.length === words.length) return;
  const place = (index: number): number => pairs[index]?.[side] ?? NaN;
  for (let next = 1; next < pairs.length; next++) {
    const gap = place(next) - place(next - 1) - 1;
    for (let first = next; gap && first > next - LONGEST_SLIDE; first--) {
      const above = place(first - 1);
      if (text.slice(offsets[above], offsets[above + 1]).includes('\n') || !first) {
        for (const [step, [source, answer]] of pairs.slice(first, next).entries()) {
          pairs[first + step] = side ? [source, answer + gap] : [source + gap, answer];
        }
        break;
      }
      if (words[above] !== words[above + gap]) break;
    }
  }
}

/** How often a stretch is searched again for words that are unique within it. Each round is linear. */
const ROUNDS = 6;

/** Indices of the same word in the source and in the answer. */
export type Pair = readonly [source: number, answer: number];

/**
 * Pairs up words that are equal in any case, in order. Words that occur once on each side are the anchors, as in a patience diff.
 * The work is bounded by the rounds, not by how much the texts differ.
 */
export function pairWords(source: readonly string[], answer: readonly string[]): Pair[] {
  const pairs: Pair[] = [];
  const areEqual = (at: number, answerAt: number): boolean =>
    source[at] === answer[answerAt] || source[at]?.toLowerCase() === answer[answerAt]?.toLowerCase();
  const lower = (word: string): string => word.toLowerCase();
  function pairBetween([from, answerFrom]: Pair, [end, answerEnd]: Pair, rounds: number): void {
    let [to, answerTo] = [end, answerEnd];
    const isOpen = (): boolean => from < to && answerFrom < answerTo;
    while (isOpen() && areEqual(from, answerFrom)) pairs.push([from++, answerFrom++]);
    while (isOpen() && areEqual(to - 1, answerTo - 1)) [to, answerTo] = [to - 1, answerTo - 1];
    if (isOpen()) {
      const left = source.slice(from, to).map(lower);
      const right = answer.slice(answerFrom, answerTo).map(lower);
      const unique = rounds ? longestRising(uniquePairs(left, right)) : [];
      let next: Pair = [from, answerFrom];
      for (const [leftIndex, rightIndex] of unique.length ? unique : nearestPairs(left, right)) {
        const anchor: Pair = [from + leftIndex, answerFrom + rightIndex];
        if (unique.length) pairBetween(next, anchor, rounds - 1);
        pairs.push(anchor);
        next = [anchor[0] + 1, anchor[1] + 1];
      }
      if (unique.length) pairBetween(next, [to, answerTo], rounds - 1);
    }
    while (to < end) pairs.push([to++, answerTo++]);
  }
  pairBetween([0, 0], [source.length, answer.length], ROUNDS);
  return pairs;
}

function uniquePairs(left: readonly string[], right: readonly string[]): Pair[] {
  const inRight = places(right);
  const pairs = [...places(left)]
    .map(([word, index]): Pair => [index, inRight.get(word) ?? -1])
    .filter((pair) => !pair.includes(-1));
  // Where two amounts were swapped, it is the words beside them that stayed.
  const worded = pairs.filter(([index]) => !/^\d/.test(left[index] ?? ''));
  return worded.length ? worded : pairs;
}

/** Each word's index, or -1 if it repeats. */
function places(words: readonly string[]): Map<string, number> {
  const found = new Map<string, number>();
  words.forEach((word, index) => found.set(word, found.has(word) ? -1 : index));
  return found;
}

interface Chain {
  readonly pair: Pair;
  readonly previous: Chain | undefined;
}

/** The most pairs that keep their order on both sides. */
function longestRising(pairs: readonly Pair[]): Pair[] {
  const chains: Chain[] = [];
  for (const pair of pairs) {
    const length = bisect(chains, (chain) => chain.pair[1] < pair[1]);
    chains[length] = { pair, previous: chains[length - 1] };
  }
  const longest: Pair[] = [];
  for (let chain = chains.at(-1); chain; chain = chain.previous) longest.push(chain.pair);
  return longest.reverse();
}

/** For text that repeats itself: after each difference, goes on from the nearest word that both sides have. */
function nearestPairs(left: readonly string[], right: readonly string[]): Pair[] {
  const pairs: Pair[] = [];
  const seenLeft = new Map<string | undefined, number>();
  const seenRight = new Map<string | undefined, number>();
  for (let at = 0, rightAt = 0; at < left.length || rightAt < right.length; at++, rightAt++) {
    if (at < left.length && !seenLeft.has(left[at])) seenLeft.set(left[at], at);
    if (rightAt < right.length && !seenRight.has(right[rightAt])) seenRight.set(right[rightAt], rightAt);
    const [inRight, inLeft] = [seenRight.get(left[at]), seenLeft.get(right[rightAt])];
    if (inRight !== undefined) rightAt = inRight;
    else if (inLeft !== undefined) at = inLeft;
    else continue;
    pairs.push([at, rightAt]);
    seenLeft.clear();
    seenRight.clear();
  }
  return pairs;
}
