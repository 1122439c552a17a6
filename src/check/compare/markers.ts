// A mark goes only where its series shows that it is a marker, and the answer has a marker in its place.
import { startsCommand, startsWithFlag } from '../../text/commands.js';
import { AMOUNT, COMPARISON, HOLLOW_BULLETS, OPEN_BOXES } from '../../text/markers.js';
import { endsSentence } from '../../text/sentences.js';
import { GLYPHS, type Mark } from '../read/marks.js';
import type { Source, TypedLine } from '../read/source.js';
import { boxOf, countAt, markedCountAt } from './counts.js';
import type { Token } from './pairs.js';
import { followsLeft, HEAD, isTitle, leadsRight, startsLeaf, type Seam } from './seam.js';

const STARTS_AMOUNT = new RegExp(String.raw`^(?:[\d.\p{Sc}]|${AMOUNT})`, 'u');
const BARE_AMOUNT = /^(?:\p{Sc}|Rp ?)?\d[\d.,]*\s?[%\p{Sc}]?$/u;
const FILLED = '●•■◆▪★';
const HOLLOW = `${HOLLOW_BULLETS}◇▫☆`;
/** How many lines of a series are read to tell what it is. */
const TELLING = 20;
const LONGEST_HEADING = 80;

export function isMarker(token: Token, seam: Seam): boolean {
  const { source, answer, lower, below, left, right } = seam;
  const line = source.lineAt(token.from);
  const mark = line.marks.find(({ from, to }) => from <= token.from && token.from < to);
  if (!mark || mark.from < left.typed.to || mark.to > right.typed.from) return false;
  if (mark.text === '>')
    return (
      isQuoteMark(source, line, mark) &&
      (line !== lower || Boolean(below?.quotes || (below?.markers && startsLeaf(seam))))
    );
  if (line !== lower || !below || !startsLeaf(seam)) return false;
  const place = line.marks.filter(({ text, from }) => text !== '>' && from < mark.from).length;
  if (place >= (below.markers || Number(isTitle(answer, below) || below.type === 'cell'))) return false;
  if (mark.text.startsWith('#')) return isHeadingMark(mark, seam);
  return isBullet(source, line, mark) && keepsContrast(mark, seam);
}

/** `>5` and `> 5 people` compare, unless they go on from a quote. */
function isQuoteMark(source: Source, line: TypedLine, { from }: Mark): boolean {
  const text = source.text.slice(from, Math.min(line.to, from + HEAD)).replaceAll('\u00a0', ' ');
  const goesOn = source.line(line.index - 1).marks[0]?.text === '>';
  return !/^>[\d=]/.test(text) && (goesOn || !COMPARISON.test(text));
}

