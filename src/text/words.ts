import { surplusOf } from './collections.js';

/** For a character class: Chinese and Japanese, which are written without spaces, and their punctuation. */
export const CJK = '\\u2e80-\\u9fff\\uf900-\\ufaff\\uff00-\\uffef';
/** For a character class: Thai, Lao, Burmese and Khmer, which have no spaces either. */
export const UNSPACED = '\\u0e00-\\u0eff\\u1000-\\u109f\\u1780-\\u17ff';

/** A letter, a digit or an accent of a script that parts its words with spaces. */
export const LETTER = `[^\\P{L}${CJK}]|\\p{Nd}|[^\\P{M}\\ufe0f\\u20e3]`;

/** Korean writes its small words against the word before, so each syllable is taken alone. */
const PART = `(?:[a-zA-Z\\d]+|(?![\\0-~${UNSPACED}\\uac00-\\ud7af])(?:${LETTER}))+`;
/** For the flag `u`: a word with any soft hyphens in it, or one letter of a script without spaces. */
export const WORD = `${PART}(?:(?:\\u00ad(?:[^\\S\\n]*\\n[^\\S\\n]*)?|[\\u200b\\u2060])${PART})*|\\p{L}`;
/** A row of dashes stands for any divider. */
const WORDS = new RegExp(`${WORD}|^ {0,3}[-_*=—─━═]{3,}$`, 'gmu');

export interface Words {
  readonly text: string;
  readonly words: readonly string[];
  readonly offsets: readonly number[];
}

export function splitWords(text: string, isWanted?: (word: string, at: number) => boolean): Words {
  const words: string[] = [];
  const offsets: number[] = [];
  for (const { 0: found, index } of text.matchAll(WORDS)) {
    const word = '-_*=—─━═ '.includes(found.charAt(0)) ? '---' : found;
    if (isWanted?.(word, index) === false) continue;
    words.push(word);
    offsets.push(index);
  }
  return { text, words, offsets };
}

/** Whether two words differ as by a slip of the fingers: in an accent, or a letter or two after the first. */
export function isTypo(one: string, other: string): boolean {
  if (Math.abs(one.length - other.length) > 2 || /\d/.test(one + other)) return false;
  const [typed = [], meant = []] = [one, other].map(
    (word) => word.toLowerCase().normalize('NFD').match(/\P{M}/gu) ?? [],
  );
  const [lost, gained] = [surplusOf(typed, meant).length, surplusOf(meant, typed).length];
  const shortest = Math.min(typed.length, meant.length);
  if (!lost && !gained) return shortest > 0;
  return typed[0] === meant[0] && shortest > 1 && Math.max(lost, gained) <= (shortest > 5 ? 2 : 1);
}

/** Any match of a sticky pattern that starts exactly there. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}
