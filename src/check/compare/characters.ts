import { CJK, LETTER } from '../../text/words.js';
import {
  ADDRESS,
  ADDRESS_TAIL,
  CODE_BLOCK,
  CODE_SPAN,
  FIXED,
  HIDDEN,
  LITERAL,
  MARKUP,
  RAW,
  TEXT,
} from '../read/reading.js';

const CODE = CODE_SPAN + CODE_BLOCK;
const LINKED = ADDRESS + ADDRESS_TAIL;

/** What a character of each role in the source may be in the answer. RAW is checked apart. */
const MAY_BECOME: Partial<Record<string, string>> = {
  [TEXT]: TEXT,
  [MARKUP]: TEXT,
  [HIDDEN]: TEXT + LINKED + HIDDEN + FIXED + MARKUP,
  [FIXED]: HIDDEN + FIXED,
  [CODE_SPAN]: TEXT,
  [CODE_BLOCK]: TEXT,
  [ADDRESS]: LINKED,
  [ADDRESS_TAIL]: TEXT + LINKED + MARKUP,
};

export function mayBecome(role: string, answerRole: string): boolean {
  if (role === LITERAL) return (CODE + TEXT + LINKED).includes(answerRole);
  return (CODE + RAW + (MAY_BECOME[role] ?? '')).includes(answerRole);
}

const FULL_WIDTH_OFFSET = 0xfee0;
const NARROW: Partial<Record<string, string>> = {
  '。': '.',
  '、': ',',
  '“': '"',
  '”': '"',
  '‘': "'",
  '’': "'",
};

/** The ASCII form of a punctuation mark. */
export function narrow(character: string): string {
  if (!/[！-／：-＠［-｀｛-～]/.test(character)) return NARROW[character] ?? character;
  return String.fromCharCode(character.charCodeAt(0) - FULL_WIDTH_OFFSET);
}

export const HAS_CJK = new RegExp(`[${CJK}]`);

const ANY_LETTER = `(?:${LETTER})`;
/** What stands before and after a place where a space would split a word, a number, its sign, or an emoji. */
const SPLITS = [
  [ANY_LETTER, `['’_]?${ANY_LETTER}`],
  [`${ANY_LETTER}['’_]`, ANY_LETTER],
  ['\\d', '[.,:]\\d'],
  ['\\d[.,:]', '\\d'],
  ['[^\\w.][-+−–.]', '\\d'],
  ['\\s-', ANY_LETTER],
  ['', '[\\p{M}\\u200d\\p{Emoji_Modifier}]'],
  ['\\u200d', ''],
] as const;
const SPLIT = new RegExp(SPLITS.map(([before, after]) => `(?<=${before})(?=${after})`).join('|'), 'uy');

/** Whether a space between these two texts would change what they say. */
export function spaceMatters(left: string, right: string): boolean {
  SPLIT.lastIndex = left.length;
  return SPLIT.test(left + right);
}

const NAMED: Partial<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** The character that an entity such as `&lt;` or `&#42;` stands for, where it is one of the common ones. */
export function decodeEntity(entity: string): string | undefined {
  const code = Number(entity.slice(1, -1).replace(/^#(?=\d|x)/i, '0'));
  return code > 32 && code < 127 && entity[1] === '#'
    ? String.fromCharCode(code)
    : NAMED[entity.slice(1, -1)];
}
