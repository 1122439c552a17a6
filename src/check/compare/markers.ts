import {
  BULLETS,
  HOLLOW_BULLETS,
  OPEN_BOXES,
  readMarker,
  SQUARE_BULLETS,
  TICKED_BOXES,
} from '../../text/markers.js';
import { matchAt } from '../../text/words.js';

export const GLYPHS = BULLETS + HOLLOW_BULLETS + SQUARE_BULLETS;

/** A dash, an arrow or Word's `o` is a bullet only at the start of a line, and never as a number's sign. */
const BULLET = new RegExp(
  `[${GLYPHS}]\\ufe0f?|(?<=\\n[\\s>]{0,40})(?:[🔹🔸▶]\\ufe0f?|(?:[–—→o]|--?>|=>)(?=\\s)|[-–—→*+](?=[\\p{L}[《“"（(${OPEN_BOXES}${TICKED_BOXES}]))`,
  'uy',
);
const BOX = new RegExp(`[[［]([ \\u00a0\\u3000xX✓✔√]?)[\\]］]|([${OPEN_BOXES}${TICKED_BOXES}])\\ufe0f?`, 'y');
const BOX_START = new RegExp(`[[${OPEN_BOXES}${TICKED_BOXES}].*`);

/** What the formatter's own table leaves to a model: years, and `2 - grill`. */
const OTHER_NUMBER = /^(\d{1,9})(?:[.)](?!\S)|(?: [-–]|[:：])(?=\s\D))/;

export function bulletLength(text: string, at: number): number {
  return matchAt(BULLET, text, at)?.[0].length ?? 0;
}

/** A typed number or box, and the Markdown marker that is the same. */
export interface TypedMarker {
  readonly length: number;
  readonly marker: string;
}

export function boxAt(text: string, at: number): TypedMarker | undefined {
  const [whole, typed, glyph] = matchAt(BOX, text, at) ?? [];
  if (!whole) return;
  const isTicked = glyph ? TICKED_BOXES.includes(glyph) : Boolean(typed?.trim());
  return { length: whole.length, marker: isTicked ? '[x]' : '[ ]' };
}

export function numberAt(text: string, at: number): TypedMarker | undefined {
  if (/\d/.test(text.charAt(at - 1))) return;
  // The marker alone, with something after it: a box is matched by itself.
  const ahead = `${text
    .slice(at, at + 16)
    .replace(/\n[^]*/, ' ')
    .replace(/\s/g, ' ')
    .replace(BOX_START, ' ')}x`;
  const typed = readMarker(ahead);
  if (typed?.type === 'number')
    return { length: ahead.slice(0, typed.length).trimEnd().length, marker: `${typed.value}.` };
  const other = OTHER_NUMBER.exec(ahead);
  return other ? { length: other[0].length, marker: `${Number(other[1])}.` } : undefined;
}
