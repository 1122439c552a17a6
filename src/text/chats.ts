// Chats copied from Slack, WhatsApp, WeChat and the like, and interviews.
import { AGE, DAY_PART, NAMED_DAY, vocabularyOf, type Vocabulary } from '../languages/index.js';
import { addTo } from './collections.js';
import { looksLikeCode } from './commands.js';
import { readFence } from './fences.js';
import { indentOf, wordsOn, type Line } from './lines.js';
import { readMarker } from './markers.js';
import { meanOf } from './runs.js';
import { endsInColon, endsSentence } from './sentences.js';

const DATE = String.raw`(?:\d{1,4}(?:[-/年]|\. ?)\d{1,2}(?:(?:[-/月]|\. ?)\d{1,4}[日.]?)?|\d\d?月\d\d?日|${NAMED_DAY})`;
export const CLOCK = String.raw`(?:(?:${DAY_PART}) ?)?[012]?\d[:.][0-5]\d(?:[:.]\d\d)?(?:\s?[AaPp](?:[Mm]|\.\s?[Mm]\.))?`;
const TIME = String.raw`(?:(?:${DATE},? )?(?:${CLOCK}|\d\d? h \d\d)(?: Uhr)?(?:, ${DATE})?|${AGE})(?: \([^\s\d()]{3,12}\))?`;
const NAME = String.raw`(?<name>[^\s:：[\]*|\x60](?:[^:：，。？]*?[^\s:：，。？])??)`;
/** Slack's status, beside the name. */
const STATUS = String.raw`(?:(?::[\w+-]+:|APP)\s*)`;

/** The first that fits a line wins. The heads of one chat have one form. */
const FORMS = {
  bracketed: new RegExp(String.raw`^[\u200e\u200f]?\[(?<before>${TIME})\] ?${NAME}(?:[:：] ?(?<words>.*))?$`),
  timeFirst: new RegExp(
    String.raw`^[\u200e\u200f]?(?<before>${TIME}(?: -|,)?) ${NAME}(?: ?:(?: |$)|：)(?<words>.*)$`,
  ),
  nameFirst: new RegExp(
    String.raw`^${NAME}(?:,? +[[(](?<time>${TIME})[\])]|(?: +|(?=:\w))(?<after>${STATUS}?(?:[—•·] )?${TIME}))[:：]?(?: +(?<words>.*))?$`,
  ),
  untimed: new RegExp(String.raw`^${NAME} ?(?::(?: +|$)|：)(?<words>.*)$`),
};
/** Every head has one of these, and most lines have none. */
const SIGN = new RegExp(String.raw`[:：]|\d(?:\.| h )\d\d|${AGE}`);
const TIME_ALONE = new RegExp(String.raw`^${STATUS}?\[?${TIME}\]?$`);
const DATE_ALONE = new RegExp(`^${DATE}$`);
const BARE_TIME = /^\d+:\d\d$/;
const STATUS_ALONE = new RegExp(`^${STATUS}$`);
/** A date, an age, or a clock that is set off as only an app would. */
const APP_STAMP = new RegExp(String.raw`\d[-/.年년] ?\d+[-/.月월] ?\d|\d/\d|${AGE}|day at|— | {2}\d+:|\]$`);
const LOG_LEVEL =
  /(?:^|\W)(?:INFO|WARN(?:ING)?|ERROR|DEBUG|TRACE|FATAL)\b|^(?:info|warn(?:ing)?|error|debug)$/i;

/** Who spoke and when. The time stands `before` the name, or else after it. */
export interface Head {
  readonly form: keyof typeof FORMS;
  readonly before: string;
  readonly name: string;
  readonly time: string;
  /** What is said on the head's own line. */
  readonly words: string;
}

/** `first`, `body` and `last` are indices of lines. `body` is the first after the head, and may be past `last`. */
export interface Message extends Head {
  readonly first: number;
  readonly body: number;
  readonly last: number;
}

export interface Chat {
  readonly first: number;
  readonly last: number;
  readonly messages: readonly Message[];
}

interface Start extends Omit<Message, 'last'> {
  /** An app wrote it, so it is no chance that it looks like a head. */
  readonly isStamped: boolean;
}

type Said = Start & Message;

