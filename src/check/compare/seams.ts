// The table of what may happen to the white space between two characters: a cut, a join, or a space more or less.
import { isName, readHead } from '../../text/chats.js';
import { looksLikeCode, startAlike } from '../../text/commands.js';
import { readField } from '../../text/fields.js';
import { hangsBefore } from '../../text/inline.js';
import { endsInBreak } from '../../text/kept.js';
import { widthOf } from '../../text/lines.js';
import { readMarker } from '../../text/markers.js';
import { endsSentence } from '../../text/sentences.js';
import type { Range } from '../../text/types.js';
import { isCode, type Role } from '../read/reading.js';
import type { Source, TypedLine } from '../read/source.js';
import { closesBlankCell, hasWordPerCell } from './cells.js';
import { HAS_NO_SPACES, narrow, withoutInvisibles } from './characters.js';
import { HEAD, headEnd, type Seam } from './seam.js';

/** How much text on each side of a seam is read. */
const REACH = 40;
/** In columns. A narrower line was ended by its writer, not wrapped. */
const WRAPPED = 32;
/** In columns. A line this long, with a mark no more often than `SPARSE`, was dictated. */
const DICTATED = 100;
const SPARSE = 60;
const UNBROKEN: readonly Role[] = ['span', 'code', 'literal', 'address', 'fixed', 'kept', 'maths'];

/** What is wrong with the white space of a seam in which only allowed marks came or went. */
export function faultOf(seam: Seam): 'cut' | 'join' | 'space' | undefined {
  const { source, answer, left, right, upper, lower, above, below, isBroken } = seam;
  // The white space of a fence is compared as a whole.
  if (!above || !below || left.written.role === 'marker' || (above === below && above.code)) return;
  // A backtick in place of a quote is found already.
  if ([left, right].some(({ typed, written }) => written.text === '`' && typed.text !== '`')) return;
  const [typed, written] = [withoutInvisibles(source.shown(seam.typed)), answer.shown(seam.written)];
  const wasBroken = upper !== lower;
  const fault = wasBroken === isBroken ? 'space' : isBroken ? 'cut' : 'join';
  const isInside = isUnbroken(source, seam.typed);
  if (isInside && left.typed.role === 'maths' && left.typed.text !== '\\') return;
  if (isInside && !keepsWhole(seam, typed, written)) return fault;
  if (answer.isWithin(seam.written, 'span'))
    return typed === written || (wasBroken && isInside) ? undefined : fault;
  if (wasBroken && above === below && losesHardBreak(seam)) return 'join';
  if (fault === 'cut')
    return (mayCut(source, seam.typed) || hasWordPerCell(seam)) && !strandsNegation(seam) ? undefined : fault;
  if (fault === 'join' && !mayJoin(seam)) return fault;
  const wasSpaced = /\s/.test(typed) || (typed !== '' && written !== '');
  if (isBroken || (wasSpaced === (written !== '') && !closesBlankCell(seam, typed, written))) return;
  const [before, after] = sidesOf(source, seam.typed);
  const isAllowed = wasBroken
    ? mayWeld(source, before, after)
    : wasSpaced === !written && maySpace(before, after, seam);
  return isAllowed && !answer.isWithin(seam.written, 'address') ? undefined : fault;
}

function losesHardBreak({ source, answer, upper, written, isBroken }: Seam): boolean {
  if (!endsInBreak(upper.text) || /(?: {2}|\\)\n/.test(answer.slice(written))) return false;
  if (upper.text.endsWith('\\') || source.keptOn(upper)?.kind === 'paragraph') return true;
  // Two spaces may be stray, so they may go where the line stays, or is plainly no Markdown.
  return !isBroken && readMarker(upper.text.trim())?.form !== 'typed' && !source.messageOn(upper);
}

/** Whether a gap is inside code, a link or the like. */
function isUnbroken(source: Source, gap: Range): boolean {
  const role = source.roles[gap.from - 1] ?? 'text';
  return UNBROKEN.includes(role) && source.isWithin(gap, role);
}

