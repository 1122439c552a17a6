import type { ScriptName } from './types.js';

/** How a script makes words. All are parts of patterns; ranges compile much faster than `\p{…}` does. */
export interface Script {
  readonly letters: string;
  /** What parts the words of a phrase. A script that has no spaces has no word boundaries either. */
  readonly space?: string;
  /** What may be written against a word that is at least `stem` letters long. */
  readonly prefix?: string;
  readonly suffix?: string;
  /** The fewest letters that take an affix, or one of a language's own endings. */
  readonly stem: number;
}

export const SCRIPTS: Readonly<Record<ScriptName, Script>> = {
  latin: { letters: 'a-zà-öø-ɏḀ-ỿ', space: '[\\s-]', stem: 3 },
  han: { letters: '々ぁ-ゖァ-ヺ一-鿿', stem: 1 },
  hangul: { letters: '가-힣\u1100-\u11ff', space: '\\s?', suffix: '들?[은는이가을를도에의]?', stem: 2 },
  cyrillic: { letters: 'а-ӿ', space: '[\\s-]', stem: 3 },
  arabic: { letters: 'ء-ٟٮ-ۓ', space: '\\s', prefix: '[وف]?(?:ب?ال|لل)?', suffix: '[ً-ْ]?', stem: 3 },
};
