import { ALPHABETS } from '../languages/index.js';

/** What a writer typed in front of a line to give it structure. */
export interface Marker {
  readonly type: 'heading' | 'bullet' | 'number' | 'letter' | 'quote' | 'divider';
  /** Markers of one style are siblings, such as `1)` and `2)`. */
  readonly style: string;
  /** How many characters it takes from the front of the line. A letter stays in the text and takes none. */
  readonly length: number;
  /** A number's value, a letter's place in its alphabet, or a heading's level. */
  readonly value: number;
  /** A task's box as Markdown, else empty. */
  readonly box: string;
  /** `markdown` needs no change. `doubtful` is a marker only beside others of its kind. */
  readonly form: 'markdown' | 'typed' | 'doubtful';
}

/** How deep quotes and lists may nest. A deeper block stays as typed. */
export const DEEPEST_NESTING = 32;

/** Markdown's own markers, as patterns. White space must follow them. */
export const STEP_MARKER = String.raw`\d{1,9}[.)]`;
export const ITEM_MARKER = `(?:[-*+]|${STEP_MARKER})`;
const MARKDOWN_STEP = new RegExp(String.raw`^\s*${STEP_MARKER}\s+`);
const MARKDOWN_ITEM = new RegExp(String.raw`^\s*${ITEM_MARKER}\s`);

/** Word puts its bullets in the private use area. */
export const BULLETS = '•·●∙・‣⁃➢➤►▸❖◆◇»✦▶▷\uf0b7\uf0d8\uf076\uf0fc';
export const HOLLOW_BULLETS = '○◦';
export const SQUARE_BULLETS = '▪▫■\uf0a7';
export const OPEN_BOXES = '☐□⬜◻▢';
export const TICKED_BOXES = '☑☒✅✓✔√';

const GLYPH = new RegExp(`^([${BULLETS}${HOLLOW_BULLETS}${SQUARE_BULLETS}])(?!\\1)\\ufe0f?\\s*(?=\\S)`, 'u');
const BOX = new RegExp(
  `^(?:\\[([ xX]?)\\](?![(:[])|([${OPEN_BOXES}${TICKED_BOXES}])\\ufe0f?)\\s*(?=\\S)`,
  'u',
);
const NUMBER =
  /^(?:[(（](\d{1,3})[)）]|(\d{1,3})(?:\.\)|[.．](?!\d|\.)|[)）》]、?|[-/](?= \D)|[:：](?= ?\p{L})|[、，](?!\d+[、，])|,(?=[^\d\s])|\ufe0f?\u20e3| [-–](?= \D)))\s*/u;
const LETTER = new RegExp(
  `^[(（]?([ivx]{2,4}|[IVX]{2,4}|[二三]?十[一二三四五六七八九]?|[a-zA-Z${ALPHABETS.join('')}])(?:\\.(?=\\s|[^ -~]|\\p{L}{2})|[)）、．])(?=.)`,
  'u',
);
const ROMAN = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix', 'x', 'xi', 'xii'];
/** Counts that Markdown cannot show: `01.` and `3.2`. */
const OWN_COUNT = /^(?:0(\d)[.)、](?![a-z])|(?:\d\d?\.){1,3}(\d\d?)(?=\.? +\D|\p{sc=Han}))/u;
/** The states that note apps add to `[ ]` and `[x]`. They stay in the item's words. */
const OTHER_BOX = /^\[[-/><?!*~]\] /;
/** `#Two words` is a heading typed with no space. `#tag`, `#tag more` and `#Tag #other` start with a tag. */
const HEADING = /^(#{1,6})(?:(\s+|$)|(?<=##)(?=[\p{L}\d])|(?=\p{Lu}\p{Ll}*(?: [^#\s]+){1,7}(?<![.!?,])$))/u;
/** The start of an amount whose currency is written in letters. */
export const AMOUNT = String.raw`(?:Rp|RM|Rs|kr|rp|[A-Z]{3}|[A-Z]{1,2}\$)\.? ?\d`;
const DEBIT = new RegExp(`^[-–+]${AMOUNT}`);
/** `> 5 people` compares, unless it goes on from a quote. A time, a date, a year or a step is quoted. */
const COMPARISON = /^\s*> \p{Sc}?(?!\d+[.)](?!\d)|\d+[:/年-]\d|\d\d?\.\d\d[.\s]|\d{4}\b)\d/u;
/** As print centres it: `- 3 -`. */
const PAGE_NUMBER = /^([-–—]) ?\d{1,4} ?\1$/;
/** In lines, which bounds the search for its ends. */
const LONGEST_SUM = 30;
const DIVIDER = /^(?:[-_*=—–─━═] ?){3,200}$|^(?:--|==|——)$/;

