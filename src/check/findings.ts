import type { Vocabulary } from '../languages/index.js';
import type { Range } from '../text/types.js';
import { isEmpty, widened, type Change } from './changes.js';
import { isCode, linesOf, shownIn, textOf, type Reading } from './read/reading.js';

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
const DATES = new WeakMap<Vocabulary, RegExp>();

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

/** Puts a change into words. */
export function describe(change: Change): Finding {
  const { seam, typed, written, kind } = change;
  const { source, answer, left, right } = seam;
  const [before, after] =
    change.type === 'pair' || change.type === 'tokens' ? wordsOf(change) : seamOf(change);
  const at = isEmpty(typed) && typed.from > left.typed.to ? right.typed.from : typed.from;
  const roles = [before && source.roles[typed.from], after && answer.roles[written.from]];
  let subject = subjectOf(before, after);
  if (kind) subject = 'word';
  else if (roles.includes('span') || roles.includes('code')) subject = 'command';
  else if (roles.includes('address')) subject = 'link';
  else if (
    subject !== 'link' &&
    (isInDate(source, typed, source.vocabulary) || isInDate(answer, written, source.vocabulary))
  )
    subject = 'date';
  return finding(before, after, Math.max(0, source.lineAt(at).index) + 1, subject);
}

function tidy(text: string): string {
  return text.replace(/[^\S\ufeff]+/g, ' ').replace(/^ | $/g, '');
}

function wordsOf({ seam: { source, answer, below }, typed, written }: Change): [string, string] {
  const { text, roles } = source;
  if (answer.roles[written.from] === 'marker' && !isEmpty(typed) && /^\d+$/.test(textOf(answer, written)))
    return [
      textOf(source, typed),
      `${parseInt(textOf(source, typed)) === below?.item?.number ? textOf(answer, written) : below?.item?.number}.`,
    ];
  const before = tidy(
    textOf(source, typed).replace(/./g, (character, at: number) =>
      roles[typed.from + at] === 'marker' && !/[.)]/.test(character) && /\S.*\p{L}/u.test(text.slice(typed.from + at, typed.to))
        ? ''
        : shownIn(source, { from: typed.from + at, to: typed.from + at + 1 }),
    ),
  );
  const isSame = textOf(source, typed) === textOf(answer, written);
  // The same characters have become syntax that hides them, or have left their code.
  if (isSame && isCode(roles[typed.from])) return [`\`${before}\``, before];
  const hides = isSame && ['raw', 'hidden'].includes(answer.roles[written.from] ?? '');
  const after = hides && roles[typed.from] === 'literal' ? '' : tidy(shownIn(answer, written));
  if (/[\p{L}\p{N}]/u.test(before + after) && !(before && after)) return [before, after];
  // A sign, or a part of a word, is shown with the rest of it.
  const whole = widened(source, typed);
  const head = shownIn(source, { from: whole.from - (isEmpty(whole) ? Math.min(2, whole.from) : 0), to: typed.from }).trimStart();
  const tail = shownIn(source, { from: typed.to, to: whole.to }).replace(/[,.:;!?]+$/, '');
  if (before !== after) return [head + before + tail, head + after + tail];
  return [textOf(source, linesOf(text, typed)).trim(), textOf(answer, linesOf(answer.text, written)).trim()];
}

/** The words on both sides of a cut, a join or a space. */
function seamOf({ type, seam: { source, left, right }, typed }: Change): [string, string] {
  const reach = (range: Range): Range => widened(source, range);
  const head = shownIn(source, { from: reach(left.typed).from, to: typed.from });
  const tail = shownIn(source, { from: typed.to, to: reach(right.typed).to });
  const gap = tidy(`.${shownIn(source, typed)}.`).slice(1, -1);
  if (type === 'space') return [head + gap + tail, head + (gap === ' ' ? '' : ' ') + tail];
  const [whole, broken] = [head + (type === 'cut' ? gap : ' ') + tail, `${head} ⏎ ${tail}`];
  return type === 'cut' ? [whole, broken] : [broken, whole];
}

function isInDate({ text }: Reading, { from, to }: Range, vocabulary: Vocabulary): boolean {
  if (from === to || to - from > 2 * DATE_REACH) return false;
  const [month, day] = [vocabulary.months.source, String.raw`\b\d\d?(?:st|nd|rd|th|\.)?`];
  const pattern =
    DATES.get(vocabulary) ??
    new RegExp(
      String.raw`\d+[-/]\d\d?[-/]\d+|\d\d?:\d\d|\d\d? ?[ap]m\b|${day} (?:de )?${month}(?: \d{4})?|${month} ${day}\b|` +
        String.raw`${vocabulary.weekdays.source}|[\d一二三四五六七八九十]{1,4}[年月日点년월일]`,
      'giu',
    );
  DATES.set(vocabulary, pattern);
  const start = Math.max(0, from - DATE_REACH);
  return [...text.slice(start, to + DATE_REACH).matchAll(pattern)].some(
    ({ 0: date, index }) => start + index < to && start + index + date.length > from,
  );
}
