import { COMMAS } from '../../languages/index.js';
import { CJK, UNSPACED } from '../../text/words.js';
import type { Role } from '../read/reading.js';

/** What a character of each role in the source may be in the answer. Any but code may be HTML, which is checked apart. */
const MAY_BECOME: Record<Role, readonly Role[]> = {
  text: ['text', 'span', 'code', 'raw'],
  literal: ['text', 'span', 'code', 'address', 'tail'],
  marker: ['text', 'span', 'code', 'raw', 'fixed'],
  markup: ['text', 'span', 'code', 'raw'],
  hidden: ['text', 'span', 'code', 'raw', 'address', 'tail', 'hidden', 'fixed', 'markup'],
  fixed: ['fixed', 'hidden', 'span', 'code', 'raw'],
  address: ['address', 'tail', 'span', 'code', 'raw'],
  tail: ['text', 'address', 'tail', 'span', 'code', 'raw', 'markup'],
  span: ['span', 'code'],
  code: ['code'],
  kept: ['kept', 'code'],
  maths: ['maths', 'fixed', 'code'],
  syntax: [],
  raw: [],
};

export function mayBecome(typed: Role, written: Role): boolean {
  return MAY_BECOME[typed].includes(written);
}

const FULL_WIDTH_OFFSET = 0xfee0;
const NARROW: Partial<Record<string, string>> = {
  '。': '.',
  '“': '"',
  '”': '"',
  '‘': "'",
  '’': "'",
  '؛': ';',
};

/** The ASCII form of a punctuation mark. */
export function narrow(mark: string): string {
  if (mark.length !== 1 || mark <= '~') return mark;
  if (/[！-／：-＠［-｀｛-～]/.test(mark)) return String.fromCharCode(mark.charCodeAt(0) - FULL_WIDTH_OFFSET);
  return COMMAS.includes(mark) ? ',' : (NARROW[mark] ?? mark);
}

/** A script that does not part its words with spaces. */
export const HAS_NO_SPACES = new RegExp(`[${CJK}${UNSPACED}]`);

/** Marks that show nothing, which chat apps and PDFs leave in a copy. A soft hyphen takes its line break along. */
export function withoutInvisibles(text: string): string {
  return text.replace(/[\u200b\u200e\u200f\u202a\u202c\u2060\u2068\u2069]|\u00ad\s*/g, '');
}

const NAMED: Partial<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** The character that an entity such as `&lt;` or `&#42;` stands for, where it is a common one. Else the text. */
export function decodeEntity(text: string): string {
  if (!text.startsWith('&')) return text;
  const code = Number(text.slice(1, -1).replace(/^#(?=\d|x)/i, '0'));
  const isAscii = code > 32 && code < 127 && text[1] === '#';
  return isAscii ? String.fromCharCode(code) : (NAMED[text.slice(1, -1)] ?? text);
}
