// Gathers the slips of a comparison into the changes that a writer would name, each with its kind.
import type { Vocabulary } from '../languages/index.js';
import type { Range } from '../text/types.js';
import { isTypo } from '../text/words.js';
import { HAS_NO_SPACES, narrow } from './compare/characters.js';
import type { Slip } from './compare/compare.js';
import { countAt } from './compare/counts.js';
import { isWord, type Token } from './compare/pairs.js';
import { breaksInAnswer, followsLeft, leadsRight, type Seam } from './compare/seam.js';
import { isUnseen, shownIn, textOf, type Reading } from './read/reading.js';

/** Harmless changes, which may be taken together: punctuation and capitals, spelling, filler or repeated words. */
export type ChangeKind = 'punctuation' | 'spelling' | 'filler';

/** A stretch of the source, and what the answer has in its place. An empty range marks the place in its seam. */
export interface Change {
  readonly type: Slip['type'];
  readonly seam: Seam;
  readonly typed: Range;
  readonly written: Range;
  readonly kind?: ChangeKind;
}

export function changesOf(slips: readonly Slip[]): Change[] {
  const changes: Change[] = [];
  for (const part of slips.flatMap(partsOf).map(withKind)) {
    const last = changes.at(-1);
    const whole = last && unite(last, part);
    if (whole) changes.splice(-1, 1, whole);
    else changes.push(part);
  }
  return changes;
}

export function isEmpty({ from, to }: Range): boolean {
  return from === to;
}

function spanOf(tokens: readonly Token[]): Range {
  return { from: tokens[0]?.from ?? 0, to: tokens.at(-1)?.to ?? 0 };
}

function isStop({ text }: Token): boolean {
  return /^[,.:;!?…]$/.test(narrow(text));
}

function partsOf(slip: Slip): Change[] {
  const { type, seam } = slip;
  const { source, answer, left, right } = seam;
  if (type === 'pair' || type === 'renumbered') {
    const count = right.written.role === 'marker' ? countAt(source, right.typed) : undefined;
    return [{ type, seam, typed: count ?? right.typed, written: right.written }];
  }
  const typed = { from: left.typed.to, to: right.typed.from };
  const written = { from: left.written.to, to: right.written.from };
  if (type !== 'tokens') return [{ type, seam, typed, written }];

  // A thing that is dropped from a list on one line takes its comma along.
  const hasComma = seam.below?.markers && seam.gone[0] !== slip.gone[0] && slip.gone.length > 1;
  const gone = slip.gone.filter(
    (token) => !(hasComma && token === slip.gone.at(-1) && narrow(token.text) === ','),
  );
  const { come } = slip;
  if (gone.length && come.length && ![...gone, ...come].some(isWord))
    return [{ type, seam, typed: spanOf(gone), written: spanOf(come) }];
  // What ends the line above, what fills lines of its own, and what starts the line below.
  const isBroken = breaksInAnswer(seam);
  const lost = groupsOf(gone, (token) =>
    !isBroken || followsLeft(token, seam) ? 0 : leadsRight(token, seam) ? 2 : 1,
  );
  const between = textOf(answer, written);
  const [firstBreak, lastBreak] = [
    seam.above ? between.search(/\n|$/) : -1,
    seam.below ? between.lastIndexOf('\n') : Infinity,
  ];
  const [stops, words] = [
    come.findIndex((token) => !isStop(token)),
    come.findLastIndex((token) => !isStop(token)),
  ];
  const added = groupsOf(come, ({ from }, index) => {
    if (from - written.from < firstBreak) return index < stops ? 0 : index > words ? 2 : 1;
    return from - written.from > lastBreak ? 4 : 3;
  });
  const at = (from: number): Range => ({ from, to: from });
  const [first = [], ...more] = added;
  const additions = (groups: Token[][], place: number): Change[] =>
    groups
      .filter(({ length }) => length)
      .map((tokens) => ({
        type,
        seam,
        typed: at((tokens[0]?.from ?? 0) - written.from > firstBreak ? typed.to : place),
        written: spanOf(tokens),
      }));
  const endsLeft = first.length > 0 && spanOf(first).from - written.from < firstBreak;
  const place = endsLeft ? spanOf(first).to : written.from;
  return [
    ...additions(endsLeft ? [first] : [], typed.from),
    ...lost.map((tokens) => ({
      type,
      seam,
      typed: spanOf(tokens),
      written: at(isBroken && !followsLeft(tokens[0] ?? left.typed, seam) ? written.to : place),
    })),
    ...additions(endsLeft ? more : added, gone.at(-1)?.to ?? typed.from),
  ];
}

function groupsOf(tokens: readonly Token[], keyOf: (token: Token, index: number) => number): Token[][] {
  const groups: Token[][] = [];
  tokens.forEach((token, index) => (groups[keyOf(token, index)] ??= []).push(token));
  return groups.filter(Boolean);
}

