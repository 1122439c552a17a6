import type { Range } from '../../text/types.js';
import { CJK } from '../../text/words.js';
import type { Pair } from '../align/overlap.js';
import { LITERAL, MARKER, MARKUP, TEXT, type Reading } from '../read/reading.js';
import { findAnchors } from './anchors.js';
import type { Cursor } from './cursor.js';
import type { Walk } from './walk.js';

/** A stretch of the source, and what the answer has in its place. */
export interface Difference {
  before: Range;
  after: Range;
  /** What to show for each side, where its characters alone would not tell. */
  redrawn?: readonly [string, string];
}

/** How far a difference is widened to show its whole word, number or address. */
const REACH = 200;
const WORD_PART = new RegExp(`[^\\s${CJK}]`);
/** How many places in the source are tried as the end of a difference: enough to get past a marker and a box. */
const ENDS_TRIED = 10;

/** Runs the walk to its end. After each difference it goes on as soon as both texts agree again. */
export function findDifferences(walk: Walk): Difference[] {
  const [source, answer] = [walk.source.reading, walk.answer.reading];
  const differences: Difference[] = [];
  let anchors: Iterator<Pair, undefined> | undefined;
  walk.run();
  while (!walk.isDone) {
    anchors ??= findAnchors(source, answer).values();
    const [typed, written] = [walk.source, walk.answer];
    const isAhead = ([at, answerAt]: Pair): boolean =>
      at >= typed.start && answerAt >= written.start && (at > typed.at || answerAt > written.at);
    let anchor = anchors.next().value;
    while (anchor && !isAhead(anchor) && !stepBack(walk, anchor, differences.at(-1)))
      anchor = anchors.next().value;
    // The walk may have matched the first letters of two different words.
    const isInWord = [typed, written].some(
      ({ text, last, spaced, character }) =>
        last && !spaced && WORD_PART.test(text.charAt(last)) && WORD_PART.test(character),
    );
    const [from, answerFrom] = isInWord ? sharedStart(typed, written) : [typed.at, written.at];
    const redrawn = movesBreak(typed, written) ? ([seam(typed), seam(written)] as const) : undefined;
    const [to, answerTo] = resume(walk, anchor ?? [source.text.length, answer.text.length], isInWord);
    const before = { from, to: Math.max(from, to) };
    const after = { from: answerFrom, to: Math.max(answerFrom, answerTo) };
    // A sign that came or went is shown with its word.
    if (
      (inWord(source, to) && inWord(answer, answerTo)) ||
      leadsWord(source, before) ||
      leadsWord(answer, after)
    )
      [before.to, after.to] = [wordEnd(source, before.to), wordEnd(answer, after.to)];

    const previous = differences.at(-1);
    const difference = { before, after, redrawn };
    if (previous && isOneChange(previous, difference, source, answer)) {
      previous.before = { ...previous.before, to: Math.max(previous.before.to, before.to) };
      previous.after = { ...previous.after, to: Math.max(previous.after.to, after.to) };
    } else differences.push(difference);
  }
  return differences;
}

/**
 * Where a dropped or added line starts like the next, the walk has matched the one with the other, and passed the
 * anchor on one side. This takes it back to where the two began.
 */
function stepBack(walk: Walk, [at, answerAt]: Pair, previous?: Difference): boolean {
  const { source, answer } = walk;
  const length = Math.max(source.start - at, answer.start - answerAt);
  const [from, answerFrom] = [source.start - length, answer.start - length];
  if (at <= source.at && answerAt <= answer.at) return false;
  if (from < (previous?.before.to ?? 0) || answerFrom < (previous?.after.to ?? 0)) return false;
  if (!source.text.startsWith(answer.text.slice(answerFrom, answer.start), from)) return false;
  if (splitsWord(source.text, from) || splitsWord(answer.text, answerFrom)) return false;
  walk.restart(from, answerFrom);
  for (const side of [source, answer]) {
    const lineStart = side.reading.lineStart(side.at);
    const startsLine = !/\p{L}/u.test(side.text.slice(lineStart, side.at));
    side.start = side.reading.lastShown(startsLine ? lineStart : side.at, MARKUP);
  }
  return true;
}

/** Where the matched part of a word starts. A marker or a comma typed against it is no part of it. */
function sharedStart(typed: Cursor, written: Cursor): Pair {
  let start: Pair = [typed.last + 1, written.last + 1];
  for (let [at, answerAt] = [typed.last, written.last]; at > typed.last - REACH; at--, answerAt--) {
    while (typed.roles[at] === MARKUP) at--;
    while (written.roles[answerAt] === MARKUP) answerAt--;
    if (typed.text[at] !== written.text[answerAt] || !WORD_PART.test(typed.text.charAt(at))) break;
    start = [at, answerAt];
  }
  return start;
}

