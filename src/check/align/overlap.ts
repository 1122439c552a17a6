import { pairWords, splitWords, type Pair, type Words } from './words.js';

/** So many words in a row count as a match wherever they have moved to. */
const PHRASE = 4;
const LONGEST_SLIDE = 30;

/** The words that a source and an answer share. */
export interface Overlap {
  readonly source: Words;
  readonly answer: Words;
  readonly pairs: readonly Pair[];
}

export function findOverlap(sourceText: string, answerText: string): Overlap {
  const [source, answer] = [splitWords(sourceText), splitWords(answerText)];
  const pairs = pairWords(source.words, answer.words);
  slideGaps(pairs, 0, source, sourceText);
  slideGaps(pairs, 1, answer, answerText);
  return { source, answer, pairs };
}

/**
 * Where a dropped or added line starts with the same words as the next, a diff draws the gap from the middle of
 * one to the middle of the other. This slides it back to the start of its line, so that it costs one block.
 */
function slideGaps(pairs: Pair[], side: 0 | 1, { words, offsets }: Words, text: string): void {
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

/** Whether the answer has under half of the source's letters and digits. */
export function isUnrelated({ source: { words }, answer, pairs }: Overlap): boolean {
  const weigh = (some: readonly string[]): number =>
    some.reduce((sum, word) => sum + (word === '---' ? 0 : word.length), 0);
  const half = weigh(words) / 2;
  const matched = new Set(pairs.map(([index]) => index));
  const isEnough = (): boolean => weigh(words.filter((_, index) => matched.has(index))) >= half;
  if (isEnough()) return false;

  const phraseAt = (some: readonly string[], index: number): string =>
    some.slice(index, index + PHRASE).join();
  const phrases = new Set(answer.words.map((_, index) => phraseAt(answer.words, index)));
  words.forEach((_, index) => {
    if (phrases.has(phraseAt(words, index)))
      for (let step = 0; step < PHRASE; step++) matched.add(index + step);
  });
  return weigh(answer.words) < half || !isEnough();
}
