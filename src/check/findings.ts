import { countBreaks, trailingSpace } from '../text/lines.js';
import type { Range } from '../text/types.js';
import type { Difference } from './compare/differences.js';
import { GLYPHS } from './compare/markers.js';
import { ADDRESS, CODE_BLOCK, isCode, MARKER, MARKUP, type Reading } from './read/reading.js';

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

/** A bullet is no part of the change beside it. */
const LEADING_BULLET = new RegExp(`^[ \\t]*(?:[${GLYPHS}]|–(?!\\S))`, 'gm');
const LINK = /:\/\/|www\.|\]\(|\w@\w|^\[.*\]:/;
/** With any unit that is written against it. */
const NUMBER = /\p{N}+(?:[.,:]\p{N}+)*\p{L}{0,2}/gu;
/** Alone, 一 is more often part of a word. */
const CHINESE_NUMBERS = /^(?!一$)[零〇一二两三四五六七八九十百千万亿壹贰叁肆伍陆柒捌玖拾佰仟]+$/;
const MONTH = '(?:jan|feb|ma[ryi]|apr|mei|ju[nl]|aug|agu|sep|o[ck]t|nov|de[cs])[a-z]{0,6}';
const DATE = new RegExp(
  [
    '\\d+[-/]\\d\\d?[-/]\\d+|\\d\\d?:\\d\\d|\\d\\d? ?[ap]m\\b',
    `\\b\\d\\d?(?:st|nd|rd|th)? ${MONTH}(?: \\d{4})?\\b|\\b${MONTH} \\d\\d?(?:st|nd|rd|th)?\\b`,
    '\\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|senin|selasa|rabu|kamis|jumat|sabtu|minggu)\\b',
    '[\\d一二三四五六七八九十]{1,4}[年月日点]|(?:周|星期)[一二三四五六日天]',
  ].join('|'),
  'gi',
);
/** A date reaches no further than this from a change in it. */
const DATE_REACH = 16;

export function finding(
  before: string,
  after: string,
  line: number,
  subject = subjectOf(before, after),
): Finding {
  const kind = before && after ? 'changed' : before ? 'dropped' : 'added';
  return { kind, subject, before, after, line, expected: false };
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

/** Puts differences, which are in order, into words. */
export function describe(
  differences: readonly Difference[],
  source: Reading,
  answer: Reading,
  firstLine: number,
): Finding[] {
  let line = firstLine;
  let counted = 1;
  const lastShown = source.text.trimEnd().length;
  return differences.map(({ before, after, redrawn }) => {
    let [old, proposed] = redrawn ?? trimShared(shown(source, before), shown(answer, after));
    // Only spacing, or what the characters do, has changed: that shows in the lines as written.
    if (old === proposed || (!redrawn && isRestarred(source, before, answer, after)))
      [old, proposed] = [wholeLines(source, before), wholeLines(answer, after)];
    // Words added at the end of a line belong to that line.
    const followsWords = !old && answer.text.slice(answer.lineStart(after.from), after.from).trim();
    const at = Math.min(
      followsWords ? source.text.slice(0, before.from).trimEnd().length : before.from,
      lastShown,
    );
    line += countBreaks(source.text.slice(counted, at));
    counted = Math.max(counted, at);

    const roles = (old && source.roles.charAt(before.from)) + (proposed && answer.roles.charAt(after.from));
    let subject = subjectOf(old, proposed);
    if (isCode(roles[0]) || isCode(roles[1])) subject = 'command';
    else if (roles.includes(ADDRESS)) subject = 'link';
    else if (subject !== 'link' && (isInDate(source, before) || isInDate(answer, after))) subject = 'date';
    return finding(old, proposed, line, subject);
  });
}

function shown(reading: Reading, { from, to }: Range): string {
  const text = reading.without(reading.roles[from] === MARKER ? MARKUP : MARKUP + MARKER, from, to);
  return text
    .replace(LEADING_BULLET, '')
    .replace(/[^\S\ufeff]+/g, ' ')
    .replace(/^ | $/g, '');
}

/** Typed stars have become other emphasis, which would show as if they had gone. */
function isRestarred(source: Reading, before: Range, answer: Reading, after: Range): boolean {
  const stars = ({ text }: Reading, { from, to }: Range): string[] => text.slice(from, to).split(/[*_]+/);
  const [typed, written] = [stars(source, before), stars(answer, after)];
  return typed.length > 1 && typed.join('*').trim() === written.join('*').trim();
}

function wholeLines(reading: Reading, { from, to }: Range): string {
  const start = reading.lineStart(from);
  const lines = reading.text.slice(start, reading.lineEnd(Math.max(from, to - 2)));
  // At the end of code, blanks count, and would not show.
  const blanks = reading.roles[start] === CODE_BLOCK ? trailingSpace(lines).replace(/\n[^]*/, '') : '';
  return lines.trimEnd() + '␣'.repeat(blanks.length);
}

/** Takes off the punctuation that both have at their ends. */
function trimShared(before: string, after: string): [string, string] {
  let shared = 0;
  while (
    before !== after &&
    before.at(-1 - shared) === after.at(-1 - shared) &&
    /[\s,.:;!?，。：；！？、]/.test(before.at(-1 - shared) ?? '')
  )
    shared++;
  return [before.slice(0, before.length - shared), after.slice(0, after.length - shared)];
}

function isInDate({ text }: Reading, { from, to }: Range): boolean {
  if (from === to || to - from > 2 * DATE_REACH) return false;
  const start = Math.max(0, from - DATE_REACH);
  return [...text.slice(start, to + DATE_REACH).matchAll(DATE)].some(
    ({ 0: date, index }) => start + index < to && start + index + date.length > from,
  );
}