function splitsWord(text: string, at: number): boolean {
  return /^[a-z\d]{2}/i.test(text.slice(at - 1, at + 1));
}

/** The walk stopped at a cut or a join, and not at other characters. */
function movesBreak(typed: Cursor, written: Cursor): boolean {
  const isSame = typed.character === written.character && typed.role === TEXT && written.role === TEXT;
  return isSame && typed.last > 0 && typed.lineBroken !== written.lineBroken;
}

function seam({ reading, last, at, lineBroken, spaced }: Cursor): string {
  const left = reading.without(
    MARKUP,
    Math.max(reading.lineStart(last), wordStart(reading, last - 1)),
    last + 1,
  );
  const right = reading.without(MARKUP, at, Math.min(reading.lineEnd(at), wordEnd(reading, at + 2)));
  return (left + (lineBroken ? ' ⏎ ' : spaced ? ' ' : '') + right).trim();
}

/** Changed words in a row are one change, though a capital is a change of its own. */
function isOneChange(first: Difference, second: Difference, source: Reading, answer: Reading): boolean {
  if (!touches(source, first.before, second.before) || !touches(answer, first.after, second.after))
    return false;
  const isCapital = ({ before, after }: Difference): boolean => {
    const [old, proposed] = [
      source.text.slice(before.from, before.to),
      answer.text.slice(after.from, after.to),
    ];
    return old !== proposed && old.toLowerCase() === proposed.toLowerCase();
  };
  return (
    second.before.from < first.before.to ||
    second.after.from < first.after.to ||
    !(isCapital(first) || isCapital(second))
  );
}

function touches({ text }: Reading, first: Range, second: Range): boolean {
  return /^ *$/.test(text.slice(first.to, second.from));
}

/**
 * Sets the walk going again from the first places from which it gets as far as the anchor, and returns them. So
 * a difference leaves out the line break and the markers that follow it, and the walk judges those.
 */
function resume(walk: Walk, anchor: Pair, isInWord: boolean): Pair {
  const { source, answer } = walk;
  const [at, answerAt] = [source.at, answer.at];
  const ends = [source.start];
  for (let end = at + 1; end <= anchor[0]; end++) {
    if (source.reading.lastShown(end, MARKUP, end - 1) === end && !splitsWord(source.text, end))
      ends.push(end);
  }
  const shownEnd = answer.reading.lastShown(anchor[1], MARKUP + MARKER, answer.start);
  const markedEnd = Math.max(answerAt, answer.reading.lastShown(anchor[1], MARKUP, answer.start));
  const isMarkerWrong = answer.role === MARKER && shownEnd <= answerAt;
  for (const answerEnd of isMarkerWrong ? [markedEnd] : [shownEnd, markedEnd]) {
    for (const end of ends.slice(-ENDS_TRIED)) {
      if (end <= at && answerEnd <= answerAt) continue;
      walk.restart(end, answerEnd, isInWord || (end > at && answerEnd > answerAt));
      walk.run();
      if (source.at >= anchor[0] && answer.at >= anchor[1]) return [end, answerEnd];
    }
  }
  walk.restart(...anchor);
  walk.run();
  return anchor;
}

/** The words with typed characters that the answer keeps, but that Markdown would take for syntax and hide. */
export function vanishedWords({ source: { reading }, vanished }: Walk): Difference[] {
  const words: Range[] = [];
  for (const at of [...vanished.keys()].sort((a, b) => a - b)) {
    const word = { from: wordStart(reading, at), to: wordEnd(reading, at + 1) };
    const previous = words.at(-1);
    if (previous && touches(reading, previous, word)) words.splice(-1, 1, { ...previous, to: word.to });
    else words.push(word);
  }
  return words.map((before) => ({
    before,
    after: { from: 0, to: 0 },
    redrawn: [
      reading.without(MARKUP, before.from, before.to),
      reading.without(MARKUP + LITERAL, before.from, before.to).trim(),
    ],
  }));
}

function leadsWord({ text }: Reading, { from, to }: Range): boolean {
  return from < to && /^[!-/:-@[-`{-~−–\p{Sc}][a-z\d]/iu.test(text.slice(to - 1, to + 1));
}

function inWord({ text }: Reading, at: number): boolean {
  return WORD_PART.test(text.charAt(at - 1)) && WORD_PART.test(text.charAt(at));
}

function wordStart({ text }: Reading, at: number): number {
  let start = at;
  while (start > at - REACH && WORD_PART.test(text.charAt(start - 1))) start--;
  return start;
}

function wordEnd({ text }: Reading, at: number): number {
  let end = at;
  while (end < at + REACH && WORD_PART.test(text.charAt(end))) end++;
  return end;
}
