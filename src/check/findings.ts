import type { Vocabulary } from '../languages/index.js';
import { GLYPHS } from '../text/leads.js';
import type { Range } from '../text/types.js';
import { restOfWord, type Change } from './changes.js';
import { isCode, type Reading } from './read/reading.js';
import type { Source } from './read/source.js';

export interface Finding {
  kind: 'added' | 'dropped' | 'changed' | 'moved';
  subject: 'number' | 'date' | 'link' | 'command' | 'word';
  before: string;
  after: string;
  /** In the source, from 1. */
  line: number;
  /** Our own code made this edit because of the writer's choice, so the block stays ticked. */
  expected: boolean;
}

const LINK = /:\/\/|www\.|\]\(|\w@\w|^\[.*\]:/;
/** With any unit that is written against it. */
const NUMBER = /\p{N}+(?:[.,:]\p{N}+)*\p{L}{0,2}/gu;
/** Alone, 一 is more often part of a word. */
const CHINESE_NUMBERS = /^(?!一$)[零〇一二两三四五六七八九十百千万亿壹贰叁肆伍陆柒捌玖拾佰仟]+$/;
/** A date reaches no further than this from a change in it. */
const DATE_REACH = 16;
const DAY = String.raw`\b\d\d?(?:st|nd|rd|th|\.)?`;
const IN_FIGURES = String.raw`\d+[-/]\d\d?[-/]\d+|\d\d?:\d\d|\d\d? ?[ap]m\b|[\d一二三四五六七八九十]{1,4}[年月日点년월일]`;
/** The bullet of a dropped line is no part of the change. */
const LEADING_BULLET = new RegExp(`^[ \\t]*(?:[${GLYPHS}]|[-–*+] )(?=.*\\p{L})`, 'gmu');

export function finding(
  before: string,
  after: string,
  line: number,
  subject = subjectOf(before, after),
): Finding {
  const kind = before && after ? 'changed' : before ? 'dropped' : 'added';
  return { kind, subject, before, after, line, expected: false };
}

/** The same, at a place of the source. */
export function findingAt(
  source: Source,
  at: number,
  before: string,
  after: string,
  subject?: 'command',
): Finding {
  return finding(before, after, Math.max(0, source.lineAt(at).index) + 1, subject);
}

/** A change is to a number if its numbers differ. What comes or goes whole is one if it has more numbers than words. */
export function subjectOf(before: string, after: string): Finding['subject'] {
  if (LINK.test(before) || LINK.test(after)) return 'link';
  if (CHINESE_NUMBERS.test(before + after)) return 'number';
  const [old = [], proposed = []] = [before, after].map((text) => text.match(NUMBER) ?? []);
  if (before && after && old.join() !== proposed.join()) return 'number';
  const words = `${before} ${after}`.replace(NUMBER, ' ').match(/\p{L}+/gu) ?? [];
  return old.length + proposed.length > words.length ? 'number' : 'word';
}

export function byLine(one: Finding, other: Finding): number {
  return one.line - other.line;
}

/** Puts a change into words, unless it only follows from another. */
export function describe(change: Change): Finding | undefined {
  const { type, seam, typed, written, kind } = change;
  const { source, answer } = seam;
  if (type === 'renumbered') return;
  const [before, after] =
    type === 'words' ? wordsOf(change) : type === 'number' ? markersOf(change) : seamOf(change);
  const roles = [before && source.roles[typed.from], after && answer.roles[written.from]];
  const found = findingAt(source, typed.from, before, after);
  if (roles.includes('span') || roles.includes('code')) return { ...found, subject: 'command' };
  if (roles.includes('address')) return { ...found, subject: 'link' };
  if (kind) return { ...found, subject: 'word' };
  const isDate = isInDate(source, typed, source.vocabulary) || isInDate(answer, written, source.vocabulary);
  return isDate && found.subject !== 'link' ? { ...found, subject: 'date' } : found;
}

function tidy(text: string): string {
  return text
    .replace(LEADING_BULLET, '')
    .replace(/[^\S\ufeff]+/g, ' ')
    .replace(/^ | $/g, '');
}

/** A number as it shows, or as it is written if that is what differs. */
function markersOf({ seam: { source, answer, below }, typed, written }: Change): [string, string] {
  const [before, after, shown] = [source.slice(typed), answer.slice(written), below?.item?.number];
  return [before, after.startsWith('[') ? after : `${parseInt(before) === shown ? after : shown}.`];
}

function wordsOf({ seam: { source, answer }, typed, written }: Change): [string, string] {
  const before = tidy(source.shown(typed));
  const role = source.slice(typed) === answer.slice(written) ? source.roles[typed.from] : undefined;
  // The same characters have left their code, or have become syntax that hides them.
  if (isCode(role)) return [`\`${before}\``, before];
  const hides = role === 'literal' && ['raw', 'hidden'].includes(answer.roles[written.from] ?? '');
  // In a command, backticks for quotes are the change itself.
  const isRequoted = /^['"]|['"]$/.test(before) && /^`|`$/.test(answer.slice(written));
  const after = hides ? '' : tidy(isRequoted ? answer.slice(written) : answer.shown(written));
  if (before === after)
    return [source.slice(source.linesOf(typed)).trim(), answer.slice(answer.linesOf(written)).trim()];
  if (/[\p{L}\p{N}]/u.test(before + after) && !(before && after)) return [before, after];
  // A sign, or a part of a word, is shown with the rest of it.
  const [word, rest] = restOfWord(source, typed);
  const head = word || before ? word : source.text.slice(Math.max(0, typed.from - 2), typed.from).trimStart();
  const tail = rest.replace(/[,.:;!?]+$/, '');
  const widened = (text: string, whole: string): string =>
    head + (/^\s|\s$/.test(whole) ? whole.replace(/\s+/g, ' ') : text) + tail;
  return [widened(before, source.shown(typed)), widened(after, answer.shown(written))];
}

/** The words on both sides of a cut, a join or a space. */
function seamOf({ type, seam: { source, left, right }, typed }: Change): [string, string] {
  const head = restOfWord(source, left.typed)[0] + left.typed.text;
  const tail = right.typed.text + restOfWord(source, right.typed)[1];
  const gap = source.shown(typed).replace(/\s+/g, ' ');
  const [whole, broken] = [head + gap + tail, `${head} ⏎ ${tail}`];
  if (type === 'space') return [whole, head + (gap === ' ' ? '' : ' ') + tail];
  return type === 'cut' ? [whole, broken] : [broken, whole];
}

function isInDate({ text }: Reading, { from, to }: Range, { months, weekdays, days }: Vocabulary): boolean {
  if (from === to || to - from > 2 * DATE_REACH) return false;
  const named = `${DAY} (?:de )?${months.source}(?: \\d{4})?|${months.source} ${DAY}\\b|${weekdays.source}|${days.source}`;
  const start = Math.max(0, from - DATE_REACH);
  return [...text.slice(start, to + DATE_REACH).matchAll(new RegExp(`${IN_FIGURES}|${named}`, 'giu'))].some(
    ({ 0: date, index }) => start + index < to && start + index + date.length > from,
  );
}
