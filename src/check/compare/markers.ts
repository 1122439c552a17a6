// A mark goes only where its series shows that it is a marker, and the answer has a marker in its place.
import { isDialogue } from '../../text/chats.js';
import { bisect } from '../../text/collections.js';
import { looksLikeCode, ownDashes } from '../../text/commands.js';
import { boxOf, GLYPHS } from '../../text/leads.js';
import { wordsOn } from '../../text/lines.js';
import { AMOUNT, compares, HOLLOW_BULLETS, isInSum, isTerm, OPEN_BOXES } from '../../text/markers.js';
import { endsInColon } from '../../text/sentences.js';
import type { Token } from '../read/reading.js';
import type { Source, TypedLine } from '../read/source.js';
import { HEAD, type Seam } from './seam.js';

const STARTS_AMOUNT = new RegExp(String.raw`^(?:[\d.\p{Sc}]|${AMOUNT})`, 'u');
const ENDS_IN_TICK = /(?:~~|\s[[(]?[xX][\])]?|[✅✓✔√☑]\ufe0f?[\])]?)$/u;
const STARRED = /(?<![^\s(])[\p{L}\d\p{Sc}%]+\*+(?![^\s,.])(?<!\*.{1,80}[\p{L}\d]\*+)/u;
const FILLED = '●•■◆▪★';
const HOLLOW = `${HOLLOW_BULLETS}◇▫☆`;
/** How many lines of a series are read to tell what it is. */
const TELLING = 20;
const LONGEST_HEADING = 80;

export function isMarker(token: Token, seam: Seam): boolean {
  const { source, lower, below, typed } = seam;
  const line = source.lineAt(token.from);
  const mark = line.marks.find(({ from, to }) => from <= token.from && token.from < to);
  if (!mark || mark.from < typed.from || mark.to > typed.to) return false;
  const isLabel = seam.isTitle(below) || below?.row !== undefined || endsInColon(line.text.trimEnd());
  const markers = line === lower && below && seam.startsLeaf ? below.markers || Number(isLabel) : 0;
  const after = source.text.slice(mark.to, Math.min(line.to, mark.to + HEAD)).replaceAll('\u00a0', ' ');
  const neighbours = [source.line(line.index - 1), source.line(line.index + 1)] as const;
  const isShown = line !== lower || markers > 0 || Boolean(below?.quotes);
  if (mark.text === '>') return isShown && !compares(`>${after}`, [neighbours[0].text, neighbours[1].text]);
  if (line.marks.filter(({ text, from }) => text !== '>' && from <= mark.from).length > markers) return false;
  const sign = { text: mark.text, after, neighbours };
  return mark.text.startsWith('#')
    ? isHeadingMark(sign, seam)
    : isBullet(sign, seam) && keepsContrast(sign, seam);
}

/** A mark, the rest of its line, and the lines above and below. */
interface Sign {
  readonly text: string;
  readonly after: string;
  readonly neighbours: readonly [TypedLine, TypedLine];
}

/** The words of the lines that have a mark. */
function peersOf(source: Source, mark: string): string[] {
  return (source.series.get(mark) ?? []).slice(0, TELLING).map((peer) => source.wordsOn(peer));
}

/** The lines round one that start with its mark, blank lines apart, and the line above them. All are trimmed. */
function runAt(source: Source, { index }: TypedLine, mark: string): { run: string[]; label: string } {
  const [upper = [], lower = []] = [Math.max(0, index - TELLING), index].map((from, side) =>
    source.lines.slice(from, index + side * TELLING).flatMap(({ text }) => wordsOn(text) || []),
  );
  const isOther = (text: string): boolean => !text.startsWith(mark);
  const [top, end] = [upper.findLastIndex(isOther), [...lower, ''].findIndex(isOther)];
  return { run: [...upper.slice(top + 1), ...lower.slice(0, end)], label: upper[top] ?? '' };
}

/** A `#` in front of a command turns it off, and against a word it makes a tag. Some write it for a bullet. */
function isHeadingMark({ text, after, neighbours }: Sign, { source, lower, below }: Seam): boolean {
  const isComment = /\s[-~./]\S/.test(after) || neighbours.some((line) => looksLikeCode(line.text));
  if (text === '#' && isComment && looksLikeCode(after.trim())) return false;
  const peers = peersOf(source, text);
  const hasTightHeadings = source.series.get('##')?.some((line) => /^##\S/.test(line.text));
  const isTitled =
    /^\p{Lu}\S*\s/u.test(after) || (peers.length > 1 && peers.some((words) => /^\S+ [^#]+$/.test(words)));
  if (text === '#' && /^\S/.test(after) && (after.includes('#') || !(isTitled || hasTightHeadings)))
    return false;
  const isListed = neighbours.some(({ marks }) => marks[0]?.text.startsWith('#'));
  return below?.type === 'heading' || isListed || lower.indent > 0 || after.length > LONGEST_HEADING;
}

function isBullet({ text, after, neighbours }: Sign, { source, lower }: Seam): boolean {
  if (GLYPHS.includes(text.charAt(0))) return true;
  const [above, peers] = [neighbours[0].text.trim(), peersOf(source, text)];
  const hasPeers = peers.length > 1;
  const mostly = (pattern: RegExp): boolean =>
    2 * peers.filter((words) => pattern.test(words)).length >= peers.length;
  // A footnote's star answers one in the text.
  if (/^\*+$/.test(text) && !hasPeers && STARRED.test(source.text.slice(0, lower.from))) return false;
  if ('—–'.includes(text)) {
    const { run, label } = runAt(source, lower, text);
    const said = run.map((line) => line.slice(text.length).trimStart());
    // With no capital and no stop, `— milk` reads both ways.
    if (isDialogue(text, said, label) && /\p{Lu}|[.?!]/u.test(run.join())) return false;
  }
  if (/^\S/.test(after)) {
    if (STARTS_AMOUNT.test(after) || above.endsWith('\\')) return text.endsWith('>');
    if (text === '--') return !/^[a-z]/.test(after) || mostly(/^\w+ \S+ \S/);
    if (text !== '-') return true;
    return !ownDashes(/^[b-z]\b/.test(after) ? [text + after] : runAt(source, lower, text).run);
  }
  if (text === '--' && neighbours.some((line) => looksLikeCode(line.text))) return false;
  // The minus of a sum, the dashes of dialogue, the shell's `. file`, an article, "equals" and "about".
  if (isInSum((step) => source.line(lower.index + step).text.trim())) return false;
  if ('-–+'.includes(text) && isTerm(after.trim())) return hasPeers;
  if (text === '.') return /^\s+\p{L}+(?!\S)/u.test(after);
  if (text === 'o')
    return /^\t|^\s\s/.test(after) || (hasPeers && (lower.indent > 0 || lower.siblings.size > 1));
  return !'=~'.includes(text) || (hasPeers && !mostly(STARTS_AMOUNT));
}

function hasSibling({ siblings }: TypedLine, marks: string): boolean {
  return [...siblings].some((mark) => marks.includes(mark));
}

/** Whether a line's own list, or one near it at its depth, has one of these marks. */
function isNear(source: Source, line: TypedLine, marks: string): boolean {
  const near = source.lines.slice(Math.max(0, line.index - TELLING), line.index + TELLING);
  const hasMark = (other: TypedLine): boolean =>
    other.indent === line.indent && marks.includes(other.marks[0]?.text ?? '?');
  return hasSibling(line, marks) || near.some(hasMark);
}

function isBeside(source: Source, { index }: TypedLine, signs: string): boolean {
  return [-1, 1].some((step) => signs.includes(source.line(index + step).text.trim()[0] ?? '?'));
}

/** Whether a line has a filled mark among hollow ones or open boxes. */
function isFilledIn(source: Source, line: TypedLine): boolean {
  const isAmongOpen = hasSibling(line, HOLLOW) || isBeside(source, line, OPEN_BOXES);
  return isAmongOpen && FILLED.includes(line.marks[0]?.text ?? '?');
}

/** `+` beside `-`, and `●` beside `○`, say something, so the answer must tell them apart too. */
function keepsContrast({ text }: Sign, { source, answer, lower, above, below }: Seam): boolean {
  if (!below?.item) return true;
  const { sign, box, parent } = below.item;
  if ('+-–'.includes(text) && isNear(source, lower, '+') && isNear(source, lower, '-–'))
    return sign === (text === '+' ? '+' : '-');
  if (HOLLOW.includes(text) && (isBeside(source, lower, '◉⦿◎') || isNear(source, lower, FILLED)))
    return box === '[ ]' || parent !== undefined;
  if (!isFilledIn(source, lower)) return true;
  const next = bisect(answer.leaves, ({ to }) => to <= below.to);
  const beside = [above, ...answer.leaves.slice(next, next + 3)];
  return box ? box !== '[ ]' : !parent && beside.some((leaf) => leaf?.item?.parent && leaf.markers < 2);
}

/** A bullet, or one of several dashes, slashes or bars, between the things of one line. */
export function isSeparator(token: Token, seam: Seam): boolean {
  const { source, lower, below, left, right } = seam;
  if (token.role !== 'text' || !below?.markers || !seam.startsLeaf) return false;
  if (!seam.leadsRight(token) && !seam.followsLeft(token)) return false;
  if (GLYPHS.includes(token.text)) return true;
  const spaced = source.slice(token, 1).replace(/\s/g, ' ');
  if (!/^ [-–—/|*] $/.test(spaced) || /^\d\d/.test(left.typed.text.slice(-1) + right.typed.text))
    return false;
  const near = lower.text.slice(Math.max(0, token.from - lower.from - HEAD), token.to - lower.from + HEAD);
  return near.replace(/\s/g, ' ').split(spaced).length > 2;
}

/** Whether a line ends by saying that it is done, or stands under a label that says so. "Get it done" does not. */
function saysDone(source: Source, line: TypedLine): boolean {
  const words = source.wordsOn(line).slice(-HEAD);
  const ending = /(?:[-–—:：,，(（[]|\s\s|\s(?=\p{Lu}+$))\s*([\p{L} ]+)[\])）.!。]*$/u.exec(words)?.[1] ?? '';
  const above = source.lines.slice(Math.max(0, line.index - TELLING), line.index);
  const labels = above.map((other) => source.wordsOn(other).replace(/[*:：]/g, ''));
  const said = [ending, ...labels.slice(labels.lastIndexOf('') + 1)];
  return isFilledIn(source, line) || ENDS_IN_TICK.test(words) || said.some(source.vocabulary.done.is);
}

/** An item may gain an open box, and a ticked one where its line says so. */
export function isNewBox({ text, role }: Token, { source, lower }: Seam): boolean {
  return role === 'marker' && (text === '[ ]' || (text.startsWith('[') && saysDone(source, lower)));
}

/** A tick at the end of a line may give way to a ticked box. */
export function isTick(token: Token, { above, upper, lower, below }: Seam): boolean {
  const endsLine = token.from < upper.to && (upper !== lower || !below);
  return endsLine && boxOf(token.text) === '[x]' && above?.item?.box === '[x]';
}
