// Puts dropped words back on the line that they were typed on, and dropped lines on lines of their own.
import { indentOf, widthOf } from '../../text/lines.js';
import { readMarker } from '../../text/markers.js';
import type { Range } from '../../text/types.js';
import { MARKER, MARKUP } from '../read/reading.js';
import type { Texts, Undo } from './texts.js';

/** What parts the things of a list that was typed on one line. */
const SEPARATOR = /[,，、;；:：]/;
const SIGN = /^[#>*+–—-]+$/;
const ITEM_PREFIX = /^([ \t>]*)(?:([-*+] +)|\d+([.)] +))?(\[.\] )?/;
/** Words go back into a joined line only if it was this wide, and so surely wrapped. */
const SURELY_WRAPPED = 40;

/** The last character in front of the dropped text or the first behind it, in the source and in the Markdown. */
interface Neighbour {
  readonly at: number;
  readonly place: number;
}

/** `at` is where the answer goes on. */
export function putBack(texts: Texts, range: Range, at: number): Undo | undefined {
  const { source, answer } = texts;
  const dropped = { from: range.from, to: source.lastShown(range.to, '') };
  const above = answer.lastShown(at, MARKUP + MARKER);
  const isInLine = above > 0 && at < answer.text.length && !answer.text.slice(above, at).includes('\n');
  return isInLine ? withinLine(texts, dropped, above) : atLineBreak(texts, dropped, above, at);
}

function spaceAt({ source }: Texts, at: number): string {
  return /\s/.test(source.text.charAt(at)) ? ' ' : '';
}

function withinLine(texts: Texts, dropped: Range, above: number): Undo | undefined {
  const { source, answer } = texts;
  const pieces = texts.typed(dropped, above - 1).split('\n');
  const front = source.lastShown(dropped.from, '');
  const meetsBreak = source.lineEnd(front) <= dropped.to;
  const isWrapped = widthOf(source.lineAt(front)) >= SURELY_WRAPPED;
  if ((meetsBreak && !isWrapped) || pieces.slice(1).some((piece) => readMarker(piece.trim()))) return;
  const from = texts.end(above);
  const isSpaced = /\s/.test(answer.text.charAt(above)) || answer.roles[above] === MARKUP;
  const words = pieces.map((piece) => piece.trim()).join(' ');
  return {
    from,
    to: from,
    typed: spaceAt(texts, dropped.from - 1) + words + (isSpaced ? '' : spaceAt(texts, dropped.to)),
  };
}

/** The dropped text may end the line above, fill lines of its own, and start the line below. */
function atLineBreak(texts: Texts, dropped: Range, above: number, below: number): Undo | undefined {
  const { source, answer, markdown } = texts;
  const pieces = texts.typed(dropped, above - 1).split('\n');
  // The answer took this sign for a marker, so its structure is a misreading.
  if (SIGN.test(pieces.join('').trim())) return;
  const lineStart = source.lineStart(dropped.from);
  const front = source.text.slice(lineStart, dropped.from);
  const rest = source.text.slice(dropped.to, source.lineEnd(dropped.to)).trim();
  const isParted = (mark = ''): boolean => SEPARATOR.test(mark) && answer.text[above - 1] !== mark;
  const hasBelow = below < answer.text.length;

  const startsLine = isOnlyMarker(front);
  const endsAbove = above > 0 && !startsLine && !isParted(front.trimEnd().at(-1));
  const head = endsAbove ? spaceAt(texts, dropped.from - 1) + (pieces.shift() ?? '') : '';
  const startsBelow = hasBelow && rest && !isParted(rest[0]) && pieces.length;
  const tail = startsBelow ? (pieces.pop() ?? '').trimStart() + spaceAt(texts, dropped.to) : '';
  if (startsLine && pieces.length) pieces[0] = front + (pieces[0] ?? '');

  const from = above ? texts.end(above) : 0;
  const breakAt = above ? from + markdown.slice(from).search(/[\r\n]|$/) : markdown.search(/[^\r\n]/);
  const to = hasBelow ? texts.start(below) : breakAt;
  const neighbours: Neighbour[] = [];
  if (above)
    neighbours.push({ at: source.lastShown(startsLine ? lineStart : dropped.from, ''), place: from });
  if (hasBelow) neighbours.push({ at: dropped.to + source.text.slice(dropped.to).search(/\S/), place: to });
  const lines = pieces.filter((piece) => piece.trim()).map((piece) => lineLike(texts, piece, neighbours));
  if (lines.includes(undefined) || (lines.length && answer.rows.length)) return;
  const added = texts.withEndings(lines.map((line = '') => (above ? `\n${line}` : `${line}\n`)).join(''));

  // No wider than it need be, so that the words on both sides can change too.
  const insertions = [
    { at: from, text: head },
    { at: breakAt, text: added },
    { at: to, text: tail },
  ].filter(({ text }) => text);
  const typed = insertions.map(
    ({ at, text }, index) => text + markdown.slice(at, insertions[index + 1]?.at ?? at),
  );
  return { from: insertions[0]?.at ?? from, to: insertions.at(-1)?.at ?? from, typed: typed.join('') };
}

/** A dropped line, written as a neighbour that was typed like it. */
function lineLike(
  { source, markdown }: Texts,
  line: string,
  neighbours: readonly Neighbour[],
): string | undefined {
  const shape = (text: string): string => `${indentOf(text)} ${readMarker(text.trim())?.style ?? ''}`;
  for (const { at, place } of neighbours) {
    const written = markdown.slice(markdown.lastIndexOf('\n', place - 1) + 1, place);
    if (shape(source.lineAt(at)) !== shape(line) || written.startsWith('#')) continue;
    const [, margin = '', bullet, delimiter, box] = ITEM_PREFIX.exec(written) ?? [];
    if (!bullet && !delimiter) return margin + line.trim();
    const marker = readMarker(line.trim());
    const number = marker?.type === 'number' ? marker.value : parseInt(written) + 1;
    return `${margin}${bullet ?? `${number}${delimiter}`}${marker?.box || (box ? '[ ] ' : '')}${wordsOf(line)}`;
  }
}

/** Whether the start of a line has no words yet. A marker is read as one only with a word behind it. */
function isOnlyMarker(front: string): boolean {
  return wordsOf(`${front}word`) === 'word';
}

/** A typed line without its marker. */
function wordsOf(line: string): string {
  const text = line.trim();
  return text.slice(readMarker(text)?.length);
}
