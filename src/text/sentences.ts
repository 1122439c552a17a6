import { COMMAS, SENTENCE_ENDS, type Vocabulary } from '../languages/index.js';
import type { Range } from './types.js';

const ENDS_SENTENCE = new RegExp(`[${SENTENCE_ENDS}…][)）"”’»」*]{0,3}$`);
/** Intl.Segmenter would cut after "Dr." and not before a small letter, which is how phones are typed on. */
const SENTENCE_END = new RegExp(
  `(?:(?<!(?<!\\p{L})\\p{LC}|^\\d+|\\.)\\.|[!?])["”)]? +|(?![.!?])[${SENTENCE_ENDS}]+(?![${SENTENCE_ENDS}”）」])\\s*`,
  'gu',
);
const INNER_END = new RegExp(`[.!?] |(?![.!?])[${SENTENCE_ENDS}].`);
export const PARTING = new RegExp(`[${COMMAS};；]`);

export function endsSentence(text: string): boolean {
  return ENDS_SENTENCE.test(text.slice(-4));
}

/** Whether a sentence may end before a text does. */
export function hasInnerEnd(text: string): boolean {
  return INNER_END.test(text);
}

/** Whether a line leads into what follows it. */
export function endsInColon(text: string): boolean {
  return /(?:[:：]\**|:-)$/.test(text.slice(-4));
}

/** Where each sentence but the first starts. */
export function sentenceStarts(text: string, { abbreviations }: Vocabulary): number[] {
  return [...text.matchAll(SENTENCE_END)].flatMap(({ 0: end, index }) => {
    const isShortened = end[0] === '.' && abbreviations.ends(text.slice(Math.max(0, index - 12), index));
    return isShortened || index + end.length === text.length ? [] : index + end.length;
  });
}

/** The ranges from each start to the next, and from the last to `end`. */
export function rangesFrom(starts: readonly number[], end: number): Range[] {
  return starts.map((from, i) => ({ from, to: starts[i + 1] ?? end }));
}

/** The range without the comma or semicolon that parts it from the next. */
export function withoutComma(text: string, { from, to }: Range): Range {
  const own = text.slice(from, to).trimEnd();
  return { from, to: to < text.length && PARTING.test(own.slice(-1)) ? from + own.length - 1 : to };
}