/** Two changes are one if they are in one word, or if they are neighbours and neither is harmless. */
function unite(first: Change, second: Change): Change | undefined {
  const { source, answer } = first.seam;
  if (
    [first, second].some(
      ({ type, seam }) =>
        (type !== 'pair' && type !== 'tokens') || (type === 'pair' && seam.right.written.role === 'marker'),
    )
  )
    return;
  const cover = (one: Range, two: Range): Range =>
    isEmpty(one) ? two : isEmpty(two) ? one : { from: one.from, to: two.to };
  const [typed, written] = [cover(first.typed, second.typed), cover(first.written, second.written)];
  const gaps = [
    source.text.slice(first.typed.to, second.typed.from),
    answer.text.slice(first.written.to, second.written.from),
  ];
  if (gaps.some((gap) => gap.length > WORD_REACH || gap.includes('\n'))) return;
  const isInWord = gaps.every((gap) => !/\s/.test(gap) && !HAS_NO_SPACES.test(gap));
  if (!isInWord && gaps.some((gap) => gap.trim())) return;
  const whole = (): Change => withKind({ ...first, type: 'pair', typed, written });
  if (!first.kind && !second.kind) return whole();
  const sides = (change: Pick<Change, 'typed' | 'written'>): string[] => [
    textOf(source, change.typed),
    textOf(answer, change.written),
  ];
  const isStop = (change: Change): boolean => /^[,.:;!?…，。：；！？、]+$/.test(sides(change).join(''));
  const hasSameLetters = (change: Pick<Change, 'typed' | 'written'>): boolean =>
    new Set(sides(change).map(lettersOf)).size === 1;
  // `alot` and `a lot`.
  if (!hasSameLetters(first) && hasSameLetters({ typed, written })) return whole();
  const isApart = isStop(first) || isStop(second) || HAS_NO_SPACES.test(sides(second).join(''));
  return isInWord && !isApart ? whole() : undefined;
}

/** How far a change is widened to show its whole word, number or address. */
const WORD_REACH = 200;

/** The range with the rest of the words that it starts and ends in. */
export function widened({ text, roles }: Reading, range: Range): Range {
  const isPart = (at: number): boolean =>
    /\S/.test(text.charAt(at)) &&
    !HAS_NO_SPACES.test(text.charAt(at)) &&
    roles[at] !== 'syntax' &&
    roles[at] !== 'marker';
  let { from, to } = range;
  while (from > range.from - WORD_REACH && isPart(from - 1) && !HAS_NO_SPACES.test(text.charAt(from))) from--;
  while (to < range.to + WORD_REACH && isPart(to) && !HAS_NO_SPACES.test(text.charAt(to - 1))) to++;
  return { from, to };
}

function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}\p{M}]/gu, '');
}

const FACTS = new WeakMap<Vocabulary, RegExp>();

/** The numbers, signs, names, dates and negations of a text, none of which a harmless change touches. */
function factsOf(text: string, vocabulary: Vocabulary): string {
  const { negations, numbers, months, weekdays } = vocabulary;
  const words = [negations, numbers, months, weekdays].map(({ source }) => source).join('|');
  const pattern = FACTS.get(vocabulary) ?? new RegExp(words, 'giu');
  FACTS.set(vocabulary, pattern);
  const exact =
    text.match(/[!-~]*(?:\d|[\w.][./\\_=@]\w|[#@/\\]\w|(?<!\w)-\w)(?:[!-~]*\w)?|[\p{N}\p{S}%&*#]/gu) ?? [];
  return [...exact, ...(text.match(pattern) ?? []).map(lettersOf)].join();
}

function withKind(change: Change): Change {
  return { ...change, kind: kindOf(change) };
}

function kindOf({ type, seam: { source, answer }, typed, written }: Change): ChangeKind | undefined {
  const isProse = ({ roles }: Reading, { from, to }: Range): boolean =>
    to - from < WORD_REACH && roles.slice(from, to).every((role) => role === 'text' || isUnseen(role));
  if (!['pair', 'tokens', 'space'].includes(type) || !isProse(source, typed) || !isProse(answer, written))
    return;
  if (isEmpty(typed) && /\d/.test(answer.text.charAt(written.to)) && /[!-~]/.test(textOf(answer, written))) return;
  const { vocabulary } = source;
  const [before, after] = [shownIn(source, typed), shownIn(answer, written)];
  const [letters, newLetters] = [lettersOf(before), lettersOf(after)];
  if (letters && !after)
    return !factsOf(before, vocabulary) && isFiller(source, typed, vocabulary) ? 'filler' : undefined;
  // The typed word with only this change made, since its neighbours may be changed too.
  const whole = widened(source, typed);
  const [head, tail] = [
    shownIn(source, { from: whole.from, to: typed.from }),
    shownIn(source, { from: typed.to, to: whole.to }),
  ];
  if (factsOf(head + before + tail, vocabulary) !== factsOf(head + after + tail, vocabulary)) return;
  if (textOf(source, typed) === textOf(answer, written) || (before === after && type !== 'space')) return;
  if (letters === newLetters)
    return before.split(/\s/).length === after.split(/\s/).length || !letters ? 'punctuation' : 'spelling';
  return isTypo(letters, newLetters) && !/\s/.test(before + after) ? 'spelling' : undefined;
}

/** Words that say nothing, or that say again what stands beside them. */
function isFiller(source: Reading, { from, to }: Range, { fillers }: Vocabulary): boolean {
  const said = (start: number, end: number): string =>
    lettersOf(source.text.slice(Math.max(0, start), end).replace(new RegExp(fillers.source, 'giu'), ''));
  const rest = said(from, to);
  const reach = 3 * (to - from);
  return said(from - reach, from).endsWith(rest) || said(to, to + reach).startsWith(rest);
}
