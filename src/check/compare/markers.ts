import {
  AMOUNT,
  BULLETS,
  HOLLOW_BULLETS,
  OPEN_BOXES,
  readMarker,
  SQUARE_BULLETS,
  TICKED_BOXES,
} from '../../text/markers.js';
import { matchAt } from '../../text/words.js';

export const GLYPHS = BULLETS + HOLLOW_BULLETS + SQUARE_BULLETS;

/** After a dash these make it a sign: an amount of money, or a flag of one letter. */
const SIGNED = `${AMOUNT}|[b-zB-HJ-Z](?![^\\s,=])`;
/** A dash, an arrow or Word's `o` is a bullet only at the start of a line, and never as a number's sign. */
const BULLET = new RegExp(
  `[${GLYPHS}]\\ufe0f?|(?<=\\n[\\s>]{0,40})(?:[🔹🔸👉▼](?!\\d)\\ufe0f?|(?:--?|—|=)>|(?:[–—→o]|-{2,3})(?=\\s)|\\.(?=\\s+\\p{L})|` +
    `(?:--(?![a-z])|\\+-|[-–—→*+])(?!${SIGNED})(?=[\\p{L}[《“"'（(${OPEN_BOXES}${TICKED_BOXES}]))`,
  'uy',
);
/** Beside ticks, a cross is a thing not done. */
const BOXES = `${OPEN_BOXES}${TICKED_BOXES}❌✗✘`;
const BOX = new RegExp(`[[［(]([ \\u00a0\\u3000xX✓✔√]?)[\\]］)]|([${BOXES}])\\ufe0f?`, 'uy');
const BOX_START = new RegExp(`[[${BOXES}].*`, 'u');

/** What the formatter's own table leaves to a model: years, `2 - grill`, `2 ) grill` and `2。烤`. */
const OTHER_NUMBER = /^\d{1,9}(?:(?:\.| ?\))(?!\S)|(?: [-–]|:)(?=\s\D)|[：。,](?=\s?[^\d\s]))/;
/** A bare number counts things, unless a wide gap or a whole sentence follows it. */
const BARE_NUMBER = /(?<=\n[^\S\n]*)\d\d?(?= {3,}\p{L}| \p{Lu}\p{Ll}+ (?:\S+ ){4,30}?\S+[.!?]\s)/uy;
/** Bare numbers are markers too where this many lines count up from 1, each with another first word: `1 May`, `2 May` are dates. */
const FEWEST_COUNTED = 5;
const COUNTED = /^[^\S\n]*(\d\d?)(?:[ \u00a0](\p{L}+)|[^\S\n]*$)/u;
/** The number of an item whose words start with a digit, which reads as `3.2` or as "1 and 2". */
const TIGHT_NUMBER = /^(\d{1,3})([.．、，])\d/;
/** How far from it another number of the same kind is sought. */
const LIST_REACH = 400;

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
  const [, digits = '', mark] = TIGHT_NUMBER.exec(ahead) ?? [];
  if (mark) {
    const sibling = new RegExp(`(?<![\\d.])\\d{1,3}[${mark}]${mark === '.' ? '' : ' ?'}[^\\s\\d]`);
    const isListed = sibling.test(text.slice(Math.max(0, at - LIST_REACH), at + LIST_REACH));
    const isItem = isListed && (mark !== '.' || (text[at - 1] === '\n' && /^\d+\.\d+[^\d\s.,]/.test(ahead)));
    return isItem ? { length: digits.length + 1, marker: `${Number(digits)}.` } : undefined;
  }
  const typed = readMarker(ahead);
  if (typed?.type === 'number')
    return { length: ahead.slice(0, typed.length).trimEnd().length, marker: `${typed.value}.` };
  const other = (OTHER_NUMBER.exec(ahead) ?? matchAt(BARE_NUMBER, text, at))?.[0];
  return other ? { length: other.length, marker: `${parseInt(other)}.` } : countedAt(text, at);
}

/** A bare number that starts one of a run of counted lines. */
function countedAt(text: string, at: number): TypedMarker | undefined {
  const digits = matchAt(/(?<=\n[^\S\n]*)\d\d?(?=\s)/y, text, at)?.[0];
  if (!digits) return;
  const step = Number(digits);
  let end = text.lastIndexOf('\n', at);
  for (let above = 1; above < step && end > 0; above++) end = text.lastIndexOf('\n', end - 1);
  let lastWord: string | undefined;
  for (let next = 1; next <= Math.max(step, FEWEST_COUNTED); next++) {
    const start = end + 1;
    end = text.indexOf('\n', start);
    const [, number, word = ''] = COUNTED.exec(text.slice(start, end)) ?? [];
    if (!start || Number(number) !== next || word === lastWord) return;
    lastWord = word;
  }
  return { length: digits.length, marker: `${step}.` };
}