function marker(
  type: Marker['type'],
  style: string,
  length: number,
  form: Marker['form'],
  value = 0,
): Marker {
  return { type, style, length, value, box: '', form };
}

/** Whether the `>` that a line starts with says "more than", and quotes nothing. `beside` are the lines next to it. */
export function compares(line: string, beside: readonly (string | undefined)[]): boolean {
  const isQuote = (other = ''): boolean => /^\s*>/.test(other) && !COMPARISON.test(other);
  return /^\s*>[\d=]/.test(line) || (COMPARISON.test(line) && !beside.some(isQuote));
}

/** Whether a trimmed line is an amount alone, with or without its sign. Under another, that sign is no bullet. */
export function isTerm(text: string): boolean {
  return /^(?:[-–+=] ?)?(?:\p{Sc}|Rp ?)?\d[\d.,]*\s?[%\p{Sc}]?$/u.test(text);
}

/** A line's first amount, with the line's sign. */
function amountOf(line: string): number {
  const [digits = ''] = /\d[\d.,]*/.exec(line) ?? [];
  return parseFloat(digits.replace(/[.,](?=\d{3}\b)/g, '').replace(',', '.')) * (/^[-–]/.test(line) ? -1 : 1);
}

/**
 * Whether a line's sign is a term's: it is under an amount alone, or above a result that has `=` or adds up.
 * `lineAt` gives the lines near it, trimmed.
 */
export function isInSum(lineAt: (step: number) => string): boolean {
  const isSigned = (step: number): boolean =>
    Math.abs(step) < LONGEST_SUM && /^(?=.{0,80}$)[-–+][^\d-]{0,40}\d/.test(lineAt(step));
  const isResult = (step: number): boolean => /^=[^\d=>]{0,40}\d/.test(lineAt(step));
  if (!isSigned(0)) return isResult(0) && (isSigned(-1) || isTerm(lineAt(-1)));
  let [top, bottom, total] = [-1, 1, amountOf(lineAt(0))];
  while (isSigned(top)) total += amountOf(lineAt(top--));
  while (isSigned(bottom)) total += amountOf(lineAt(bottom++));
  const addsUp = total !== 0 && Math.abs(amountOf(lineAt(top)) + total - amountOf(lineAt(bottom))) < 0.005;
  return (isTerm(lineAt(0)) && isTerm(lineAt(top))) || isResult(bottom) || addsUp;
}

function heading(text: string): Marker | undefined {
  const [whole, hashes = '', space] = HEADING.exec(text) ?? [];
  if (!whole) return;
  return marker('heading', '#', whole.length, space === undefined ? 'typed' : 'markdown', hashes.length);
}

function divider(text: string): Marker | undefined {
  const form = /^([-_*])(?: ?\1){2,}$/.test(text) ? 'markdown' : 'typed';
  return DIVIDER.test(text) ? marker('divider', text.charAt(0), text.length, form) : undefined;
}

