// Cuts and joins that keep every character, and still change what is said.
import { widthOf } from '../../text/lines.js';
import { EDGE, MARKUP } from '../read/reading.js';
import type { Cursor } from './cursor.js';

/** How much text on each side of a seam is read. */
const REACH = 24;
/** A narrower line was ended by its writer, not wrapped. */
const WRAPPED = 24;

const NEGATION = /(?:\b(?:not?|never|cannot|dont|without|tidak|tak|jangan|bukan|belum|tanpa)|n['’]t)$/i;
const CHINESE_NEGATION = /^(?:[不别没勿未无非]|.?不[要能可用得准许会是]?|不可以|没有|禁止|请勿)$/;
const HAN = /\p{sc=Han}/u;

/** `10 000`, `1 1/2`, a phone or card number, `$ 5` and `3万`, with `|` for the seam. */
const ONE_NUMBER =
  /(?<![\d.,:/-])\d{1,3}\|(?:\d{3}(?![\d:/-])|\d\/\d(?![\d/])|[½¼¾])|\b0\d{2,3}\|\d{3}|\d{4}\|\d{4} \d{4}|\d{4} \d{4}\|\d{4}|(?:\p{Sc}|\bRp)\|\d(?<!\d.\|\d)|\d\|[%万千百亿元]/u;

const COMMAND =
  /^\s*(?:\$ |(?:sudo|cd|ls|rm|cp|mv|mkdir|chmod|git|npm|npx|yarn|pip3?|python3?|node|cargo|SELECT|INSERT|UPDATE|DELETE|apt|brew|docker|kubectl|ssh|scp|curl) |[a-z][\w.-]* (?:\S+ ){0,2}(?:--?[a-z]|[~.]*\/\w))/;

export function isCommand(line: string): boolean {
  return COMMAND.test(line);
}

let segmenter: Intl.Segmenter | undefined;

interface Word {
  readonly text: string;
  readonly to: number;
}

/** The Chinese word that the text has just in front of a place, or through it. */
function wordBefore(text: string, at: number): Word {
  // Without a dictionary, no place in a run of Chinese is known to be between words.
  if (!('Segmenter' in Intl)) return { text, to: text.length };
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
  const { segment = '', index = at } = segmenter.segment(text).containing(at - 1) ?? {};
  return { text: segment, to: index + segment.length };
}

/** Whether the answer parts, or runs together, the last match and the next in a way that changes their sense. */
export function changesSense(source: Cursor, answer: Cursor): boolean {
  const { reading, text, last, at } = source;
  if (source.lineBroken === answer.lineBroken && source.spaced === answer.spaced && !endsCell(answer))
    return false;
  const gap = reading.without(MARKUP, last + 1, at);
  if (gap.trim()) return false;
  const left = reading.without(MARKUP, Math.max(0, last - REACH), last + 1).replace(/[^]*\n/, '');
  const right = text.slice(at, at + REACH);
  const isChinese = HAN.test(left.slice(-1));
  const word = (): Word => wordBefore(left + gap + right, left.length);
  if (isChinese && !source.spaced && word().to > left.length) return true;
  const isNumber = ONE_NUMBER.test(`${left.replaceAll('|', ' ')}|${right.replaceAll('|', ' ')}`);
  if (endsCell(answer)) return gap === ' ' && isNumber && right.startsWith('0');
  if (source.lineBroken === answer.lineBroken) return false;

  const isNegated = (): boolean => (isChinese ? CHINESE_NEGATION.test(word().text) : NEGATION.test(left));
  if (answer.lineBroken) return at - last <= 2 && gap !== '\t' && (isNumber || isNegated());
  const line = text.slice(reading.lineStart(last), last + 1);
  return isNumber || (widthOf(line) < WRAPPED && isNegated()) || (isCommand(line) && isCommand(right));
}

function endsCell({ roles, last, at, lineBroken }: Cursor): boolean {
  return !lineBroken && roles.slice(last, at).includes(EDGE);
}
