// Gathers the slips of a comparison into the changes that a writer would name, each with its kind.
import type { Vocabulary } from '../languages/index.js';
import type { Range } from '../text/types.js';
import { isTypo } from '../text/words.js';
import { HAS_NO_SPACES } from './compare/characters.js';
import type { Slip } from './compare/slips.js';
import { isUnseen, type Reading } from './read/reading.js';

/** Harmless changes, which may be taken together: punctuation and capitals, spelling, filler or repeated words. */
export type ChangeKind = 'punctuation' | 'spelling' | 'filler';

export interface Change extends Slip {
  readonly kind?: ChangeKind;
}

export function changesOf(slips: readonly Slip[]): Change[] {
  const changes: Change[] = [];
  for (const part of slips.map(withKind)) {
    const last = changes.at(-1);
    const whole = last?.type === 'words' && part.type === 'words' && unite(last, part);
    if (whole) changes.splice(-1, 1, whole);
    else changes.push(part);
  }
  return changes;
}

export function isEmpty({ from, to }: Range): boolean {
  return from === to;
}

function cover(one: Range, two: Range): Range {
  return isEmpty(one) ? two : isEmpty(two) ? one : { from: one.from, to: two.to };
}

function sidesOf({ seam, typed, written }: Slip): [string, string] {
  return [seam.source.shown(typed), seam.answer.shown(written)];
}

/** Two changes are one if they are in one word, or if they are neighbours and neither is harmless. */
function unite(first: Change, second: Change): Change | undefined {
  const { source, answer } = first.seam;
  const gap =
    source.text.slice(first.typed.to, second.typed.from) +
    answer.text.slice(first.written.to, second.written.from);
  const isInWord = !/\s/.test(gap) && !HAS_NO_SPACES.test(gap);
  if (gap.length > WORD_REACH || gap.includes('\n') || (!isInWord && gap.trim())) return;
  const whole = {
    ...first,
    typed: cover(first.typed, second.typed),
    written: cover(first.written, second.written),
  };
  const keepsLetters = (slip: Slip): boolean => new Set(sidesOf(slip).map(lettersOf)).size === 1;
  const isApart = (slip: Slip): boolean =>
    /^[,.:;!?…]+$/.test(sidesOf(slip).join('')) || HAS_NO_SPACES.test(sidesOf(slip).join(''));
  // The last is for `alot` and `a lot`.
  const isOne =
    (!first.kind && !second.kind) ||
    (isInWord && ![first, second].some(isApart)) ||
    (!keepsLetters(first) && keepsLetters(whole));
  return isOne ? withKind(whole) : undefined;
}

/** How far a change is widened to show its whole word, number or address. */
const WORD_REACH = 200;

/** What a text has of the same word in front of a range, and behind it. */
export function restOfWord(reading: Reading, { from, to }: Range): [string, string] {
  const isPart = (at: number): boolean =>
    /\S/.test(reading.text.charAt(at)) &&
    !HAS_NO_SPACES.test(reading.text.slice(at, at + 1)) &&
    !['syntax', 'marker'].includes(reading.roles[at] ?? '');
  let [start, end] = [from, to];
  while (start > from - WORD_REACH && isPart(start - 1)) start--;
  while (end < to + WORD_REACH && isPart(end)) end++;
  return [reading.shown({ from: start, to: from }), reading.shown({ from: to, to: end })];
}

function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}\p{M}]/gu, '');
}

/** The numbers, signs, names, dates and negations of a text, none of which a harmless change touches. */
function factsOf(text: string, { negations, numbers, months, weekdays, days }: Vocabulary): string {
  const kinds = [negations, numbers, months, weekdays, days];
  const words = new RegExp(kinds.map(({ source }) => source).join('|'), 'giu');
  const exact =
    text.match(/[!-~]*(?:\d|[\w.][./\\_=@]\w|[#@/\\]\w|(?<!\w)-\w)(?:[!-~]*\w)?|[\p{N}\p{S}%&*#]/gu) ?? [];
  return [...exact, ...(text.match(words) ?? []).map(lettersOf)].join();
}

/** Prefixes that are a slip of the fingers apart, and make another word. */
const CONTRASTING = /^(?:hyp(?:o|er)|m[ia]cro|int(?:er|ra)|e(?:nd|ct|x)o|ant[ei]|pr[eo]|a[bd])/;

/** A short word after a number may be its unit, in which each letter and capital counts. */
function isUnit(reading: Reading, range: Range, { months }: Vocabulary): boolean {
  const [word, before] = [reading.slice(range), reading.slice({ from: range.from - 2, to: range.from })];
  return /\p{N}[^\S\n]$/u.test(before) && word.length <= 4 && !months.is(word);
}

function withKind(slip: Slip): Change {
  return { ...slip, kind: kindOf(slip) };
}

function isProse({ roles }: Reading, { from, to }: Range): boolean {
  return to - from < WORD_REACH && roles.slice(from, to).every((role) => role === 'text' || isUnseen(role));
}

function kindOf(slip: Slip): ChangeKind | undefined {
  const { type, seam, typed, written } = slip;
  const { source, answer } = seam;
  if ((type !== 'words' && type !== 'space') || !isProse(source, typed) || !isProse(answer, written)) return;
  const { vocabulary } = source;
  const [before, after] = sidesOf(slip);
  const [letters, newLetters] = [lettersOf(before), lettersOf(after)];
  if (letters && !after)
    return !factsOf(before, vocabulary) && isFiller(source, typed, vocabulary) ? 'filler' : undefined;
  // The typed word with only this change made, since its neighbours may be changed too.
  const [head, tail] = restOfWord(source, typed);
  const leadsNumber = !before && /^[!-~]\d/.test(answer.text.slice(written.to - 1, written.to + 1));
  if (leadsNumber || factsOf(head + before + tail, vocabulary) !== factsOf(head + after + tail, vocabulary))
    return;
  if (source.slice(typed) === answer.slice(written) || before === after) return;
  if (letters && isUnit(source, typed, vocabulary) && isUnit(answer, written, vocabulary)) return;
  if (letters === newLetters)
    return /\s/.test(before) === /\s/.test(after) || !letters ? 'punctuation' : 'spelling';
  const [prefix, newPrefix] = [letters, newLetters].map((word) => CONTRASTING.exec(word)?.[0]);
  if (prefix && newPrefix && prefix !== newPrefix) return;
  return isTypo(letters, newLetters) && !/\s/.test(before + after) ? 'spelling' : undefined;
}

/** Words that say nothing, or that say again what stands beside them. */
function isFiller(source: Reading, { from, to }: Range, { fillers }: Vocabulary): boolean {
  const said = (start: number, end: number): string =>
    lettersOf(source.slice({ from: start, to: end }).replace(new RegExp(fillers.source, 'giu'), ''));
  const rest = said(from, to);
  const reach = 3 * (to - from);
  return said(from - reach, from).endsWith(rest) || said(to, to + reach).startsWith(rest);
}
