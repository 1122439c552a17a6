import type { Row } from '../rows.js';
import { rowsInView, samplesOf } from './features.js';
import { score, unpack, type Network } from './network.js';
import { WEIGHTS } from './weights.js';

/** What a line can be. `join` is the rest of the line above it. */
export const CHOICES = ['paragraph', 'heading', 'item', 'code', 'join'] as const;
export type Choice = (typeof CHOICES)[number];

/** They add up to 1. */
export type Chances = Readonly<Record<Choice, number>>;

/** The network's opinion of one row. */
export interface Guess {
  readonly chances: Chances;
  /** How many lists it expects round the row. Between two whole numbers, it is unsure. */
  readonly depth: number;
  /** The same number for rows that look alike. */
  readonly look: number;
}

/**
 * A note that puzzles the network is unlike those that it learned from, so even its confident guesses there are
 * softened: the temperature rises by this for each unit of mean doubt.
 */
const SOFTENING = 3.5;
const SETTLED: Guess = {
  chances: { paragraph: 1, heading: 0, item: 0, code: 0, join: 0 },
  depth: 0,
  look: -1,
};

let network: Network | undefined;

function softmax(scores: readonly number[]): number[] {
  const highest = Math.max(...scores);
  const odds = scores.map((each) => Math.exp(each - highest));
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}

export function guessRows(rows: readonly Row[]): Guess[] {
  network ??= unpack(WEIGHTS);
  const inView = rowsInView(rows);
  const samples = samplesOf(inView);
  const outputs = score(network, samples);
  const doubts = outputs.map((scores) => 1 - Math.max(...softmax(scores.slice(0, CHOICES.length))));
  const temperature = 1 + SOFTENING * (doubts.reduce((sum, doubt) => sum + doubt, 0) / doubts.length);
  const guesses = outputs.map((scores, i): Guess => {
    const [paragraph = 0, heading = 0, item = 0, code = 0, join = 0] = softmax(
      scores.slice(0, CHOICES.length).map((each) => each / temperature),
    );
    const depths = softmax(scores.slice(CHOICES.length));
    const depth = depths.reduce((sum, chance, lists) => sum + chance * lists, 0);
    return { chances: { paragraph, heading, item, code, join }, depth, look: samples[i]?.look ?? 0 };
  });
  const byRow = new Map(inView.map((row, i) => [row, guesses[i]]));
  return rows.map((row) => byRow.get(row) ?? SETTLED);
}
