import type { Range } from '../../text/types.js';
import { CJK, splitWords } from '../../text/words.js';
import { pairWords, type Pair } from '../align/overlap.js';
import type { Rendering } from '../read/markdown.js';
import { MARKER, type Reading } from '../read/reading.js';
import type { Walk } from './walk.js';

/** A stretch of the source, and what the answer has in its place. */
export interface Difference {
  before: Range;
  after: Range;
}

/** How far a difference is widened to show its whole word, number or address. */
const REACH = 200;
const WORD_PART = new RegExp(`[^\\s${CJK}]`);

/** Runs the walk to its end. After each difference it goes on from the next word that both texts have. */
export function findDifferences(walk: Walk, source: Reading, answer: Rendering): Difference[] {
  const differences: Difference[] = [];
  let anchors: Iterator<Pair, undefined> | undefined;
  while (!walk.run()) {
    anchors ??= sharedWords(source, answer).values();
    const { at, last } = walk.source;
    const { at: answerAt, last: answerLast } = walk.answer;
    // The walk may have matched the first letters of two different words.
    const isInWord = (last && inWord(source, last + 1)) || (answerLast && inWord(answer, answerLast + 1));
    const from = isInWord ? wordStart(source, last + 1) : at;
    const answerFrom = isInWord ? wordStart(answer, answerLast + 1) : answerAt;
    const isAhead = ([place, answerPlace]: Pair): boolean =>
      place >= from && answerPlace >= answerFrom && (place > at || answerPlace > answerAt);
    let anchor = anchors.next().value;
    while (anchor && !isAhead(anchor)) anchor = anchors.next().value;
    const [to, answerTo] = anchor ?? [source.text.length, answer.text.length];
    const before = { from, to };
    const after = { from: answerFrom, to: answerTo };
    if (inWord(source, to) || inWord(answer, answerTo)) {
      before.to = wordEnd(source, to);
      after.to = wordEnd(answer, answerTo);
    }
    const previous = differences.at(-1);
    if (previous && previous.before.to >= before.from && previous.after.to >= after.from) {
      previous.before = { ...previous.before, to: Math.max(previous.before.to, before.to) };
      previous.after = { ...previous.after, to: Math.max(previous.after.to, after.to) };
    } else differences.push({ before, after });
    walk.restart(to, answerTo);
  }
  return differences;
}

function sharedWords(source: Reading, answer: Reading): Pair[] {
  const [before, after] = [splitWords(source.text), splitWords(answer.text)];
  return pairWords(before.words, after.words)
    .map(([index, answerIndex]) => [before.offsets[index] ?? 0, after.offsets[answerIndex] ?? 0] as const)
    .filter(([, at]) => answer.roles[at] !== MARKER);
}

function inWord({ text }: Reading, at: number): boolean {
  return WORD_PART.test(text.charAt(at - 1)) && WORD_PART.test(text.charAt(at));
}

function wordStart({ text }: Reading, at: number): number {
  let start = at;
  while (start > at - REACH && WORD_PART.test(text.charAt(start - 1))) start--;
  return start;
}

function wordEnd({ text }: Reading, at: number): number {
  let end = at;
  while (end < at + REACH && WORD_PART.test(text.charAt(end))) end++;
  return end;
}