/** The head that a trimmed line seems to start with, judged by that line alone. */
export function readHead(text: string): Head | undefined {
  if (!SIGN.test(text)) return;
  for (const form of Object.keys(FORMS) as Head['form'][]) {
    const { before = '', name, after = '', time = after, words = '' } = FORMS[form].exec(text)?.groups ?? {};
    if (name && !DATE_ALONE.test(name))
      return { form, before, name, time: time.replace(/\s{2,}/g, ' '), words };
  }
}

/** A name may be of any length, but a long one has capitals, which "see you at" lacks. */
export function isName(name: string): boolean {
  const words = name.split(/\s+/);
  return words.length < 3 || words.filter((word) => /^\p{Ll}/u.test(word)).length * 2 <= words.length;
}

/** Whether the dashes of some lines are a story's, and no bullets. `above` is the line over the first. */
export function isDialogue(dash: string, said: readonly string[], above: string): boolean {
  if (dash !== '—' && (dash !== '–' || meanOf(said, (words) => /^[\p{Ll}\p{sc=Han}]/u.test(words)) >= 0.5))
    return false;
  if (!above || endsSentence(above)) return dash === '—' || said.some(endsSentence);
  // Under a label, they are a list unless they are sentences.
  return said.every(endsSentence) && (dash === '—' || said.some((words) => /[?!]/.test(words)));
}

/** `texts` are the trimmed lines, and undefined where one is not open. */
type Texts = readonly (string | undefined)[];

function readStart(texts: Texts, first: number): Start | undefined {
  const own = texts[first];
  if (!own) return;
  // Slack and WeChat put the time on a line of its own, under the name.
  const timeAt = first + 1 + Number(STATUS_ALONE.test(texts[first + 1] ?? ''));
  const stacked = TIME_ALONE.test(texts[timeAt] ?? '')
    ? readHead([own.replace(/：$/, ''), ...texts.slice(first + 1, timeAt + 1)].join(' '))
    : undefined;
  const isStacked = stacked?.form === 'nameFirst' && !stacked.words;
  const head = isStacked ? stacked : readHead(own);
  const marker = head && readMarker(own);
  if (!head || (marker && marker.type !== 'letter')) return;
  const stamp = head.before || (head.time && !head.words ? own.slice(head.name.length) : '');
  const isStamped = isStacked || APP_STAMP.test(stamp);
  // Where an app has set the name off, it may be any words.
  const isSetOff = isStacked
    ? !/[.,!]/.test(own) && !BARE_TIME.test(head.time)
    : head.before || /^\s\s|\]$/.test(stamp);
  if (!isName(head.name) && !(isStamped && isSetOff)) return;
  return { first, body: isStacked ? timeAt + 1 : first + 1, isStamped, ...head };
}

/** The chats among some lines, in order. A line that is not open heads no message, but may be in one. */
export function findChats(lines: readonly Line[], isOpen: (index: number) => boolean): Chat[] {
  const texts = lines.map(({ text }, index) => (isOpen(index) ? wordsOn(text) : undefined));
  const chats: Chat[] = [];
  let vocabulary: Vocabulary | undefined;
  for (const kind of startsByKind(texts, lines)) {
    const runs = splitChats(kind, texts);
    for (const [index, starts] of runs.entries()) {
      const [first, second] = starts;
      if (!first || !second) continue;
      vocabulary ??= vocabularyOf(lines.map(({ text, ending }) => text + ending).join(''));
      const messages = withEnds(starts, texts, lines, runs[index + 1]?.[0]?.first ?? texts.length);
      const last = messages.at(-1)?.last ?? first.first;
      if (!isConversation(messages, lines, vocabulary)) continue;
      chats.push({ first: first.first, last, messages });
      texts.fill(TAKEN, first.first, last + 1);
    }
  }
  return chats.sort((one, other) => one.first - other.first);
}

/** Stands for the lines of a chat that has been found. No line holds it. */
const TAKEN = '\n';

