import type { Segment } from '../rows.js';
import { looksLikeCode } from '../model/code-cues.js';
import { isPlain, type Row } from '../rows.js';

const DATE = String.raw`(?:\d{1,4}[-/.年]\d{1,2}(?:[-/.月]\d{1,4}日?)?|Today at|Yesterday at|[今昨]天)`;
const CLOCK = String.raw`(?:[上下]午 ?)?\d{1,2}[:.]\d\d(?:[:.]\d\d)?(?:\s?[AaPp][Mm])?`;
const TIME = `(?:${DATE},? )?${CLOCK}(?:, ${DATE})?`;
const NAME = String.raw`[\p{L}~+@][^\s:：[\]，。]{0,19}?(?: [^\s:：[\]，。—]{1,14}?){0,3}?`;

/** Each gives a name, and whatever stands before and after it. The first that fits a line wins. */
const FORMS = [
  String.raw`^\[(?<before>${TIME})\] ?(?<name>${NAME})(?:[:：] ?(?<words>.*))?$`,
  String.raw`^(?<before>${TIME}(?: -)?) (?<name>${NAME})(?:: |：)(?<words>.*)$`,
  String.raw`^(?<name>${NAME})(?:,? +[[(](?<time>${TIME})[\])][:：]?| +(?<after>(?:— )?${TIME})[:：]?)(?: +(?<words>.*))?$`,
  String.raw`^(?<name>${NAME}) ?(?::(?: +|$)|：)(?<words>.*)$`,
].map((form) => new RegExp(form, 'u'));
const TIME_ALONE = new RegExp(`^${TIME}$`);
const UNTIMED = FORMS.length - 1;

/** What starts a timetable's or a log's line, or labels a question, and is nobody's name. */
const NOT_A_NAME =
  /^(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\b|senin|selasa|rabu|kamis|jumat|sabtu|minggu|周.|星期.|info$|warn|error|debug|[qa问答]$)/i;
/** The most lines that one message may have. */
const LONGEST_MESSAGE = 6;

interface Message {
  readonly index: number;
  readonly line: Segment;
  readonly form: number;
  readonly before: string;
  readonly name: string;
  readonly time: string;
  readonly words: string;
}

function readMessage(row: Row, index: number): Message | undefined {
  if (!isPlain(row) || !/[:：]|\d\.\d\d/.test(row.text.slice(0, 60))) return;
  const isTimed = /\d[:.]\d\d/.test(row.text);
  for (const [form, pattern] of FORMS.entries()) {
    if (!isTimed && form !== UNTIMED) continue;
    const { before = '', name, after, time = after ?? '', words = '' } = pattern.exec(row.text)?.groups ?? {};
    if (name)
      return NOT_A_NAME.test(name) ? undefined : { index, line: row.first, form, before, name, time, words };
  }
}

function minutesOf({ before, time }: Message): number {
  const [, hours, minutes] = /(\d+)[:.](\d\d)(?![./]\d{4})/.exec(before + time) ?? [];
  return Number(hours) * 60 + Number(minutes);
}

/** People take turns, and answer sooner than the entries of a timetable follow each other. */
function isConversation(messages: readonly Message[]): boolean {
  const [first, second] = messages;
  if (!first || !second) return false;
  const speakers = new Set(messages.map(({ name }) => name)).size;
  const takeTurns = speakers > 1 && speakers < messages.length;
  if (first.form === UNTIMED) {
    const isCode = messages.some(({ line }) => line.indent || looksLikeCode(line));
    // Records repeat their keys too, but hold short values.
    const talk = messages.filter(({ words }) => !words || /\S+ \S+ \S|[^\d -~]{4}|[?？]/.test(words)).length;
    return takeTurns && speakers <= 4 && talk * 2 > messages.length && !isCode;
  }
  const isExport =
    first.before !== '' && (first.form === 0 ? first.words !== '' : first.before.endsWith('-'));
  return takeTurns || isExport || Math.abs(minutesOf(second) - minutesOf(first)) < 15;
}

function continuesChat(above: Message, message: Message, rows: readonly Row[]): boolean {
  const between = rows.slice(above.index + 1, Math.min(message.index, above.index + LONGEST_MESSAGE + 1));
  if (above.form !== message.form || between.length >= LONGEST_MESSAGE) return false;
  if (!between.every((row) => !row.role && !row.first.gap)) return false;
  if (message.form !== UNTIMED) return above.words !== '' || between.length > 0;
  return above.words
    ? !between.length && !!message.words && (!message.line.gap || above.line.gap > 0 || !above.index)
    : between.length === 1;
}

/** Slack puts the time on a line of its own, under the name. Where that recurs, the two become one row. */
function liftTimes(rows: readonly Row[]): readonly Row[] {
  const isTime = (i: number): boolean => {
    const [name, time, words] = [rows[i - 1], rows[i], rows[i + 1]];
    if (!name || !time || !words || time.first.gap || words.first.gap || !TIME_ALONE.test(time.text))
      return false;
    return isPlain(name) && name.text.length < 30 && (time.first.indent > 0 || /M$/.test(time.text));
  };
  if (rows.filter((_row, i) => isTime(i)).length < 2) return rows;
  return rows.flatMap((row, i) => {
    const time = rows[i + 1];
    if (time && isTime(i + 1)) return { ...row, text: `${row.text} ${time.text}`, last: time.last };
    return isTime(i) ? [] : row;
  });
}

/** Chats copied from Slack, WhatsApp, WeChat and the like, and interviews. The words keep their order. */
export function findChats(typed: readonly Row[]): readonly Row[] {
  const rows = typed.some(({ text }) => text.length < 20 && TIME_ALONE.test(text)) ? liftTimes(typed) : typed;
  const chats: Message[][] = [];
  for (const [index, row] of rows.entries()) {
    const message = readMessage(row, index);
    const above = chats.at(-1)?.at(-1);
    if (!message) continue;
    if (above && continuesChat(above, message, rows)) chats.at(-1)?.push(message);
    else if (!(above && above.form !== UNTIMED && message.form === UNTIMED && !row.first.gap))
      chats.push([message]);
  }
  const conversations = chats.filter(isConversation);
  if (!conversations.length) return typed;
  const revised: (Row | undefined)[] = [...rows];
  for (const messages of conversations) {
    messages.forEach((message, i) => {
      markMessage(revised, message, messages[i + 1]?.index);
    });
  }
  return revised.filter((row) => row !== undefined);
}

/** A name on a line of its own takes the line below it, which is then left out. */
function markMessage(
  rows: (Row | undefined)[],
  { index, before, name, time, words }: Message,
  end = index,
): void {
  const row = rows[index] as Row;
  const below = words ? undefined : rows[index + 1];
  const taken = below && !below.role && !below.first.gap ? below : undefined;
  const after = [time, taken?.first.text ?? words].filter(Boolean).join(' ');
  const nameAt = before ? before.length + 1 : 0;
  rows[index] = {
    ...row,
    role: 'chat',
    last: (taken ?? row).last,
    text: [before, name, after].filter(Boolean).join(' '),
    marks: [{ from: nameAt, to: nameAt + name.length, style: 'bold' }],
  };
  if (taken) rows[index + 1] = undefined;
  for (let i = index + 1; i < end; i++) {
    const more = rows[i];
    if (more) rows[i] = { ...more, role: 'chat', text: more.first.text };
  }
}
