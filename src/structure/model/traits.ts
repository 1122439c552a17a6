import { widthOf } from '../lines.js';
import * as words from './words.js';

/** What the taggers know of one text. All but `width` are small whole numbers. */
export interface Traits {
  readonly width: number;
  readonly size: number;
  readonly start: number;
  readonly ending: number;
  /** 1 for Title Case, 2 for CAPITALS. */
  readonly letterCase: number;
  /** 1 for a comma inside, 2 for a sentence's end. */
  readonly pauses: number;
  /** How much of it is small words. */
  readonly talk: number;
  /** How much of it is signs that prose seldom has. */
  readonly signs: number;
  readonly hasDigit: number;
  /** The longest run of ordinary words. */
  readonly wordRun: number;
}

export const Start = {
  lower: 0,
  upper: 1,
  digit: 2,
  han: 3,
  link: 4,
  linkingWord: 5,
  emoji: 6,
  other: 7,
} as const;
export const Ending = {
  word: 0,
  stop: 1,
  question: 2,
  colon: 3,
  comma: 4,
  linkingWord: 5,
  code: 6,
  bracket: 7,
  digit: 8,
  other: 9,
} as const;

const SIZES = [6, 12, 20, 30, 44, 60, 82, 140];
/** The middle of a long paragraph tells nothing new. */
const SAMPLE = 100;

/** How many of the rising `limits` the value reaches. */
export function bucket(value: number, limits: readonly number[]): number {
  let index = 0;
  while (value >= (limits[index] ?? Infinity)) index++;
  return index;
}

function startOf(text: string, firstWord: string): number {
  if (/^[a-z]/.test(text)) {
    if (/^(?:https?:|www\.)/.test(text)) return Start.link;
    return words.LINKING_WORDS.has(firstWord) ? Start.linkingWord : Start.lower;
  }
  if (/^\p{Lu}/u.test(text)) return Start.upper;
  if (/^[\u4e00-\u9fff《“]/.test(text)) return Start.han;
  if (/^[\d½¼¾]/.test(text)) return Start.digit;
  return /^\p{Extended_Pictographic}/u.test(text) ? Start.emoji : Start.other;
}

function endingOf(text: string, lastWord: string): number {
  const tail = text.slice(-3);
  if (words.LINKING_WORDS.has(lastWord) || words.CHINESE_LINK.test(tail)) return Ending.linkingWord;
  if (/\p{L}$/u.test(tail)) return Ending.word;
  if (/[.。!！…][)）"”*]*$/.test(tail)) return Ending.stop;
  if (/[:：]\**$/.test(tail)) return Ending.colon;
  if (/[,，、；]$/.test(tail)) return Ending.comma;
  if (/[?？]$/.test(tail)) return Ending.question;
  if (/\d$/.test(tail)) return Ending.digit;
  return /[)）]$/.test(tail) ? Ending.bracket : /[;{}[\](\\>]$/.test(tail) ? Ending.code : Ending.other;
}

export function traitsOf(text: string): Traits {
  const sample = text.slice(0, SAMPLE);
  const tokens = sample.split(' ');
  let talk = (sample.match(words.CHINESE_TALK)?.length ?? 0) / 1.5;
  let plainWords = 0;
  let run = 0;
  let longestRun = 0;
  for (const token of tokens) {
    const word = token.toLowerCase();
    run = /^[a-z][a-z'’]*[,.:]?$/.test(word) ? run + 1 : 0;
    longestRun = Math.max(run, longestRun);
    if (words.TALKING_WORDS.has(word)) talk++;
    else if (words.LINKING_WORDS.has(word)) talk += 0.5;
    else if (token.charCodeAt(0) >= 97) plainWords++;
  }
  const width = widthOf(text);
  const start = startOf(sample, tokens[0] ?? '');
  const isTitleCase = start === Start.upper && tokens.length > 1 && !plainWords;
  const signs = sample.match(/[=_{}[\]<>|\\$;"]|\w[.(/]\w|\(\)| --?\w/g)?.length ?? 0;
  return {
    width,
    size: bucket(width, SIZES),
    start,
    ending: endingOf(text, text.slice(text.lastIndexOf(' ') + 1)),
    letterCase: /^[^a-z\u4e00-\u9fff]+$/.test(sample) && /[A-Z]{3}/.test(sample) ? 2 : Number(isTitleCase),
    pauses: /[a-z)][.?!] \S|[。？！]./.test(sample) ? 2 : Number(/, |，./.test(sample)),
    talk: bucket(talk, [0.5, 1, 2, 3.5]),
    signs: bucket(signs / (sample.length + 8), [0.005, 0.03, 0.06, 0.12]),
    hasDigit: Number(/\d/.test(sample)),
    wordRun: /[\u4e00-\u9fff]{6}/.test(sample) ? 3 : bucket(longestRun, [2, 4, 6]),
  };
}

/** `traitsOf` with a memory, since every tagger, and every pass over a text, asks about the same lines. */
export type Describe = (text: string) => Traits;

export function describer(): Describe {
  const known = new Map<string, Traits>();
  return (text) => {
    const traits = known.get(text) ?? traitsOf(text);
    known.set(text, traits);
    return traits;
  };
}

/** The share of the items that pass a test. */
export function shareOf<Item>(items: readonly Item[], test: (item: Item, index: number) => boolean): number {
  return items.filter(test).length / (items.length || 1);
}
