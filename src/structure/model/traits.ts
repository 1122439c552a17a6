import type { Vocabulary } from '../../languages/index.js';
import { readField } from '../../text/fields.js';
import { widthOf } from '../../text/lines.js';

/** What one text shows by itself. */
export interface Traits {
  readonly width: number;
  /** Its words in lower case, its Chinese characters and its signs. Each number is `0`. */
  readonly tokens: readonly string[];
  /** The places of its first and last characters among `STARTS` and `ENDINGS`. */
  readonly start: number;
  readonly ending: number;
  /** 1 for Title Case, 2 for CAPITALS. */
  readonly letterCase: number;
  /** 1 for a comma inside, 2 for a sentence's end. */
  readonly pauses: number;
  /** How many of its words are the small ones that talk has and headings lack. */
  readonly talk: number;
  /** The longest run of ordinary words. */
  readonly wordRun: number;
  /** The shares of its characters that are digits, Chinese or Japanese, and signs that prose seldom has. */
  readonly digits: number;
  readonly chinese: number;
  readonly signs: number;
  /** 1 for `key: value`, and from 2 the place among `SEPARATORS`. */
  readonly separator: number;
  /** Opening brackets less closing ones. */
  readonly unclosed: number;
}

const STARTS = [
  /^https?:|^www\./,
  /^\p{Ll}/u,
  /^\p{Lu}/u,
  /^\d+(?:\.\d+)+\.?(?: |\p{sc=Han})/u,
  /^\d/,
  /^[\p{L}《“]/u,
  /^[(（]/,
  /^\p{Extended_Pictographic}/u,
  /^["'‘]/,
  /^[-*+>=–—→]/,
];
const ENDINGS = [
  /\.\.\.$|…$/,
  /[.。][)）"”*]*$/,
  /[!！][)）"”*]*$/,
  /[?？؟]$/,
  /[:：]\**$/,
  /[,，、،]$/,
  /[;；]$/,
  /[{}[\](\\>]$/,
  /[)）]$/,
  /\d$/,
  /[a-z]-$/,
  /\p{L}$/u,
];
const SEPARATORS = [/\t| {3}/, / [-–—]{1,2} |——/, /[-=]>|→/, / = /, / \| /, /\S {2}\S/, /\S=\S/, /\S:\S/];

const TOKEN = /[\p{sc=Han}\p{sc=Hira}]|[^\P{L}\p{sc=Han}\p{sc=Hira}]+|\d+|\S/gu;
const ORDINARY_WORDS = /(?:(?<!\S)[^\P{L}\p{sc=Han}]+(?:['’]\p{L}+)?[,.:]?(?: |$)|\p{sc=Han})+/gu;
const SIGN = /[=_{}[\]<>|\\$;"*^&]|[a-z][.(/][a-z]/gi;
/** The middle of a long line tells nothing new. */
const [HEAD, TAIL] = [100, 20];

/** How many of the rising `limits` the value reaches. */
export function bucket(value: number, limits: readonly number[]): number {
  const index = limits.findIndex((limit) => value < limit);
  return index < 0 ? limits.length : index;
}

/** One number for each combination of answers. */
export function combined(...answers: readonly boolean[]): number {
  return answers.reduce((sum, answer, place) => sum + (Number(answer) << place), 0);
}

/** The place, from 1, of the first pattern that the text matches, or 0. */
export function placeAmong(patterns: readonly RegExp[], text: string): number {
  return patterns.findIndex((pattern) => pattern.test(text)) + 1;
}

function letterCaseOf(text: string): number {
  if (!/^\p{Lu}/u.test(text)) return 0;
  if (!/[\p{Ll}\p{sc=Han}]/u.test(text)) return 2;
  return Number(text.includes(' ') && !/ \p{Ll}{4}/u.test(text));
}

function separatorOf(text: string): number {
  if (readField(text)) return 1;
  const place = placeAmong(SEPARATORS, text);
  return place ? place + 1 : 0;
}

/** `smallWords` finds all the linking and talking words of the note's languages. */
export function traitsOf(typed: string, { linking }: Vocabulary, smallWords: RegExp): Traits {
  const whole = typed.normalize();
  const text = whole.length > HEAD + TAIL ? whole.slice(0, HEAD) + whole.slice(-TAIL) : whole;
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const tokens = text.toLowerCase().replace(/\d+/g, '0').match(TOKEN) ?? [];
  const runs = text.match(ORDINARY_WORDS) ?? [];
  return {
    width: widthOf(whole),
    tokens,
    start: !/^\p{Lu}/u.test(text) && linking.starts(text) ? STARTS.length + 1 : placeAmong(STARTS, text),
    ending: linking.ends(text.slice(-12)) ? ENDINGS.length + 1 : placeAmong(ENDINGS, text.slice(-8)),
    letterCase: letterCaseOf(text),
    pauses: /[.?!] [A-Z]|[。？！]./.test(text) ? 2 : Number(/[,،] |[，、]./.test(text)),
    talk: count(smallWords),
    wordRun: Math.max(0, ...runs.map((run) => run.match(/\p{sc=Han}| |$/gu)?.length ?? 0)),
    digits: count(/\d/g) / (text.length || 1),
    chinese: count(/[\u3040-\u9fff]/g) / (text.length || 1),
    signs: count(SIGN) / (text.length + 8),
    separator: separatorOf(text),
    unclosed: count(/[(（{“]/g) - count(/[)）}”]/g),
  };
}
