import { widthOf } from '../../text/lines.js';
import { readField } from '../rules/fields.js';
import { wordingOf } from './wording.js';
import * as words from './words.js';

/** What the taggers know of one text. All but `width` are small whole numbers. */
export interface Traits {
  readonly width: number;
  readonly start: number;
  readonly ending: number;
  /** 1 for Title Case, 2 for CAPITALS. */
  readonly letterCase: number;
  /** 1 for a comma inside, 2 for a sentence's end. */
  readonly pauses: number;
  /** How much of it is small words. */
  readonly talk: number;
  /** The longest run of ordinary words. */
  readonly wordRun: number;
  /** How much of it is signs that prose seldom has. */
  readonly signs: number;
  readonly hasDigit: number;
  readonly isField: number;
}

export const Start = { lower: 0, upper: 1, digit: 2, han: 3, link: 4, linkingWord: 5, other: 6 } as const;
export const Ending = {
  word: 0,
  stop: 1,
  question: 2,
  colon: 3,
  comma: 4,
  linkingWord: 5,
  code: 6,
  other: 7,
} as const;

/** The rest of a long line tells nothing new. */
const SAMPLE = 72;

/** How many of the rising `limits` the value reaches. */
export function bucket(value: number, limits: readonly number[]): number {
  let index = 0;
  while (index < limits.length && value >= (limits[index] as number)) index++;
  return index;
}

/** The share of the items that pass a test. */
export function shareOf<Item>(items: readonly Item[], test: (item: Item, index: number) => unknown): number {
  let count = 0;
  for (let i = 0; i < items.length; i++) if (test(items[i] as Item, i)) count++;
  return count && count / items.length;
}

function startOf(sample: string, startsOnLink: boolean): number {
  const char = sample.charAt(0);
  if (char >= 'a' && char <= 'z')
    return startsOnLink ? Start.linkingWord : sample.startsWith('http') ? Start.link : Start.lower;
  if (char >= 'A' && char <= 'Z') return Start.upper;
  if (char >= '0' && char <= '9') return Start.digit;
  return /[\u4e00-\u9fff《“]/.test(char)
    ? Start.han
    : char === char.toLowerCase()
      ? Start.other
      : Start.upper;
}

function endingOf(text: string): number {
  const tail = text.slice(-8);
  if (/[.。!！…][)）"”*]*$/.test(tail)) return Ending.stop;
  const char = tail.slice(-1);
  if (words.LINKING_WORDS.has(tail.slice(tail.lastIndexOf(' ') + 1)) || words.CHINESE_LINKS.includes(char))
    return Ending.linkingWord;
  if (/\p{L}/u.test(char)) return Ending.word;
  if (/[:：]\**$/.test(tail)) return Ending.colon;
  if (',，、；'.includes(char)) return Ending.comma;
  return '?？'.includes(char) ? Ending.question : ';{}[](\\>'.includes(char) ? Ending.code : Ending.other;
}

function traitsOf(text: string): Traits {
  const sample = text.slice(0, SAMPLE);
  const { talk, longestRun, signs, digits, startsOnLink } = wordingOf(sample);
  const start = startOf(sample, startsOnLink);
  return {
    width: widthOf(text),
    start,
    ending: endingOf(text),
    letterCase:
      start !== Start.upper
        ? 0
        : !/[a-z\u4e00-\u9fff]/.test(sample)
          ? 2
          : Number(sample.includes(' ') && !/ [a-z]{4}/.test(sample)),
    pauses: /[.?!] [A-Z]|[。？！]./.test(sample) ? 2 : Number(/, |，./.test(sample)),
    talk: bucket(talk, [0.5, 1, 2, 3]),
    wordRun: bucket(longestRun, [2, 4, 6]),
    signs: bucket(signs / (sample.length + 8), [0.005, 0.03, 0.06, 0.12]),
    hasDigit: Number(digits > 0),
    isField: Number(readField(sample) !== undefined),
  };
}

/** Gives a text's traits, and remembers them: every tagger, in every pass, asks about the same lines. */
export type Describe = (text: string) => Traits;

export function describer(): Describe {
  const known = new Map<string, Traits>();
  return (text) => {
    let traits = known.get(text);
    if (!traits) known.set(text, (traits = traitsOf(text)));
    return traits;
  };
}