/** A `#` in front of a command turns it off, and against a word it makes a tag. Some write it for a bullet. */
function isHeadingMark({ text, to }: Mark, { source, answer, lower, below }: Seam): boolean {
  const words = source.wordsOn(lower);
  const neighbours = [-1, 1].map((step) => source.line(lower.index + step));
  const isComment =
    neighbours.every((line) => !line.text.trim() || startsCommand(line.text)) &&
    neighbours.some((line) => line.text.trim());
  if (
    text === '#' &&
    startsCommand(words) &&
    (isComment || /\s[-~./]|\//.test(words) || !isTitle(answer, below))
  )
    return false;
  const peers = source.series.get(text) ?? [];
  if (text === '#' && /\S/.test(source.text.charAt(to))) {
    const hasTightHeadings = source.series
      .get('##')
      ?.some(({ start }) => /\S/.test(source.text.charAt(start)));
    const areTitles = peers.length > 1 && peers.some((line) => /^\S+ [^#]+$/.test(source.wordsOn(line)));
    const isHeading = /^\p{Lu}\S*\s/u.test(words) || hasTightHeadings || areTitles;
    if (!isHeading || words.includes('#')) return false;
  }
  const isNoHeading = lower.indent > 0 || words.length > LONGEST_HEADING;
  return (
    isTitle(answer, below) || isNoHeading || neighbours.some(({ marks }) => marks[0]?.text.startsWith('#'))
  );
}

function isBullet(source: Source, line: TypedLine, { text, to }: Mark): boolean {
  if (GLYPHS.includes(text.charAt(0))) return true;
  const [after, above] = [source.text.slice(to, Math.min(line.to, to + HEAD)), source.line(line.index - 1)];
  const peers = (source.series.get(text) ?? []).slice(0, TELLING).map((peer) => source.wordsOn(peer));
  const hasPeers = peers.length > 1;
  const share = (test: (words: string) => boolean): number => peers.filter(test).length / peers.length;
  const isSign = /^[-–+]$/.test(text);

  if (text === 'o')
    return /^\t|^\s\s/.test(after) || (hasPeers && (line.indent > 0 || source.series.size > 1));
  // A footnote's star answers one in the text.
  if (/^\*+$/.test(text) && !hasPeers && /[\p{L}\d]\*+(?![^\s,.])/u.test(textOnly(source, line.from)))
    return false;
  if (/^\S/.test(after)) {
    if (STARTS_AMOUNT.test(after) || after.startsWith('=')) return />$/.test(text) && /^\d/.test(after);
    if (above.text.endsWith('\\')) return false;
    if (text === '--') return !/^[a-z]/.test(after) || share((words) => /^\w+ \S+ \S/.test(words)) > 0.5;
    const isItem = (other: TypedLine): boolean => /^\s*-\S/.test(other.text) && !startsWithFlag(other.text.trim());
    const isAmongItems = [above, source.line(line.index + 1)].some(isItem) && !/^.\b/.test(after);
    return !startsWithFlag(text + after) || isAmongItems;
  }
  // The minus of a sum.
  if (isSign && BARE_AMOUNT.test(after.trim())) return hasPeers && !BARE_AMOUNT.test(above.text.trim());
  // The dashes of dialogue.
  if (/^[—–]$/.test(text)) {
    const isSpeech = (words: string): boolean =>
      text === '—' ? /^\p{Lu}/u.test(words) && endsSentence(words) : /[?!]$/.test(words);
    return share(isSpeech) < 0.5;
  }
  // "Equals", "about", and the shell's `. file`.
  if (text === '.') return /^\s+\p{L}+(?!\S)/u.test(after);
  return !/^[=~]$/.test(text) || (hasPeers && share((words) => STARTS_AMOUNT.test(words)) < 0.5);
}

/** The prose just above a place. */
function textOnly({ text, roles }: Source, to: number): string {
  const from = Math.max(0, to - 10 * HEAD);
  return text
    .slice(from, to)
    .replace(/\*/g, (star, at: number) => (roles[from + at] === 'markup' ? ' ' : star));
}

function hasSibling({ siblings }: TypedLine, marks: string): boolean {
  return [...siblings].some((mark) => marks.includes(mark));
}

/** Whether a line has a filled mark among hollow ones or open boxes. */
function isFilledIn(source: Source, line: TypedLine): boolean {
  const isOpen = (step: number): boolean =>
    OPEN_BOXES.includes(source.line(line.index + step).text.trim()[0] ?? '?');
  return FILLED.includes(line.marks[0]?.text ?? '?') && (hasSibling(line, HOLLOW) || isOpen(-1) || isOpen(1));
}

/** `+` beside `-`, and `●` beside `○`, say something, so the answer must tell them apart too. */
function keepsContrast({ text }: Mark, { source, answer, lower, below }: Seam): boolean {
  const item = below?.item;
  if (!item) return true;
  if (hasSibling(lower, '+') && hasSibling(lower, '-–') && '+-–'.includes(text))
    return item.sign === (text === '+' ? '+' : '-') && answer.leaves.every((leaf) => leaf.item?.sign !== '*');
  if (HOLLOW.includes(text) && hasSibling(lower, FILLED))
    return item.box === '[ ]' || item.parent !== undefined;
  if (!isFilledIn(source, lower)) return true;
  return item.box ? item.box !== '[ ]' : !item.parent && answer.leaves.some((leaf) => leaf.item?.parent);
}

/** The brackets or the stop of a number that the answer shows with its own. */
export function isPartOfCount(token: Token, seam: Seam): boolean {
  const { source, answer, left, right, above, below } = seam;
  const isTyped = seam.gone.includes(token);
  return [left, right].some(({ typed, written }) => {
    const isOwn = ({ from, to }: { from: number; to: number }): boolean =>
      from <= token.from && token.to <= to;
    const count = countAt(source, typed);
    if (!count || written.role === 'marker') return isTyped && count !== undefined && isOwn(count);
    const shown = markedCountAt(answer, written);
    const startsLine = shown?.from === (written === left.written ? above : below)?.from;
    return shown !== undefined && startsLine && isOwn(isTyped ? count : shown);
  });
}

/** A bullet, or one of several dashes, slashes or bars, between the things of one line. */
export function isSeparator(token: Token, seam: Seam): boolean {
  const { source, lower, below, left, right } = seam;
  if (token.role !== 'text' || !below?.markers || !startsLeaf(seam)) return false;
  if (!leadsRight(token, seam) && !followsLeft(token, seam)) return false;
  if (GLYPHS.includes(token.text)) return true;
  const spaced = source.text.slice(token.from - 1, token.to + 1).replace(/\s/g, ' ');
  if (!/^ [-–—/|*] $/.test(spaced) || /^\d\d/.test(left.typed.text.slice(-1) + right.typed.text))
    return false;
  const near = source.text.slice(
    Math.max(lower.from, token.from - HEAD),
    Math.min(lower.to, token.to + HEAD),
  );
  return near.replace(/\s/g, ' ').split(spaced).length > 2;
}

/** Whether a typed line ends by saying that it is done, or stands under a label that says so. */
function saysDone(source: Source, line: TypedLine): boolean {
  const { done, negations } = source.vocabulary;
  const words = source.wordsOn(line).slice(-HEAD);
  if (isFilledIn(source, line) || /\s[[(]?(?:[xX]|[✅✓✔√☑]\ufe0f?)[\])]?$|[✅✓✔√☑]\ufe0f?$/u.test(words))
    return true;
  const [, set, last = ''] = /([-–—:：,，(（[]\s*)?([\p{L} ]+)[\])）.!。]*$/u.exec(words) ?? [];
  const first = /^[[(]?(\p{L}+)\s*[-–—:：\])]/u.exec(words)?.[1] ?? '';
  const lastWord = last.replace(/.* /, '');
  // "Get it done" is still to do, and so is "not done" or "half done".
  const isSetOff =
    (set !== undefined && done.is(last)) ||
    (done.is(lastWord) && !/\b(?:get|be|is|when|until|once|half|almost|nearly|if)\b/i.test(last));
  if ((isSetOff || done.is(first)) && !negations.has(last)) return true;
  let label = line;
  while (label.index > line.index - TELLING && source.line(label.index - 1).text.trim() && !isLabel(label))
    label = source.line(label.index - 1);
  return label !== line && isLabel(label);

  function isLabel(other: TypedLine): boolean {
    return done.is(
      source
        .wordsOn(other)
        .slice(0, HEAD)
        .replace(/[*:：]+/g, ''),
    );
  }
}

/** An item may gain an open box, and a ticked one where its line says so. */
export function isNewBox({ text, role }: Token, { source, lower }: Seam): boolean {
  return role === 'marker' && (text === '[ ]' || (text.startsWith('[') && saysDone(source, lower)));
}

/** A tick at the end of a line may give way to a ticked box. */
export function isTick(token: Token, seam: Seam): boolean {
  return (
    boxOf(token) === '[x]' &&
    followsLeft(token, seam) &&
    /x/i.test(seam.above?.item?.box ?? '') &&
    seam.upper !== seam.lower
  );
}
