// Lines a source up with an answer, word by word and mark by mark. It only guesses: every pair is then judged.
import { overlapOf, pairWords, type Pair as Indices } from '../../text/diff.js';
import { boxOf } from '../../text/leads.js';
import { isTypo, matchAt, type Words } from '../../text/words.js';
import { isCode, isUnseen, type Reading, type Token } from '../read/reading.js';
import { isWord, keyOf } from './characters.js';
import { countAt } from './counts.js';
import type { Trial } from './seam.js';

type Tokens = readonly Token[];

/** A number that may count a line. */
const DOUBTFUL =
  /(?<=(?:^|\n)[^\p{L}\d\p{Sc}\n]{0,20})\d{1,3}\s|\d{1,9} ?(?:(?:[.)、）．。:：，]|\ufe0f|\u20e3)(?!\d)|[.、，]\d+[^\0-~])/uy;
/** The most pairs of tokens that are weighed against each other, which bounds the cost. */
const MOST_WEIGHED = 2500;

/** The words among some tokens that no marker can stand for, each with its index. */
function anchorsIn({ text }: Reading, tokens: Tokens): Words & { indices: number[] } {
  const anchors = { text, words: [] as string[], offsets: [] as number[], indices: [] as number[] };
  tokens.forEach((token, index) => {
    const isCount = token.text < ':' && matchAt(DOUBTFUL, text, token.from);
    if (isCount || token.role === 'marker' || !isWord(token)) return;
    anchors.words.push(token.text);
    anchors.offsets.push(token.from);
    anchors.indices.push(index);
  });
  return anchors;
}

/** The indices of the tokens that stand for each other. Shared words are anchors, and the rest is weighed between them. */
export function pairsOf(trial: Trial, typed: Tokens, written: Tokens): Indices[] {
  const [own, other] = [anchorsIn(trial.source, typed), anchorsIn(trial.answer, written)];
  const pairs: Indices[] = [];
  let [from, start] = [0, 0];
  for (const anchor of [...overlapOf(own, other).pairs, [Infinity, Infinity] as const]) {
    const [to, end] = [own.indices[anchor[0]] ?? typed.length, other.indices[anchor[1]] ?? written.length];
    if (from < to && start < end)
      for (const pair of weigh(trial, typed.slice(from, to), written.slice(start, end)))
        pairs.push([from + pair[0], start + pair[1]]);
    pairs.push([to, end]);
    [from, start] = [to + 1, end + 1];
  }
  return pairs;
}

function weigh({ source, answer }: Trial, typed: Tokens, written: Tokens): Indices[] {
  const [keys, otherKeys] = [typed.map(keyOf), written.map(keyOf)];
  const shownKeys = (): string[] => written.map((token) => (token.role === 'markup' ? '' : keyOf(token)));
  if (typed.length * written.length > MOST_WEIGHED) return pairWords(keys, shownKeys());

  const worth = (index: number, other: number): number => {
    const [one, two] = [typed[index] as Token, written[other] as Token];
    const base = worthOf(source, one, two, keys[index] === otherKeys[other]);
    // Of two equal choices, a marker belongs to the words after it, and a mark to those before.
    const bias = (one.role === 'marker' || two.role === 'marker' ? index : -index) / 1e4;
    return base && base + Number(spaceBefore(source, one) === spaceBefore(answer, two)) + bias;
  };
  const width = written.length + 1;
  const best = new Array<number>((typed.length + 1) * width).fill(0);
  const bestAt = (index: number, other: number): number => best[index * width + other] ?? 0;
  for (let index = typed.length; index--;)
    for (let other = written.length; other--;)
      best[index * width + other] = Math.max(
        bestAt(index + 1, other),
        bestAt(index, other + 1),
        bestAt(index + 1, other + 1) + worth(index, other),
      );
  const pairs: Indices[] = [];
  for (let index = 0, other = 0; bestAt(index, other);)
    if (bestAt(index, other) === bestAt(index + 1, other)) index++;
    else if (bestAt(index, other) === bestAt(index, other + 1)) other++;
    else pairs.push([index++, other++]);
  return pairs;
}

function worthOf(source: Trial['source'], typed: Token, written: Token, isSame: boolean): number {
  if (written.role === 'marker') {
    const endsLine = /^[ \t]*(?:\n|$)/.test(source.text.slice(typed.to, typed.to + 8));
    return (
      written.text.startsWith('[')
        ? !endsLine && !isCode(typed.role) && boxOf(typed.text)
        : countAt(source, typed)
    )
      ? 7
      : 0;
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
