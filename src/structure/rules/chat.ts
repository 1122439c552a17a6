import { looksLikeCode } from '../model/code-cues.js';
import { isAnchorRow, isPlain, type Row } from '../rows.js';
import { isTalk } from '../sentences.js';

const DATE = String.raw`(?:\d{1,4}[-/.年]\d{1,2}(?:[-/.月]\d{1,4}日?)?|\d\d?月\d\d?日|(?:\w+day|[A-Z][a-z]+ \d\d?(?:st|nd|rd|th)?(?:, \d{4})?) at|[今昨]天|星期.)`;
const CLOCK = String.raw`(?:(?:[上中下]午|[早晚]上|凌晨) ?)?[012]?\d[:.][0-5]\d(?:[:.]\d\d)?(?:\s?[AaPp](?:[Mm]|\.\s?[Mm]\.))?`;
const TIME = String.raw`(?:(?:${DATE},? )?${CLOCK}(?:, ${DATE})?|\d\d? (?:minute|hour|day|month)s? ago)`;
const NAME = String.raw`[\p{L}\p{So}\p{Cf}~+@][^\s:：[\]，。]{0,19}?(?:\s[^\s:：[\]，。—]{1,14}?){0,4}?`;
/** Slack's status, beside the name. */
const STATUS = String.raw`(?:(?::[\w+-]+:|APP)\s*)`;

type Form = 'bracketed' | 'timeFirst' | 'nameFirst' | 'untimed';

/** Each gives a name, and whatever stands before and after it. The first that fits a line wins. */
const FORMS = Object.entries({
  bracketed: String.raw`^\p{Cf}?\[(?<before>${TIME})\] ?(?<name>${NAME})(?:[:：] ?(?<words>.*))?$`,
  timeFirst: String.raw`^\p{Cf}?(?<before>${TIME}(?: -)?) (?<name>${NAME})(?::(?: |$)|：)(?<words>.*)$`,
  nameFirst: String.raw`^(?<name>${NAME})(?:,? +[[(](?<time>${TIME})[\])][:：]?|(?: +|(?=:\w))(?<after>${STATUS}?(?:— )?${TIME})[:：]?)(?: +(?<words>.*))?$`,
  untimed: String.raw`^(?<name>${NAME}) ?(?::(?: +|$)|：)(?<words>.*)$`,
} satisfies Record<Form, string>).map(([form, pattern]) => [form as Form, new RegExp(pattern, 'u')] as const);
const TIME_ALONE = new RegExp(`^${STATUS}?${TIME}$`);
const STATUS_ALONE = new RegExp(`^${STATUS}$`);

/** What starts a log's line, or labels a question, and is nobody's name. */
const NOT_A_NAME =
  /^(?:info|warn(?:ing)?|error|debug|trace|fatal)\b|^(?:[qatj问答]\d*|question|answer|tanya|jawab)$/i;
/** What starts a timetable's line. One speaker may be called so, as Sun Li is. */
const WEEKDAY =
  /^(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\b|senin|selasa|rabu|kamis|jumat|sabtu|minggu|(?:周|星期)[一二三四五六日天])/i;
/** The most lines that one message may have, where no app's stamp shows whose they are. */
const LONGEST_MESSAGE = 6;

interface Message {
  /** The indices of its first row, and of the row after those that say who spoke and when. */
  readonly index: number;
  readonly body: number;
  readonly row: Row;
  readonly form: Form;
  readonly before: string;
  readonly name: string;
  readonly time: string;
  readonly words: string;
}

function readMessage(rows: readonly Row[], index: number): Message | undefined {
  const row = rows[index] as Row;
  if (!isPlain(row)) return;
  // Slack and WeChat put the time on a line of its own, under the name.
  const textAt = (at: number): string => (rows[at]?.first.gap === 0 && !rows[at].role ? rows[at].text : '');
  const timeAt = index + 1 + Number(STATUS_ALONE.test(textAt(index + 1)));
  const isStacked = row.text.length < 40 && TIME_ALONE.test(textAt(timeAt));
  const body = isStacked ? timeAt + 1 : index + 1;
  const text = rows
    .slice(index, body)
    .map((each) => (isStacked ? each.text.replace(/：$/, '') : each.text))
    .join(' ');
  for (const [form, pattern] of FORMS) {
    const { before = '', name, after, time = after ?? '', words = '' } = pattern.exec(text)?.groups ?? {};
    if (name)
      return NOT_A_NAME.test(name) ? undefined : { index, body, row, form, before, name, time, words };
  }
}

function minutesOf({ before, time }: Message): number {
  const [, hours, minutes] = /(?<![\d.])(\d+)[:.](\d\d)(?![./]\d{4}|\.\d\d,)/.exec(before + time) ?? [];
  return Number(hours) * 60 + Number(minutes);
}

/** WhatsApp's stamp, with a date. A log's date starts with the year, and has dashes. */
function isExported({ before, form }: Message): boolean {
  const stamp = form === 'bracketed' ? /\d\/\d|\d\.\d+\.\d+,/ : /\d[/.]\d+[/.]\d+,? .*-$/;
  return stamp.test(before);
}

/** Whether it has a chat app's timestamp. Then all that follows, up to the next one, is the message. */
function isStamped(message: Message): boolean {
  const { body, index, name, words, row } = message;
  return (
    isExported(message) ||
    body > index + 1 ||
    (!words && /\d{4}|ago|(?:To|Yester)day at| {2}.*M$/.test(row.text.slice(name.length)))
  );
}

