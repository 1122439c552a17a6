// When a typed number or box is an item's marker.
import { OPEN_BOXES, readMarker, TICKED_BOXES } from '../../text/markers.js';
import type { Range } from '../../text/types.js';
import { isCode, type Reading, type Token } from '../read/reading.js';
import type { Source, TypedLine } from '../read/source.js';

/** A typed number with its brackets or its stop. */
export interface Count extends Range {
  readonly value: number;
}

/** The Markdown for a typed box. Beside ticks, a cross is a thing not done. */
export function boxOf({ text, role }: Token): string | undefined {
  const [, inner, glyph = ''] = /^(?:[[［(](.?)[\]］)]|([^\0-~])\ufe0f?)$/.exec(text) ?? [];
  if (isCode(role) || text === '()') return;
  if (inner !== undefined) return inner.trim() ? '[x]' : '[ ]';
  if (glyph && TICKED_BOXES.includes(glyph)) return '[x]';
  return glyph && `${OPEN_BOXES}❌✗✘`.includes(glyph) ? '[ ]' : undefined;
}

/** What the formatter's own table leaves to a model: years, `01.`, `2 ) grill` and `2。烤`. */
const OTHER_NUMBER = /^\d{1,9}(?:(?:\.| ?\))(?!\S)| ?[.:](?=\s?\p{L})|[：。,](?=\s?[^\d\s])|\](?=\s))/u;
const BEYOND = new RegExp(`[\\n[${OPEN_BOXES}${TICKED_BOXES}][^]*`, 'u');
const COUNTED = /^\s*(\d{1,3})([.．、，,](?=\d)|(?=\s*[\p{L}"'([]))/u;
/** How many lines away the next number of a count is sought. */
const LIST_REACH = 30;

/** The number that a token is, where its own shape makes it a marker. */
export function markedCountAt({ text }: Reading, { from, role }: Token): Count | undefined {
  if (isCode(role) || !/\p{N}/u.test(text.charAt(from))) return;
  const start = from - Number(/^[(（]\d+[)）]/.test(text.slice(from - 1, from + 5)));
  // The marker alone, with a word after it: a box is paired by itself.
  const ahead = `${text
    .slice(start, from + 12)
    .replace(BEYOND, ' ')
    .replace(/\s/g, ' ')}x`;
  const marker = readMarker(ahead);
  const [own = '', value = parseInt(own)] =
    marker?.type === 'number'
      ? [ahead.slice(0, marker.length), marker.value]
      : [OTHER_NUMBER.exec(ahead)?.[0]];
  // `3、4楼` may be two numbers.
  return own && !/^\S\d/.test(ahead.slice(own.length - 1).replace(/^[\u20e3)）①-⒛]/, ''))
    ? { from: start, to: start + own.trimEnd().length, value }
    : undefined;
}

/** The same, or a number at the start of a line that its series shows to be a marker: `2 install`, `2.3斤排骨`. */
export function countAt(source: Source, token: Token): Count | undefined {
  const marked = markedCountAt(source, token);
  if (marked || isCode(token.role) || !/^\d{1,3}$/.test(token.text)) return marked;
  const line = source.lineAt(token.from);
  const [whole = '', digits, sign] = COUNTED.exec(source.text.slice(line.start, line.start + 80)) ?? [];
  if (sign === undefined || line.start + whole.length !== token.to + sign.length) return;
  const value = Number(digits);
  const run = countedRun(source, line, value);
  const isItem = sign ? hasPlainSibling(run, sign) : countsSteps(source, run);
  return isItem ? { from: token.from, to: token.to + sign.length, value } : undefined;
}

/** How many lines on each side of one tell what its count is. */
const TELLING = 4;

/** The words of the lines that count up to this one and on from it. */
function countedRun(source: Source, line: TypedLine, value: number): string[] {
  const run = [source.wordsOn(line)];
  for (const step of [-1, 1]) {
    let wanted = value + step;
    for (let at = line.index + step, end = at + step * LIST_REACH; at !== end; at += step) {
      const words = source.wordsOn(source.line(at));
      if (parseInt(words) !== wanted) continue;
      run.splice(step < 0 ? 0 : run.length, 0, words);
      wanted += step;
      if (Math.abs(wanted - value) > TELLING) break;
    }
  }
  return run;
}

/** `2.3斤` is an item only beside one such as `1.西红柿`, and `2.5 kg` is never. */
function hasPlainSibling(run: readonly string[], sign: string): boolean {
  const isPlain = (words: string): boolean => /^\d+(.) ?[^\s\d]/.exec(words)?.[1] === sign;
  return run.some(isPlain) && !run.some((words) => /^\d+\.\d+(?:[\s.,]|$)/.test(words));
}

/** Bare numbers count steps if they go on from 1, and are no amounts or dates: `2 limes`, `3 kg`, `4 May`. */
function countsSteps({ vocabulary: { units, months } }: Source, run: readonly string[]): boolean {
  const things = run.map((words) => words.replace(/^\d+\s*/, '').slice(0, 40));
  const firsts = things.map((words) => /^\p{L}+/u.exec(words)?.[0] ?? '');
  const amounts = things.filter((words, index) => units.starts(words) || /[^su]s$/.test(firsts[index] ?? ''));
  const startsAtOne = parseInt(run[0] ?? '') === 1 || run.length > TELLING;
  const areDates = firsts.every((word) => months.is(word));
  return run.length > 1 && startsAtOne && !areDates && amounts.length * 2 < run.length - 1;
}