/** Code, a link, front matter and a secret keep their white space. A command may become code up to any word that is no argument. */
function keepsWhole(seam: Seam, typed: string, written: string): boolean {
  const { source, left, right, above, below } = seam;
  const { role } = left.typed;
  if (role === 'kept') return typed.replace(/^.*(?=\n)/, '') === written.replace(/^.*(?=\n)/, '');
  if (role === 'code' || above !== below || !typed !== !written) return false;
  const endsCode = isCode(left.written.role) && (!isCode(right.written.role) || seam.come.length > 0);
  const startsCode = isCode(right.written.role) && !isCode(left.written.role);
  // Only plain words may be left outside the backticks, and none of a secret.
  if (role === 'literal' && typed && !source.vocabulary.secrets.has(sidesOf(source, seam.typed)[0]))
    return endsCode
      ? /^(?:\(|[A-Z]?[a-z]\D*$)/.test(right.typed.text)
      : !(startsCode && /\d/.test(left.typed.text));
  return !endsCode && isCode(right.written.role) === isCode(left.written.role);
}

/** The typed text on each side of a gap, as far as its line goes. */
function sidesOf(source: Source, { from, to }: Range): [string, string] {
  const before = source.shown({ from: Math.max(source.lineAt(from).from, from - REACH), to: from });
  const after = source.shown({ from: to, to: Math.min(source.lineAt(to).to, to + REACH) });
  return [before, after];
}

/** Whether a typed line may be cut between two characters: at a mark, or between the words of a long dictation. */
export function mayCut(source: Source, range: Range): boolean {
  if (isUnbroken(source, range)) return false;
  const [{ from, to }, gap, [before, after]] = [range, source.shown(range), sidesOf(source, range)];
  if (gap.trim() || /\t|\s\s/.test(gap) || (gap.length < to - from && gap !== '')) return true;
  if (/[^\p{L}\p{N}\p{M}\p{Sc}\p{Sm}\p{Ps}&-]$/u.test(before) && (gap || maySpace(before, after)))
    return true;
  if (gap && /\s-$/.test(before) && /^\p{L}/u.test(after)) return true;
  if (startsItem(source, to, after) && (gap || HAS_NO_SPACES.test(before.slice(-1)))) return true;
  if (isNegated(source, before) || isOneNumber(source, before, after)) return false;
  if (gap && [source.roles[from - 1], source.roles[to]].includes('address')) return true;
  // Where words have no spaces, a space is a mark.
  const isUnspaced = HAS_NO_SPACES.test(before.slice(-1) + after.charAt(0));
  if (isUnspaced && gap) return true;
  const partsWords = gap !== '' || (isUnspaced && wordBefore(before, after).to === before.length);
  return partsWords && isDictated(source.lineAt(from));
}

/** One number inside a line, as in "see page 3. Then", starts no item. */
function startsItem({ text }: Source, at: number, after: string): boolean {
  const [, digits, sign] = /^[(（]?(\d+)( ?[.)）、．])\D/.exec(after) ?? [];
  if (!digits) return readMarker(after) !== undefined;
  const near = text.slice(Math.max(0, at - 2 * HEAD), at + 2 * HEAD);
  return [-1, 1].some((step) => near.includes(`${Number(digits) + step}${sign}`));
}

function isDictated({ text }: TypedLine): boolean {
  const start = text.slice(0, 10 * DICTATED);
  const width = widthOf(start);
  return width >= DICTATED && start.split(/[.,;!?](?!\S)|[，。；！？、]/).length - 1 <= width / SPARSE;
}

let segmenter: Intl.Segmenter | undefined;

/** The word of a script without spaces that the text has just in front of a place, or through it. */
function wordBefore(before: string, after: string): { text: string; to: number } {
  // Without a dictionary, no place is known to be between words.
  if (!('Segmenter' in Intl)) return { text: before, to: Infinity };
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
  const { segment = '', index = 0 } = segmenter.segment(before + after).containing(before.length - 1) ?? {};
  return { text: segment, to: index + segment.length };
}

function splitsWord(before: string, after: string): boolean {
  const { text, to } = wordBefore(before, after.slice(0, REACH));
  return to > before.length && to < Infinity && /^\p{sc=Han}+$/u.test(text);
}

/** Whether a negation waits for its verb, as in "do not" and "don't ever". */
function isNegated({ vocabulary: { negations } }: Source, before: string): boolean {
  if (!HAS_NO_SPACES.test(before.slice(-1)))
    return negations.ends(before) || negations.ends(before.replace(/ (?:ever|even|yet|\p{L}{2})$/iu, ''));
  const { text } = wordBefore(before, '');
  return negations.is(text) || (negations.ends(text) && negations.is(text.slice(1)));
}

/** Whether a negation opens a line or ends an item, and the next item has what it denied. In `yes, no, maybe` it denies nothing. */
function strandsNegation({ source, answer, above, below, upper, lower, right }: Seam): boolean {
  if (!above?.item || !below?.item || above.item === below.item || above.item.parent !== below.item.parent)
    return false;
  const [before, after] = sidesOf(source, { from: right.typed.from, to: right.typed.from });
  const [, words = '', mark = ''] = /^(.*?)\s*([,:，：])\s*$/.exec(before) ?? [];
  const { starts } = source.vocabulary.negations;
  const opens = mark && upper === lower && starts(answer.shown(above)) && starts(source.wordsOn(upper));
  if (opens && !starts(after)) return true;
  return words !== '' && isNegated(source, words) && (narrow(mark) === ':' || /^\p{L}+ \p{L}/u.test(after));
}

/** `10 000`, `1 1/2`, a phone number, `$ 5`, `5 kg` and `3万`. */
function isOneNumber({ vocabulary: { numbers, units } }: Source, before: string, after: string): boolean {
  if (/(?:\p{Sc}|\bRp)$/u.test(before) && !/\d ?.$/.test(before)) return /^\d/.test(after);
  return /\d$/.test(before) && (/^[\d½¼¾%]/.test(after) || numbers.starts(after) || units.starts(after));
}

/** Whether two typed lines are one sentence that was wrapped, or a label or a speaker and its words. */
function mayJoin({ source, upper, lower, above, left }: Seam): boolean {
  const { linking, talking } = source.vocabulary;
  const [first, second] = [source.wordsOn(upper), source.wordsOn(lower).slice(0, HEAD)];
  const end = first.slice(-REACH);
  if (/(?<![\d.,:/-])\d{1,3}$/.test(end) && /^\d{3}(?![\d:/-])/.test(second)) return false;
  if (above?.type === 'cell' || left.typed.role === 'fixed') return true;
  // A message goes on from its head, and never into the next.
  const [message, next] = [source.messageOn(upper), source.messageOn(lower)];
  if (next?.first === lower.index) return false;
  if (above?.quotes && (message ? !message.words && upper.index < message.body : headEnd(upper) === upper.to))
    return true;
  const isUnspaced = HAS_NO_SPACES.test(end);
  const isWide = widthOf(upper.text.slice(0, HEAD)) >= WRAPPED * (isUnspaced ? 0.75 : 1);
  // Only wrapping breaks a line inside a word.
  if (isWide && isUnspaced && !lower.marks.length && splitsWord(end, second)) return true;
  const goesOn = linking.ends(end) || /[-,/\\]$|\([^)]*$/.test(end.replace(/.$/, narrow));
  // Labels that follow each other are a series, and so are lines of code, and two calls of one tool.
  const earlier = source.lines.slice(Math.max(0, upper.index - (goesOn || isUnspaced ? 0 : 4)), lower.index);
  const isSeries = hasLabel(second) && earlier.some((line) => hasLabel(source.wordsOn(line).slice(0, HEAD)));
  const areCode =
    looksLikeCode(first) && (looksLikeCode(second) || (end.endsWith(':') && lower.indent > upper.indent));
  const isTool =
    /^[a-z]/.test(first) && startAlike(first, second) && !linking.starts(first) && !talking.starts(first);
  const hasOptions =
    left.typed.role === 'literal' && / --?[a-z]\S*(?: \S+)?$/.test(end) && /^\p{L}/u.test(second);
  if (isSeries || areCode || ((isTool || hasOptions) && !goesOn)) return false;
  if (/[:：]$/.test(end)) return true;
  const hasOwnStart = (line: TypedLine, words: string): boolean =>
    line.marks.some(({ text }) => text !== '>') ||
    Boolean(readField(words) ?? readMarker(words) ?? (above?.quotes && headEnd(line)));
  const wasOwn = hasOwnStart(upper, first.slice(0, HEAD));
  // A wrapped line may start like a marker or a label by chance.
  if (hasOwnStart(lower, second) || looksLikeCode(second))
    return isWide && (goesOn || !(wasOwn || (endsSentence(end) && readMarker(second))));
  if (isWide) return true;
  if (isNegated(source, end) || left.typed.role === 'literal') return false;
  const hangs = lower.marks.length > 0 || (lower.indent > upper.indent && wasOwn);
  const lines = source.lines.slice(upper.index, upper.index + 8).map(({ text }) => text.trimEnd());
  const isSentence = Boolean(lines.find((text) => !text || endsSentence(text)));
  return goesOn || hangs || linking.starts(second) || isSentence;
}

/** Whether a line starts with a key, or with a speaker's name of any length. */
function hasLabel(words: string): boolean {
  const head = readHead(words);
  return readField(words) !== undefined || (head !== undefined && head.words !== '' && isName(head.name));
}

/** Whether lines may be joined with no space: in a script that has none, or inside a name. Not `Wasser-⏎und`. */
function mayWeld({ vocabulary }: Source, before: string, after: string): boolean {
  if (HAS_NO_SPACES.test(before.slice(-1) + after.charAt(0)) || /^[,.;:)]/.test(after)) return true;
  return /\S[-/\\_—–(]$/.test(before) && !hangsBefore(after, vocabulary);
}

/** No word is without a vowel, so `txt` and `mp3` need no listing. */
const SUFFIX =
  /^(?:[b-df-hj-np-tv-xz][b-df-hj-np-tv-xz\d]{0,4}|7z|apk|app|bak|bin|com?|conf|config|dev|docx?|edu|env|exe|gif|gov|id|img|ini|io|jar|java|jpeg|json|local|lock|log|mov|net|org|pem|py|rar|tar|toml|vue|wav|ya?ml|zip)(?![\w'’])/i;

/** Whether a space may come or go: beside Chinese, after a clause's mark, inside brackets, or beside new bold or code. */
function maySpace(before: string, after: string, seam?: Seam): boolean {
  const [last, next] = [narrow(before.slice(-1)), narrow(after.charAt(0))];
  const near = before.slice(-2) + after.slice(0, 2);
  if (/\d[.,:]\d/.test(near) || /\u200d/.test(near) || /^[\p{M}\p{Emoji_Modifier}]/u.test(after))
    return false;
  const endsClause = SUFFIX.test(after) ? /^\p{Lu}\p{Ll}/u.test(after) : /[^\s.]\.$/.test(before);
  if (before.endsWith('.') && !endsClause) return false;
  // A tag, a path, a file name or a flag.
  if (/[#@]$/.test(before) || /^\.\S/.test(after) || /(?:^|\s|\w)[/\\]$/.test(before)) return false;
  if ((/^[/\\]/.test(after) && /\w[^:]?$/.test(before.slice(-2))) || /\b[A-Z]:$/.test(before)) return false;
  if (HAS_NO_SPACES.test(before.slice(-1) + after.charAt(0)) || /[,.:;!?()[\]]/.test(last + next))
    return true;
  const isMarked =
    seam?.come.some(({ role }) => role === 'markup') &&
    /^[-–—=>]$/.test(/^[\p{L}\p{N}]/u.test(after) ? last : next);
  return Boolean(isMarked) && !/^-?\d/.test(after);
}
