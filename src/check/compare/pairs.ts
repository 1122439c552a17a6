// Lines a source up with an answer, word by word and mark by mark. It only guesses: every pair is then judged.
import { overlapOf, pairWords } from '../../text/diff.js';
import { OPEN_BOXES, TICKED_BOXES } from '../../text/markers.js';
import type { Range } from '../../text/types.js';
import { isTypo, splitWords, WORD, type Words } from '../../text/words.js';
import type { Answer } from '../read/answer.js';
import { isUnseen, type Reading, type Token } from '../read/reading.js';
import type { Source } from '../read/source.js';
import { decodeEntity, narrow, withoutInvisibles } from './characters.js';
import { boxOf, countAt } from './counts.js';

export interface Pair {
  readonly typed: Token;
  readonly written: Token;
}

const BOX = String.raw`(?<![\w\]])[[［(][ \u00a0\u3000xX✓✔√]?[\]］)]|[${OPEN_BOXES}${TICKED_BOXES}❌✗✘]\ufe0f?`;
const TOKEN = new RegExp(String.raw`${BOX}|&#?\w+;|${WORD}|[^\s]|\ufeff`, 'gu');

export function isWord({ text }: Token): boolean {
  return /^[\p{L}\p{N}]/u.test(text);
}

export function isStop({ text }: Token): boolean {
  return /^[,.:;!?…]$/.test(narrow(text));
}

function tokenOf({ roles }: Reading, text: string, from: number): Token {
  return { text, from, to: from + text.length, role: roles[from] ?? 'text' };
}

/** A number that may count a line, the `x` of a box, and the name of an entity. */
const DOUBTFUL =
  /(?<=(?:^|\n)[^\p{L}\d\p{Sc}\n]{0,20})\d{1,3}\s|\d{1,9} ?(?:(?:[.)、）．。:：，]|\ufe0f|\u20e3)(?!\d)|[.、，]\d+[^\0-~])|[xX][\])］]|(?<=&#?)\w+;/uy;

function anchorsIn({ text, roles }: Reading, { from, to }: Range): Words {
  const own = text.slice(from, to);
  return splitWords(own, (word, at) => {
    const role = roles[from + at];
    if (role === 'syntax' || role === 'marker' || word === '---') return false;
    DOUBTFUL.lastIndex = at;
    return !(/^[\dxX]/.test(word) || own[at - 1] === '&') || !DOUBTFUL.test(own);
  });
}

/** The words that both texts have, in order. All that may come or go lies between them. */
export function* anchorsOf(source: Source, range: Range, answer: Answer): Generator<Pair> {
  const [typed, written] = [anchorsIn(source, range), anchorsIn(answer, { from: 0, to: answer.text.length })];
  for (const [index, other] of overlapOf(typed, written).pairs)
    yield {
      typed: tokenOf(source, typed.words[index] ?? '', range.from + (typed.offsets[index] ?? 0)),
      written: tokenOf(answer, written.words[other] ?? '', written.offsets[other] ?? 0),
    };
}

export function tokensIn(reading: Reading, from: number, to: number): Token[] {
  const tokens: Token[] = [];
  TOKEN.lastIndex = from;
  for (let match; from < to && (match = TOKEN.exec(reading.text)) && match.index < to;)
    if (reading.roles[match.index] !== 'syntax')
      tokens.push(tokenOf(reading, match[0].slice(0, to - match.index), match.index));
  return tokens;
}

function keyOf({ text }: Token): string {
  return narrow(decodeEntity(withoutInvisibles(text) || text)).toLowerCase();
}

/** The most pairs of tokens that are weighed against each other, which bounds the cost. */
const MOST_WEIGHED = 2500;

/** The indices of the tokens that stand for each other, between two anchors. */
export function pairTokens(
  source: Source,
  answer: Answer,
  typed: readonly Token[],
  written: readonly Token[],
): (readonly [number, number])[] {
  if (!typed.length || !written.length) return [];
  const [keys, otherKeys] = [typed.map(keyOf), written.map(keyOf)];
  if (typed.length * written.length > MOST_WEIGHED)
    return pairWords(
      keys,
      written.map(({ role }, index) => (role === 'markup' ? '' : (otherKeys[index] ?? ''))),
    );

  const worth = (index: number, other: number): number => {
    const [one, two] = [typed[index], written[other]];
    if (!one || !two) return 0;
    const base = worthOf(source, one, two, keys[index] === otherKeys[other]);
    const agrees = spaceBefore(source, one) === spaceBefore(answer, two);
    // Of two equal choices, a marker belongs to the words after it, and a mark to those before.
    return (
      base && base + Number(agrees) + (one.role === 'marker' || two.role === 'marker' ? index : -index) / 1e4
    );
  };
  const width = written.length + 1;
  const best = new Float64Array((typed.length + 1) * width);
  const bestAt = (index: number, other: number): number => best[index * width + other] ?? 0;
  for (let index = typed.length; index--;)
    for (let other = written.length; other--;)
      best[index * width + other] = Math.max(
        bestAt(index + 1, other),
        bestAt(index, other + 1),
        bestAt(index + 1, other + 1) + worth(index, other),
      );
  const pairs: [number, number][] = [];
  for (let index = 0, other = 0; bestAt(index, other);)
    if (bestAt(index, other) === bestAt(index + 1, other)) index++;
    else if (bestAt(index, other) === bestAt(index, other + 1)) other++;
    else pairs.push([index++, other++]);
  return pairs;
}

function worthOf(source: Source, typed: Token, written: Token, isSame: boolean): number {
  if (written.role === 'marker') {
    const endsLine = /^[ \t]*(?:\n|$)/.test(source.text.slice(typed.to, typed.to + 8));
    return (written.text.startsWith('[') ? !endsLine && boxOf(typed) : countAt(source, typed)) ? 7 : 0;
  }
  const mayGo = typed.role === 'marker' || typed.role === 'markup';
  if (typed.role === 'literal' && /['"]/.test(typed.text) && written.text === '`') return 2;
  if (written.role === 'markup') return isSame && !mayGo ? 2 : 0;
  if (isSame) return mayGo ? 3 : 6;
  if (mayGo || !isWord(typed) || !isWord(written) || /^\d/.test(typed.text) !== /^\d/.test(written.text))
    return 0;
  // The `im` of `I'm`.
  return isTypo(typed.text, written.text) ? 4 : keyOf(typed).startsWith(keyOf(written)) ? 2 : 0.5;
}

/** A line break, a space or nothing, whatever markup and markers stand between. */
function spaceBefore({ text, roles }: Reading, { from }: Token): string {
  let space = '';
  for (let at = from - 1; at >= 0 && text[at] !== '\n'; at--) {
    if (/\s/.test(text.charAt(at))) space = ' ';
    else if (!isUnseen(roles[at]) && roles[at] !== 'marker') return space;
  }
  return '\n';
}
