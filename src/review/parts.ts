// Cuts a block that is too large to draw at once into parts, with its two sides in step.
import { findKept } from '../text/kept.js';
import { countBreaks, splitLines } from '../text/lines.js';
import { findVerbatim } from '../text/verbatim.js';
import { diff, mapPlace } from '../text/edits.js';

/** The most that either side of a part holds. */
const PART_LENGTH = 3000;
const PART_LINES = 100;
/** A part that is one line may be longer, so that a long paragraph is not broken for nothing. */
const LINE_LENGTH = 12_000;
const MARKER_BEFORE = /\n([^\p{L}\n]*)$/u;
const LONGEST_MARKER = 40;

export interface Part {
  readonly source: string;
  /** What Accept writes in its place. */
  readonly piece: string;
  /** Where `piece` starts in the block's own. */
  readonly from: number;
  /** How many line breaks of the block's source come before it. */
  readonly offset: number;
  /** The fence's opening or the table's head that `piece` stands under, so that it can be rendered alone. */
  readonly lead: string;
  /** `piece` starts inside a line. */
  readonly midLine: boolean;
}

/** A place in the source, and the same place in the result. */
type Seam = readonly [source: number, piece: number];

/** Where lines of `piece` start, with the place in `source` that their words come from. */
function lineSeams(source: string, piece: string): Seam[] {
  const edits = diff(piece, source);
  // An indented line belongs with the one above it, and a marker in front of the words with them.
  return splitLines(piece)
    .filter(({ from, text }) => from && /^\S/.test(text))
    .map(({ from }) => {
      const at = mapPlace(edits, from);
      return [
        at - (MARKER_BEFORE.exec(source.slice(Math.max(0, at - LONGEST_MARKER), at))?.[1]?.length ?? 0),
        from,
      ];
    });
}

export function fitsOnePart(text: string): boolean {
  return reach(text, 0) === text.length;
}

export function cutUp(source: string, piece: string): Part[] {
  if (fitsOnePart(source) && fitsOnePart(piece))
    return [{ source, piece, from: 0, offset: 0, lead: '', midLine: false }];

  const seams: Seam[] = [...lineSeams(source, piece), [source.length, piece.length]];
  const parts: Part[] = [];
  let [fromA, fromB, next, offset, lead] = [0, 0, 0, 0, ''];
  for (let seam = seams[0]; seam; seam = seams[next]) {
    const [mostA, mostB] = [reach(source, fromA), reach(piece, fromB)];
    // Where no seam is in reach, each side is cut on its own, on the way to the next one.
    let [toA, toB] = [Math.min(mostA, seam[0]), Math.min(mostB, seam[1])];
    for (; seam && seam[0] <= mostA && seam[1] <= mostB; seam = seams[++next]) [toA, toB] = seam;
    const own = { source: source.slice(fromA, toA), piece: piece.slice(fromB, toB) };
    if ((own.source + own.piece).trim() || !parts.length)
      parts.push({ ...own, from: fromB, offset, lead, midLine: fromB > 0 && piece[fromB - 1] !== '\n' });
    offset += countBreaks(own.source);
    lead = leftOpen(lead + own.piece);
    [fromA, fromB] = [toA, toB];
  }
  return parts;
}

/** The furthest that a part can go: to the end of a line, or else of a word, or else of a character. */
function reach(text: string, from: number): number {
  const lines = text.slice(from, from + PART_LENGTH).split('\n', PART_LINES + 1);
  if (lines.length <= PART_LINES && text.length - from <= PART_LENGTH) return text.length;
  if (lines.length > 1) return from + lines.slice(0, -1).join('\n').length + 1;
  const line = text.slice(from, from + LINE_LENGTH);
  const whole =
    /^[^\n]*\n{1,2}/.exec(line)?.[0].length ?? (from + line.length === text.length ? line.length : 0);
  return from + (whole || line.lastIndexOf(' ') + 1 || line.replace(/[\uD800-\uDBFF]$/, '').length);
}

/** The first lines of a fence or a table that is still open at the end of `markdown`. */
function leftOpen(markdown: string): string {
  const { fence, closed } = findVerbatim(markdown).at(-1) ?? {};
  if (fence && !closed) return `${fence.marks}${fence.info}\n`;
  const last = findKept(splitLines(markdown)).at(-1);
  const isOpen = last?.kind === 'table' && last.to >= markdown.length - 1;
  return (isOpen && /^.*\n.*\n/.exec(markdown.slice(last.from))?.[0]) || '';
}
