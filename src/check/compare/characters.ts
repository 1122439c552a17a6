import { COMMAS } from '../../languages/index.js';
import { mayBeCommand } from '../../text/commands.js';
import { CJK, UNSPACED } from '../../text/words.js';
import { isCode, type Role, type Token } from '../read/reading.js';
import type { Seam } from './seam.js';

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

const [WIDE, NARROW] = ['。“”‘’؛', `.""'';`];

/** The ASCII form of a punctuation mark. */
export function narrow(mark: string): string {
  if (mark.length !== 1 || mark <= '~') return mark;
  if (/[！-／：-＠［-｀｛-～]/.test(mark)) return mark.normalize('NFKC');
  return COMMAS.includes(mark) ? ',' : (NARROW[WIDE.indexOf(mark)] ?? mark);
}

/** A script that does not part its words with spaces. */
export const HAS_NO_SPACES = new RegExp(`[${CJK}${UNSPACED}]`);

/** Marks that show nothing, which chat apps and PDFs leave in a copy. A soft hyphen takes its line break along. */
export function withoutInvisibles(text: string): string {
  return text.replace(/[\u200b\u200e\u200f\u202a\u202c\u2060\u2068\u2069]|\u00ad\s*/g, '');
}

const NAMED: Partial<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** The character that an entity such as `&lt;` or `&#42;` stands for, where it is a common one. Else the text. */
function decodeEntity(text: string): string {
  if (!text.startsWith('&')) return text;
  const code = Number(text.slice(1, -1).replace(/^#(?=\d|x)/i, '0'));
  const isAscii = code > 32 && code < 127 && text[1] === '#';
  return isAscii ? String.fromCharCode(code) : (NAMED[text.slice(1, -1)] ?? text);
}

export function isWord({ text }: Token): boolean {
  return /^[\p{L}\p{N}]/u.test(text);
}

export function isStop({ text }: Token): boolean {
  return /^[,.:;!?…]$/.test(narrow(text));
}

/** What two tokens share if they may stand for each other. */
export function keyOf({ text }: Token): string {
  return narrow(decodeEntity(withoutInvisibles(text) || text)).toLowerCase();
}

/** The same characters in a role that they may take, an entity for its character, or a mark of prose in another width. */
export function isAlike({ source, lower, right: { typed, written } }: Seam): boolean {
  if (typed.text === written.text) return mayBecome(typed.role, written.role);
  if (isCode(typed.role) || !mayBecome(typed.role, written.role === 'hidden' ? 'text' : written.role))
    return false;
  const [before, after] = [typed, written].map(({ text, role }) =>
    role === 'hidden' ? decodeEntity(text) : text,
  );
  if (before === after || withoutInvisibles(typed.text) === written.text) return true;
  if (typed.role === 'literal' || written.role !== 'text' || narrow(typed.text) !== narrow(written.text))
    return false;
  if (mayBeCommand(source.wordsOn(lower))) return false;
  // Marks have a wide form only beside a script that has one, and `1.5` is not `1。5`.
  return HAS_NO_SPACES.test(source.slice(typed, 80)) && !/\d[.,]\d/.test(source.slice(typed, 1));
}