/** The surest kinds come first, so that a lesser head inside their messages, as "note: bring cash", is only said. */
function startsByKind(texts: Texts, lines: readonly Line[]): Start[][] {
  const kinds = new Map<string, Start[]>();
  for (let index = 0; index < texts.length; index++) {
    const start = readStart(texts, index);
    if (!start) continue;
    const { form, isStamped, words, body } = start;
    // Code has colons too, with indents on or under their lines.
    if (form === 'untimed' && indentOf(lines[words ? index : body]?.text ?? '')) continue;
    const rank = isStamped ? 1 : form !== 'untimed' ? 2 : words ? 4 : 3;
    addTo(kinds, `${rank} ${form}`, start);
    index = body - 1;
  }
  return [...kinds.keys()].sort().map((kind) => kinds.get(kind) ?? []);
}

/** `Name: words` is also how facts are noted, and `Gym 7:00 legs` how a day is. */
function isSlight({ isStamped, before, words }: Start): boolean {
  return !isStamped && !before && words !== '';
}

/** In code, `#` starts a comment. */
function isHeading(texts: Texts, at: number): boolean {
  return /^#+ /.test(texts[at] ?? '') && !looksLikeCode(texts[at + 1] ?? '');
}

/** Between slight heads, a paragraph is said only if it is no title and the same people go on. */
function isSaidBetween(opener: string, before: readonly Start[], after: readonly Start[]): boolean {
  const isTitle = endsInColon(opener) || (/^\P{Ll}/u.test(opener) && !endsSentence(opener));
  return !isTitle && before.slice(-4).some(({ name }) => after.some((next) => next.name === name));
}

/** Cuts heads of one kind where a heading, another chat or the writer's own paragraph stands between two. */
function splitChats(kind: readonly Start[], texts: Texts): Start[][] {
  const isParted = ({ first }: Start): boolean => texts[first - 1] === '';
  const isBare = ({ body }: Start): boolean => BARE_TIME.test(texts[body - 1] ?? '');
  const isSpaced = kind.slice(1).filter(isParted).length * 2 >= kind.length - 1;
  const chats: Start[][] = [];
  for (const [index, start] of kind.entries()) {
    if (texts[start.first] === TAKEN) continue;
    const above = chats.at(-1)?.at(-1);
    // Slack puts a time alone between the messages of one speaker, and the line above that is no name.
    if (above && isBare(start) && !isParted(start) && (!isBare(above) || start.first === above.body))
      continue;
    if (above && above.body === above.first + 1 && /^\[\d[^\]]*\]$/.test(texts[start.first + 1] ?? ''))
      continue;
    if (above && start.form === 'untimed' && !start.words && isSpaced && !isParted(start)) continue;
    const between = texts.slice(above?.body ?? start.first, start.first);
    const paragraphs = [...between.keys()].filter((at) => between[at] !== '' && between[at - 1] === '');
    const isSetOff = isParted(start) && !isSpaced;
    const goesOn = (): boolean =>
      isSaidBetween(between[paragraphs.at(-1) ?? -1] ?? '', chats.at(-1) ?? [], kind.slice(index, index + 4));
    const isSoon = (): boolean => !!above && isQuick(above, start);
    // A heading with words of its own is said if the clock goes on.
    const isSaid = (at: number): boolean => isSoon() && between.slice(at + 1, at + 3).some(Boolean);
    const isCut =
      between.includes(TAKEN) ||
      paragraphs.some((at) => isHeading(between, at) && !isSaid(at)) ||
      (isSlight(start)
        ? isSetOff || (paragraphs.length > 0 && !goesOn())
        : isSetOff && paragraphs.length > 0 && !isSoon());
    if (above && !isCut) chats.at(-1)?.push(start);
    else chats.push([start]);
  }
  return chats;
}

