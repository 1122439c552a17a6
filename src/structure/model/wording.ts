import { LINKING_WORDS, TALKING_CHARACTERS, TALKING_WORDS } from './words.js';

/** What one pass over the characters of a line counts. This is the formatter's hottest loop, hence no patterns. */
export interface Wording {
  /** Small words, the linking ones at half weight. */
  readonly talk: number;
  /** The longest run of ordinary words. A Chinese character counts as one. */
  readonly longestRun: number;
  /** Characters that prose seldom has. */
  readonly signs: number;
  readonly digits: number;
  readonly startsOnLink: boolean;
}

const [SPACE, LOWER_CASE_BIT, A, Z] = [32, 32, 97, 122];
const SIGNS = new Set(Array.from('=_{}[]<>|\\$;"', (char) => char.charCodeAt(0)));
const PAUSES = new Set(Array.from(",.:'’", (char) => char.charCodeAt(0)));

function extend(hash: number, code: number): number {
  return (hash * 31 + code) & 0xfffffff;
}

function hashOf(word: string): number {
  return Array.from(word, (char) => char.charCodeAt(0)).reduce(extend, 0);
}

const WEIGHTS = new Map([
  ...[...LINKING_WORDS].map((word) => [hashOf(word), 0.5] as const),
  ...TALKING_WORDS.map((word) => [hashOf(word), 1] as const),
  ...Array.from(TALKING_CHARACTERS, (char) => [hashOf(char), 0.7] as const),
]);

export function wordingOf(text: string): Wording {
  let talk = 0;
  let run = 0;
  let longestRun = 0;
  let signs = 0;
  let digits = 0;
  let hash = 0;
  let isOrdinary = true;
  let startsOnLink: boolean | undefined;
  for (let i = 0; i <= text.length; i++) {
    const code = i < text.length ? text.charCodeAt(i) : SPACE;
    const letter = code | LOWER_CASE_BIT;
    const isHan = code >= 0x4e00 && code <= 0x9fff;
    if (letter >= A && letter <= Z) hash = extend(hash, letter);
    else if (code === SPACE || isHan) {
      const weight = WEIGHTS.get(isHan ? code : hash) ?? 0;
      talk += weight;
      startsOnLink ??= weight === 0.5;
      run = isOrdinary && (hash || isHan) ? run + 1 : 0;
      longestRun = Math.max(run, longestRun);
      hash = 0;
      isOrdinary = true;
    } else {
      const next = text.charCodeAt(i + 1) | LOWER_CASE_BIT;
      // As in "a.b", "f(x" and "a/b".
      const isInsideName = hash > 0 && next >= A && next <= Z && (code === 46 || code === 40 || code === 47);
      if (code >= 48 && code <= 57) digits++;
      else if (isInsideName || SIGNS.has(code)) signs++;
      isOrdinary &&= !isInsideName && PAUSES.has(code);
    }
  }
  return { talk, longestRun, signs, digits, startsOnLink: startsOnLink === true };
}
