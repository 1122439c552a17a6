import type { Row } from '../rows.js';
import { samplesOf } from './features.js';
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

const TEMP = 1;
let network: Network | undefined;

function softmax(scores: readonly number[]): number[] {
  const highest = Math.max(...scores);
  const odds = scores.map((each) => Math.exp(each - highest));
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}

export function guessRows(rows: readonly Row[]): Guess[] {
  network ??= unpack(WEIGHTS);
  const samples = samplesOf(rows);
  return score(network, samples).map((scores, i) => {
    const [paragraph = 0, heading = 0, item = 0, code = 0, join = 0] = softmax(
      scores.slice(0, CHOICES.length).map((x) => x / TEMP),
    );
    const depth = softmax(scores.slice(CHOICES.length)).reduce(
      (sum, chance, lists) => sum + chance * lists,
      0,
    );
    return { chances: { paragraph, heading, item, code, join }, depth, look: samples[i]?.look ?? 0 };
  });
}
