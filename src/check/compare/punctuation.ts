import { matchAt } from '../../text/words.js';
import { ADDRESS, EDGE, isCode, TEXT } from '../read/reading.js';
import { HAS_CJK, narrow } from './characters.js';
import type { Cursor } from './cursor.js';
import { numberAt } from './markers.js';
import { isCommand } from './seams.js';

const EDGE_MARKS = ',.:;';
const BOLD_LINE_END = /(?<=\n\*\*[^*\n]{1,100})(?:[:：]\*\*|\*\*[:：]?)[^\S\n]*\n/y;

/** Whether the last match ended a line that is all bold, and so a heading of sorts. */
export function endsBoldLine({ text, last }: Cursor): boolean {
  return matchAt(BOLD_LINE_END, text, last + 1) !== null;
}

/** A semicolon against words that have become code is part of that code. */
export function endsStatement(source: Cursor, answer: Cursor, at: number): boolean {
  return source.text[at] === ';' && isCode(answer.roles[answer.last]) && !isCode(source.roles[source.last]);
}

export function changesWidth(source: Cursor, answer: Cursor): boolean {
  const mark = narrow(source.character);
  if (mark !== narrow(answer.character) || answer.role !== TEXT || isCode(source.role)) return false;
  // Curly quotes are the wide form only in Chinese, and `1.5` is not `1。5`.
  if (`"'`.includes(mark))
    return HAS_CJK.test(source.text.slice(Math.max(0, source.at - 80), source.at + 80));
  return mark === ':' || !/\d.\d/.test(source.text.slice(source.at - 1, source.at + 2)) || !/[.,]/.test(mark);
}

/** What follows such a label, or a jumble of letters and digits. */
const SECRET =
  /(?:\b(?:pass(?:code|phrase)?|pwd?|pin|token|secret|key)(?: is|\s*[:：=])|(?:password|sandi|密码|口令)(?: is|(?: \w+)?\s*[:：=是])?)\s*[^\s:：]\S*$|\b[a-z]{2,}\d+[a-z\d]{2,}$/i;
/** How much of a line is read to tell a password or a command. */
const LINE_REACH = 200;

/** Whether a password or a command ends there, where a mark would be part of it. */
export function endsExactText({ text }: Cursor, at: number): boolean {
  const front = text.slice(Math.max(0, at - LINE_REACH), at).replace(/[^]*\n/, '');
  const endsLine = /^.?[^\S\n]*\n/.test(text.slice(at, at + LINE_REACH));
  if (text[at] === '.' && /\s$/.test(front)) return true;
  if (!/[!-~]$/.test(front) || /[^\0-~]/.test(text.charAt(at))) return false;
  return endsLine ? SECRET.test(front) || isCommand(front) : text[at] !== ',' && SECRET.test(front);
}

/** Whether the source has a mark there that may go at an edge. */
export function mayDropMark(source: Cursor, at: number): boolean {
  const { text, roles, markSkipped, lineBroken } = source;
  const mark = text.charAt(at);
  if (
    !mark ||
    !EDGE_MARKS.includes(narrow(mark)) ||
    markSkipped ||
    lineBroken ||
    isCode(roles[at]) ||
    roles[at] === ADDRESS ||
    endsExactText(source, at)
  )
    return false;
  // Not from inside `1,200`, `10:30`, `node.js` or `...`.
  return !/^(?:\d[,:：]\d|[^]\.[\w.]|\.\.)/.test(text.slice(at - 1, at + 2));
}

/** Whether the answer is at a mark that may come at an edge. */
export function mayAddMark(answer: Cursor, endsTitle: boolean): boolean {
  if (answer.role !== TEXT || answer.markSkipped || !EDGE_MARKS.includes(narrow(answer.character)))
    return false;
  return endsTitle || answer.roles.slice(answer.at, answer.nextShown(answer.at + 1)).includes(EDGE);
}

/** The number that starts the line, where the cursor is inside it. */
export function lineNumber({ text, at, role }: Cursor): { marker: string; end: number } | undefined {
  const digits = /\n[\s#>*]*(\d{0,3})$/.exec(text.slice(Math.max(0, at - 12), at))?.[1];
  if (digits === undefined || role !== TEXT) return;
  const start = at - digits.length;
  const number = numberAt(text, start);
  return number && start + number.length > at
    ? { marker: number.marker, end: start + number.length }
    : undefined;
}
