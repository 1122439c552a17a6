import { mapEach, type Work } from '../../text/work.js';
import type { Row } from '../rows.js';
import { rowsInView, samplesOf, type Sample } from './features.js';
import { unpackForest, vote, type Forest } from './forest.js';
import { score, sigmoid, unpackNetwork, type Network } from './network.js';
import { FOREST, NETWORK } from './weights.js';

/** What a line can be. `join` is the rest of the line above it. */
export const CHOICES = ['paragraph', 'heading', 'item', 'code', 'join'] as const;
export type Choice = (typeof CHOICES)[number];

/** They add up to 1. */
export type Chances = Readonly<Record<Choice, number>>;

/** The labeller's opinion of one row. */
export interface Guess {
  readonly chances: Chances;
  /** The same number for rows that look alike. */
  readonly look: number;
}

/**
 * The network has read every kind of text, and the trees only notes that people typed for themselves. So their
 * share of the say rises with the network's doubt, as far as it takes the text for such a note.
 */
const SHARE_PER_DOUBT = 10;
const LARGEST_SHARE = 0.7;

const SETTLED: Guess = { chances: { paragraph: 1, heading: 0, item: 0, code: 0, join: 0 }, look: -1 };

let network: Network | undefined;
let forest: Forest | undefined;

/** The chances from each choice's score, given by its place in `CHOICES`. */
function chancesOf(scoreOf: (index: number) => number): Chances {
  const odds = CHOICES.map((_choice, index) => Math.exp(scoreOf(index)));
  const total = odds.reduce((sum, each) => sum + each);
  const [paragraph = 0, heading = 0, item = 0, code = 0, join = 0] = odds.map((each) => each / total);
  return { paragraph, heading, item, code, join };
}

function doubtOf(scores: readonly number[]): number {
  return 1 - Math.max(...Object.values(chancesOf((index) => scores[index] ?? 0)));
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function* guessRows(rows: readonly Row[]): Work<Guess[]> {
  network ??= unpackNetwork(NETWORK);
  const trees = (forest ??= unpackForest(FOREST));
  const inView = rowsInView(rows);
  const samples = yield* samplesOf(inView);
  const outputs = yield* score(network, samples);
  const doubt = mean(yield* mapEach(outputs, doubtOf));
  const likeness = mean(outputs.map((scores) => sigmoid(scores[CHOICES.length] ?? 0)));
  const share = Math.min(LARGEST_SHARE, SHARE_PER_DOUBT * doubt * likeness);
  // In a note that puzzles the network, even its confident guesses are softened.
  const temperature = 1 + doubt;
  const guesses = yield* mapEach(outputs, (scores, i): Guess => {
    const { shape, look } = samples[i] as Sample;
    const votes = vote(trees, shape);
    const blend = (index: number): number => (1 - share) * (scores[index] ?? 0) + share * (votes[index] ?? 0);
    return { chances: chancesOf((index) => blend(index) / temperature), look };
  });
  const byRow = new Map(inView.map((row, i) => [row, guesses[i]]));
  return rows.map((row) => byRow.get(row) ?? SETTLED);
}
