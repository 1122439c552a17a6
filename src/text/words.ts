/** For a character class: scripts written without spaces, and their punctuation. */
export const CJK = '\\u2e80-\\u9fff\\uf900-\\ufaff\\uff00-\\uffef';

/** A letter, a digit or an accent of a script that parts its words with spaces. */
export const LETTER = `[^\\P{L}${CJK}]|\\p{Nd}|[^\\P{M}\\ufe0f\\u20e3]`;

/** A word, a Chinese character, or a row of dashes, which stands for any divider. */
const WORD = new RegExp(`(?:${LETTER})+|\\p{L}|^ {0,3}[-_*=—─━═]{3,}$`, 'gmu');

export interface Words {
  readonly words: readonly string[];
  readonly offsets: readonly number[];
}

export function splitWords(text: string): Words {
  const words: string[] = [];
  const offsets: number[] = [];
  for (const { 0: word, index } of text.matchAll(WORD)) {
    words.push(/^[-_*=—─━═ ]/.test(word) ? '---' : word);
    offsets.push(index);
  }
  return { words, offsets };
}

/** Any match of a sticky pattern that starts exactly there. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}