/** People take turns and talk, at odd minutes, and sooner than the entries of a timetable follow each other. */
function isConversation(messages: readonly Message[], rows: readonly Row[]): boolean {
  const [first, second] = messages;
  if (!first || !second) return false;
  const share = (test: (message: Message) => boolean): number =>
    messages.filter(test).length / messages.length;
  const names = [...new Set(messages.map(({ name }) => name))];
  const takeTurns = names.length > 1 && names.length < messages.length;
  if (!isExported(first) && names.filter((name) => WEEKDAY.test(name)).length * 2 > names.length)
    return false;
  if (first.form === 'untimed') {
    const isCode = share(({ row }) => row.first.indent > 0 || looksLikeCode(row.first)) > 0;
    // Records repeat their keys too, but hold short values.
    const talk = share(({ words }) => !words || /\S \S+ \S|[^\d -~]{4}|[?？]/.test(words));
    // Where each speaks once, only a question tells them from the keys of one record.
    const areAsked = names.length > 2 && /[?？]$/.test(first.words);
    return (takeTurns || areAsked) && names.length <= 4 && talk > 0.5 && !isCode;
  }
  const wordsOf = ({ words, body }: Message, i: number): string =>
    words || (messages[i + 1]?.index === body ? '' : (rows[body]?.text ?? ''));
  const said = messages.map(wordsOf).filter(Boolean);
  if (said.length * 2 <= messages.length) return false;
  const isTalking = said.filter((words) => isTalk(words) || /[?？]/.test(words)).length * 3 >= said.length;
  // A log names programs, and counts seconds.
  const isLog = share(({ name, before }) => /^[a-z][\w./-]*$/.test(name) && /:\d\d:/.test(before)) > 0.5;
  const isOnTheHour = share((message) => minutesOf(message) % 5 === 0) === 1;
  const isQuick = Math.abs(minutesOf(second) - minutesOf(first)) < 15;
  if (isExported(first)) return isTalking || !isLog;
  if (isLog) return isTalking && takeTurns;
  const isCopied = isStamped(first) && names.length > 1;
  if (isOnTheHour) return isTalking && (takeTurns || isQuick || isCopied);
  return takeTurns || isQuick || isCopied || (first.words ? first.form === 'bracketed' : isTalking);
}

/** What is said may look like the start of a message, as "note: bring cash" and "see you at 10:30" do. */
function isSaid(above: Message, message: Message, rows: readonly Row[]): boolean {
  const isUnder = !message.row.first.gap;
  if (!isStamped(above)) return above.form !== 'untimed' && message.form === 'untimed' && isUnder;
  // Slack puts a bare time between the messages of one speaker.
  const isBare = ({ body }: Message): boolean => /^\d+:\d\d$/.test(rows[body - 1]?.first.raw ?? '');
  return (
    !isStamped(message) || (isUnder && isBare(message) && (!isBare(above) || message.index === above.body))
  );
}

function continuesChat(above: Message, message: Message, rows: readonly Row[]): boolean {
  const between = rows.slice(above.body, message.index);
  if (above.form !== message.form) return false;
  if (isStamped(above)) return between.every(({ marker }) => marker?.type !== 'heading');
  if (between.length >= LONGEST_MESSAGE || between.some((row) => row.role ?? row.first.gap)) return false;
  if (message.form !== 'untimed') return true;
  return above.words
    ? !between.length &&
        !!message.words &&
        (!message.row.first.gap || above.row.first.gap > 0 || !above.index)
    : between.length === 1;
}

/** Chats copied from Slack, WhatsApp, WeChat and the like, and interviews. The words keep their order. */
export function findChats(rows: readonly Row[]): readonly Row[] {
  const chats: Message[][] = [];
  for (let index = 0; index < rows.length; index++) {
    const message = readMessage(rows, index);
    if (!message) continue;
    const above = chats.at(-1)?.at(-1);
    // One message alone may be none, so it claims nothing past a blank line.
    const isClaimed = !message.row.first.gap || chats.at(-1)?.length !== 1;
    if (above && isClaimed && isSaid(above, message, rows)) continue;
    if (above && continuesChat(above, message, rows)) chats.at(-1)?.push(message);
    else chats.push([message]);
    index = message.body - 1;
  }
  const revised: (Row | undefined)[] = [...rows];
  for (const messages of chats.filter((each) => isConversation(each, rows))) {
    for (const [i, message] of messages.entries())
      markMessage(revised, message, messages[i + 1]?.index ?? endOfLast(rows, message));
  }
  return revised.filter((row) => row !== undefined);
}

/** With no stamp after it, a message ends at a blank line. In a chat that was typed, it has one line. */
function endOfLast(rows: readonly Row[], message: Message): number {
  const below = rows[message.body];
  const isOwn = below && !isAnchorRow(below) && (isStamped(message) || !below.first.gap);
  let end = message.body + Number(!message.words && isOwn === true);
  while (isStamped(message) && rows[end]?.first.gap === 0) end++;
  return end;
}

/** A name and a time on their own take the first line of the message. The rows that they take are left out. */
function markMessage(
  rows: (Row | undefined)[],
  { index, body, row, before, name, time, words }: Message,
  end: number,
): void {
  const below = words || body >= end ? undefined : rows[body];
  const taken = below && !below.role ? below : undefined;
  const next = body + Number(taken !== undefined);
  const nameAt = before ? before.length + 1 : 0;
  const { last } = rows[next - 1] ?? row;
  rows.fill(undefined, index, next);
  rows[index] = {
    ...row,
    role: 'chat',
    last,
    text: [before, name, time.replace(/\s{2,}/g, ' '), taken?.first.text ?? words].filter(Boolean).join(' '),
    marks: [{ from: nameAt, to: nameAt + name.length, style: 'bold' }],
  };
  for (let i = next; i < end; i++) {
    const more = rows[i];
    if (more && !more.role) rows[i] = { ...more, role: 'chat', text: more.first.text };
  }
}
