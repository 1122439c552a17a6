// Places in a source and in an answer from which the walk can go on after a difference.
import type { Range } from '../../text/types.js';
import { findOverlap, type Pair } from '../align/overlap.js';
import { MARKER, type Reading } from '../read/reading.js';

type Sides<T> = readonly [source: T, answer: T];

/** In order: the words that both have, and between them whatever else stands in the same place in both. */
export function findAnchors(source: Reading, answer: Reading): Pair[] {
  const { source: typed, answer: written, pairs } = findOverlap(source.text, answer.text);
  const [words = [], answerWords = []] = [typed, written].map(({ words, offsets }) =>
    offsets.map((from, index) => ({ from, to: from + (words[index]?.length ?? 0) })),
  );
  const isWord = ({ from }: Range): boolean => answer.roles[from] !== MARKER;
  const endOf = ({ text }: Reading): Range => ({ from: text.length, to: text.length });
  const anchors: Pair[] = [];
  let [next, answerNext] = [0, 0];
  let above: Pair = [0, 0];
  for (const [index, answerIndex] of [...pairs, [words.length, answerWords.length] as const]) {
    const pair = [words[index] ?? endOf(source), answerWords[answerIndex] ?? endOf(answer)] as const;
    const gap = [
      words.slice(next, index),
      answerWords.slice(answerNext, answerIndex).filter(isWord),
    ] as const;
    [next, answerNext] = [index + 1, answerIndex + 1];
    const below: Pair = [pair[0].from, pair[1].from];
    if (gap[0].length === gap[1].length)
      gap[0].forEach((word, at) => anchors.push(...edges([word, gap[1][at] ?? word])));
    else anchors.push(...lineEdges([source, answer], gap, above, below));
    if (isWord(pair[1])) anchors.push(...edges(pair));
    above = [pair[0].to, pair[1].to];
  }
  return anchors;
}

function edges([word, answerWord]: Sides<Range>): Pair[] {
  return [
    [word.from, answerWord.from],
    [word.to, answerWord.to],
  ];
}

/** Parts the lines that came or went whole from the end of the line above and the start of the line below. */
function lineEdges(
  [source, answer]: Sides<Reading>,
  gap: Sides<readonly Range[]>,
  above: Pair,
  below: Pair,
): Pair[] {
  const end: Pair = [source.lineEnd(above[0]), answer.lineEnd(above[1])];
  // A word that a hyphen broke is one word.
  if (end[0] >= below[0] || end[1] >= below[1] || source.text[end[0] - 1] === '-') return [];
  const firstWord = (reading: Reading, side: 0 | 1): number => {
    const start = reading.lineStart(below[side]);
    return gap[side].find(({ from }) => from >= start)?.from ?? below[side];
  };
  return [end, [firstWord(source, 0), firstWord(answer, 1)]];
}