/** A message runs up to the next. The last runs to `limit`, a heading or two blank lines, if an app set it off. */
function withEnds(starts: readonly Start[], texts: Texts, lines: readonly Line[], limit: number): Said[] {
  const hasLong = starts.slice(1).some(({ first }, at) => texts.slice(starts[at]?.body, first).some(Boolean));
  // A blank line stands between each name and its words.
  const isAiry = starts.every(({ body }) => texts[body] === '');
  return starts.map((start, index) => {
    const { isStamped, form, words, body } = start;
    const isCopied = isStamped || form === 'bracketed' || !words;
    const isOwn = (at: number): boolean => {
      const next = texts[at + 1];
      if (texts[at] !== '') return texts[at] !== TAKEN;
      if (indentOf(lines[at + 1]?.text.trimEnd() ?? '') > 1) return true;
      // Code has wide gaps of its own.
      if (next === '') return indentOf(lines[at - 1]?.text ?? '') > 0 && looksLikeCode(texts[at + 2] ?? '');
      if (isHeading(texts, at + 1)) return false;
      if (!isCopied) return at === body && endsInColon(words);
      if (!words) return at > body || isStamped || isAiry;
      if (isStamped || hasLong || at > body || endsInColon(words)) return true;
      // One closing paragraph under a log of single lines is the writer's.
      return texts.slice(at + 1, limit).some((text, step) => text && step && texts[at + step] === '');
    };
    let end = starts[index + 1]?.first ?? body;
    // Where every other message is its head's own line, one more line is the writer's.
    const mayGoOn = !starts[index + 1] && (isCopied || hasLong || endsInColon(words));
    while (mayGoOn && end < limit && isOwn(end)) end++;
    while (texts[end - 1] === '') end--;
    return { last: end - 1, ...start };
  });
}

function minutesOf({ before, time }: Head): number {
  const [, hours, minutes] =
    /(?<![\d.])(\d+)(?:[:.]| h )(\d\d)(?![./]\d{4}|\.\d\d,)/.exec(before + time) ?? [];
  return Number(hours) * 60 + Number(minutes);
}

function isQuick(one: Head, next: Head): boolean {
  return Math.abs(minutesOf(next) - minutesOf(one)) < 15;
}

/** People take turns and talk, at odd minutes, and sooner than the entries of a timetable follow each other. */
function isConversation(messages: readonly Said[], lines: readonly Line[], vocabulary: Vocabulary): boolean {
  const [first, second] = messages;
  const said = messages.map(({ words, body, last }) =>
    [words, ...lines.slice(body, last + 1).map(({ text }) => text)].join('\n').trim(),
  );
  const names = [...new Set(messages.map(({ name }) => name))];
  if (!first || !second || meanOf(said, Boolean) <= 0.5) return false;
  if (meanOf(names, (name) => LOG_LEVEL.test(name)) > 0.5) return false;
  const takeTurns = names.length > 1 && names.length < messages.length;
  const isTalking = meanOf(said, (text) => /[?？]/.test(text) || vocabulary.talking.has(text)) >= 0.3;
  // A log names programs, and counts seconds.
  if (/:\d\d:/.test(first.before) && meanOf(names, (name) => /^[a-z][\w./-]*$/.test(name)) > 0.5)
    return isTalking && (takeTurns || first.before.includes('/'));
  if (first.isStamped && (first.form === 'bracketed' || first.before.endsWith('-'))) return true;
  if (meanOf(names, vocabulary.weekdays.starts) > 0.5) return false;

  if (first.form === 'untimed') {
    const labels = [vocabulary.question, vocabulary.answer, vocabulary.sections];
    if (names.some((name) => labels.some(({ is }) => is(name.replace(/\d+$/, ''))))) return false;
    // Records repeat their keys too, but hold short values, lists or code.
    const isProse = (text: string): boolean =>
      !readMarker(text) &&
      !readFence(text.split('\n', 1).join()) &&
      !/^.*[=;{}]/.test(text) &&
      (!first.words || /\S \S+ \S|[^\d -~]{4}|[?？]/.test(text));
    const isSmall = names.length <= 4 && !said.some((text) => text.includes('\n'));
    // Where each speaks once, only a question tells them from the keys of one record.
    const areAsked = names.length > 2 && /[?？]$/m.test(said[0] ?? '');
    // WeChat puts a narrow colon after a Chinese name, which nobody would type.
    const isCopied = /\p{sc=Han}:$/u.test(lines[first.first]?.text.trim() ?? '');
    const isLikely = isSmall ? takeTurns || areAsked : takeTurns && (isTalking || isCopied);
    return isLikely && meanOf(said, isProse) > 0.5;
  }
  const isLikely = takeTurns || isQuick(first, second) || (first.isStamped && names.length > 1);
  if (messages.every((message) => minutesOf(message) % 5 === 0)) return isLikely && isTalking;
  return isLikely || (first.words ? first.form === 'bracketed' : isTalking);
}