function bullet(text: string): Marker | undefined {
  if (PAGE_NUMBER.test(text)) return;
  const [spaced, sign = ''] =
    /^(?:([-*+–—→o]|\.(?=\s+\p{L}+(?!\S))|-{2,6}|\*{2,6}(?!.*\*\*))\s+|[-*+]$)/u.exec(text) ?? [];
  if (spaced && /^[-*+]?$/.test(sign)) return marker('bullet', spaced.trim(), spaced.length, 'markdown');
  if (spaced) return marker('bullet', sign, spaced.length, /^–|^o\t/.test(spaced) ? 'typed' : 'doubtful');
  const [arrow, shaft = ''] = /^(--?>|—>)\s*(?=[^\s>-])/.exec(text) ?? [];
  if (arrow) return marker('bullet', shaft, arrow.length, 'doubtful');
  const [glyph, shape = ''] = GLYPH.exec(text) ?? [];
  if (glyph) return marker('bullet', shape, glyph.length, 'typed');
  if (OTHER_BOX.test(text)) return marker('bullet', '-', 0, 'typed');
  if (DEBIT.test(text)) return;
  // Before a digit it is a sign, and a star that is closed later is emphasis.
  return /^(?:[-–+]|\*(?![^*]*\*(?!\*)))[\p{L}[《“"']/u.test(text)
    ? marker('bullet', text.charAt(0), 1, 'doubtful')
    : undefined;
}

function number(text: string): Marker | undefined {
  // ①, ⑴ and ⒈ each count to 20, one after the other.
  const glyph = text.charCodeAt(0) - 0x2460;
  if (glyph >= 0 && glyph < 60) {
    const style = '①⑴⒈'.charAt(glyph / 20);
    return marker('number', style, /^.[.、]?\s*/.exec(text)?.[0].length ?? 1, 'typed', (glyph % 20) + 1);
  }
  const [whole, bracketed, bare] =
    NUMBER.exec(text.replace(/^[０-９]+/, (digits) => digits.normalize('NFKC'))) ?? [];
  // Markdown would drop a leading zero.
  if (!whole || /^\D?0\d/.test(whole)) return;
  const style = bracketed ? '(1)' : whole.replace(/\d+/, '1').trim();
  // Markdown takes no other kind of space after the number.
  const form = /^\d+[.)][ \t]/.test(whole) ? 'markdown' : 'doubtful';
  return marker('number', style, whole.length, form, Number(bracketed ?? bare));
}

/** The first letter of the alphabet that a name is from, and its place there. */
function placeOf(name: string): [string, number] {
  const lower = name.toLowerCase();
  const inCase = (first: string): string => (name === lower ? first : first.toUpperCase());
  if (ROMAN.includes(lower)) return [inCase('i'), ROMAN.indexOf(lower) + 1];
  if (/[a-z]/.test(lower)) return [inCase('a'), parseInt(lower, 36) - 9];
  const alphabet = ALPHABETS.find((letters) => letters.includes(name.charAt(0))) ?? '';
  const [tens, ones] = name.split('十').map((digit) => (digit ? alphabet.indexOf(digit) + 1 : 0));
  return [alphabet.charAt(0), ones === undefined ? (tens ?? 0) : (tens || 1) * 10 + ones];
}

function letter(text: string): Marker | undefined {
  const [count, padded, last] = OWN_COUNT.exec(text) ?? [];
  if (count) return marker('letter', count.replace(/\d+/g, '0'), 0, 'doubtful', Number(padded ?? last));
  const [whole, name = ''] = LETTER.exec(text) ?? [];
  if (!whole) return;
  const [first, value] = placeOf(name);
  const form = first === '一' && !text.includes('，') ? 'typed' : 'doubtful';
  return marker('letter', whole.replace(name, first), 0, form, value);
}

function quote(text: string): Marker | undefined {
  // ">5 kg" and ">= 3" compare.
  return /^>(?![\d=])/.test(text) ? marker('quote', '>', text[1] === ' ' ? 2 : 1, 'markdown') : undefined;
}

/** Adds the box that follows a bullet or a number, or stands alone. */
function withBox(text: string, found: Marker | undefined): Marker | undefined {
  const match = BOX.exec(text.slice(found?.length));
  if (!match) return found;
  const [whole, typed, glyph] = match;
  // Beside a Markdown bullet an emoji is part of the words.
  if (glyph && found?.form === 'markdown' && !'☐☑☒'.includes(glyph)) return found;
  const ticked = glyph ? TICKED_BOXES.includes(glyph) : Boolean(typed?.trim());
  const isMarkdown = found?.form === 'markdown' && /^\[.\]\s/.test(whole);
  const form = isMarkdown ? 'markdown' : glyph && '✅✓✔√'.includes(glyph) ? 'doubtful' : 'typed';
  const base = found ?? marker('bullet', '-', 0, form);
  return { ...base, length: base.length + whole.length, box: ticked ? '[x] ' : '[ ] ', form };
}

/** Most lines start with a word, which no marker is. */
const PLAIN_START = /^(?![ivx]+\b)[a-z]{2}/i;

/** The marker that a trimmed line seems to start with, judged by that line alone. */
export function readMarker(text: string): Marker | undefined {
  if (PLAIN_START.test(text)) return;
  return (
    heading(text) ??
    quote(text) ??
    divider(text) ??
    letter(text) ??
    withBox(text, bullet(text) ?? number(text))
  );
}

/**
 * The number of an item whose words start with a digit, as in `3.2斤排骨`. It reads as a decimal, unless it
 * follows the item `above`, typed as tightly. With a space, `3.2 Load` numbers a section.
 */
export function readTightNumber(text: string, above: string): Marker | undefined {
  const [whole, digits] = /^(\d{1,3})[.．](?=\d+[^\d\s.,])/.exec(text) ?? [];
  const last = /^(\d{1,3})[.．]\D/.exec(above)?.[1] ?? /^(\d{1,3})[.．]\d+[^\d\s.,]/.exec(above)?.[1];
  const value = Number(digits);
  return whole && value === Number(last) + 1 && !/^\d+[.．]\s/.test(above)
    ? marker('number', whole.replace(/\d+/, '1'), whole.length, 'doubtful', value)
    : undefined;
}

/** A number with no stop, as in `2 install node`. Only its series can tell it from an amount. */
export function readBareNumber(text: string): Marker | undefined {
  const [whole, digits] = /^([1-9]\d?)[ \t]+(?=\p{L})/u.exec(text) ?? [];
  return whole ? marker('number', '1', whole.length, 'doubtful', Number(digits)) : undefined;
}

export function isListMarker(found: Marker | undefined): found is Marker {
  return found?.type === 'bullet' || found?.type === 'number' || found?.type === 'letter';
}

/** Whether a line seems to be an item, however it was typed. */
export function startsItem(line = ''): boolean {
  return isListMarker(readMarker(line.trim()));
}

/** Whether a renderer takes a text's first line for an item. */
export function startsMarkdownItem(text: string): boolean {
  return MARKDOWN_ITEM.test(text);
}

/** The number that makes a line one of Markdown's steps, with the white space round it. Else empty. */
export function stepOf(line: string): string {
  return MARKDOWN_STEP.exec(line)?.[0] ?? '';
}

const FRAMES = [
  /^(【)([^【】]+)(】[:：]?)$/,
  /^(<?(?<sign>[-=—─━═])\k<sign>+\s*)([^\s=—─━═-](?:.*[^\s=—─━═-])?)(\s*\k<sign>{2,}>?)$/,
  /^((?<sign>[*~#])\k<sign>+\s+)([^\s*~#](?:.*[^\s*~#])?)(\s+\k<sign>{2,})$/,
  /^((?<sign>[#+/])\k<sign>{2,}[~_=*-]*\s*)([\p{L}\d](?:.*[\p{L}\d])?)(\s*[~_=*-]*\k<sign>{3,})$/u,
  /^(={5,}\s*|-{4,})(\p{L}[^=]*)()$/u,
];

/** The title inside a trimmed line such as `【Steps】` or `== Steps ==`, and the decoration on each side of it. */
export function readFrame(text: string): { open: string; title: string; close: string } | undefined {
  for (const frame of text.length < 300 ? FRAMES : []) {
    const [, open, ...rest] = frame.exec(text) ?? [];
    const [title = '', close = ''] = rest.slice(-2);
    if (open && /[\p{L}\d]/u.test(title)) return { open, title, close };
  }
}
