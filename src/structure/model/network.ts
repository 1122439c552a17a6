// The network that `training/network.py` trains, layer for layer.
import { mapEach, type Work } from '../../text/work.js';
import type { Sample } from './features.js';
import {
  addRow,
  apply,
  rowOf,
  rowsOf,
  unpackMatrix,
  zeros,
  type Matrix,
  type PackedMatrix,
} from './matrix.js';

/** In the order of the scores. */
export const ROLES = ['text', 'heading', 'item', 'code', 'join'] as const;

type LayerName =
  | 'shape'
  | 'words'
  | 'wording'
  | 'mix'
  | 'output'
  | 'remix'
  | 'revision'
  | `${Direction}${'Input' | 'State'}`;
type Direction = 'down' | 'up';

export interface PackedNetwork {
  /** How many values each feature of a sample's shape has. */
  readonly sizes: readonly number[];
  readonly layers: Readonly<Record<LayerName, PackedMatrix>>;
}

export interface Network {
  readonly sizes: readonly number[];
  readonly layers: Readonly<Record<LayerName, Matrix>>;
}

export function unpackNetwork({ sizes, layers }: PackedNetwork): Network {
  const entries = Object.entries(layers).map(([name, matrix]) => [name, unpackMatrix(matrix)]);
  return { sizes, layers: Object.fromEntries(entries) as Network['layers'] };
}

/** Words are known only by this number (FNV-1a), so that no word list is shipped. */
export function hashOf(token: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < token.length; i++) hash = Math.imul(hash ^ token.charCodeAt(i), 0x01000193);
  return hash >>> 8;
}

export const sigmoid = (value: number): number => 1 / (1 + Math.exp(-value));

function rectify(vector: Float64Array): void {
  for (let i = 0; i < vector.length; i++) if ((vector[i] as number) < 0) vector[i] = 0;
}

/** Each row by itself: its first and last words, all its words together, and its shape. */
function* embed(
  { sizes, layers: { words, wording, shape } }: Network,
  samples: readonly Sample[],
): Work<Matrix> {
  const embedded = zeros(samples.length, shape.columns);
  const read = new Float64Array(3 * words.columns);
  yield* mapEach(samples, (sample, index) => {
    const known = sample.tokens.map((token) => hashOf(token) % rowsOf(words));
    read.fill(0);
    known.forEach((word, i) => {
      if (i === 0) addRow(words, word, read);
      if (i === known.length - 1) addRow(words, word, read, words.columns);
      addRow(words, word, read, 2 * words.columns, 1 / known.length);
    });
    const sums = rowOf(embedded, index);
    apply(wording, read, sums);
    let offset = 0;
    sizes.forEach((size, feature) => {
      // A value that training never saw adds nothing.
      const value = sample.shape[feature] ?? size;
      if (value < size) addRow(shape, offset + value, sums);
      offset += size;
    });
  });
  rectify(embedded.values);
  return embedded;
}

/** Runs a gated recurrent unit over the inputs, and writes its state after each into one half of `contexts`. */
function* recur({ layers }: Network, direction: Direction, inputs: Matrix, contexts: Matrix): Work<void> {
  const [count, size] = [rowsOf(inputs), contexts.columns / 2];
  const [state, fresh, kept] = [
    new Float64Array(size),
    new Float64Array(3 * size),
    new Float64Array(3 * size),
  ];
  const gate = (at: number): number => sigmoid((fresh[at] as number) + (kept[at] as number));
  for (let step = 0; step < count; step++) {
    const row = direction === 'down' ? step : count - 1 - step;
    apply(layers[`${direction}Input`], rowOf(inputs, row), fresh);
    apply(layers[`${direction}State`], state, kept);
    for (let i = 0; i < size; i++) {
      const candidate = Math.tanh((fresh[2 * size + i] as number) + gate(i) * (kept[2 * size + i] as number));
      state[i] = candidate + gate(size + i) * ((state[i] as number) - candidate);
    }
    contexts.values.set(state, row * contexts.columns + (direction === 'down' ? 0 : size));
    yield;
  }
}

/** The first five scores as chances. */
export function chancesOf(scores: ArrayLike<number>): number[] {
  const odds = Array.from({ length: ROLES.length }, (_, role) => Math.exp(scores[role] as number));
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}

/** Two layers, of which the first writes its result into `middle`. */
function think(first: Matrix, second: Matrix, input: Float64Array, middle: Float64Array): Float64Array {
  const scores = new Float64Array(rowsOf(second));
  apply(first, input, middle);
  rectify(middle);
  apply(second, middle, scores);
  return scores;
}

/** For one kind of group, the size of each and the sum of its chances, under the index of its first row. */
function tally(samples: readonly Sample[], kind: number, chances: Matrix): [Uint32Array, Matrix] {
  const [sizes, sums] = [new Uint32Array(samples.length), zeros(samples.length, chances.columns)];
  samples.forEach(({ groups }, i) => {
    const group = groups[kind] as number;
    (sizes[group] as number)++;
    addRow(chances, i, sums.values, group * sums.columns);
  });
  return [sizes, sums];
}

/** For each sample, with the whole note in view: the score of each role, then that of its being a peer. */
export function* score(network: Network, samples: readonly Sample[]): Work<number[][]> {
  const { downState, mix, output, remix, revision } = network.layers;
  const features = samples[0]?.shape.length ?? network.sizes.length;
  if (features !== network.sizes.length)
    throw new Error(
      `The weights are for ${network.sizes.length} features, not ${features}. Train them again.`,
    );
  const rows = yield* embed(network, samples);
  const contexts = zeros(samples.length, 2 * (downState.columns - 1));
  yield* recur(network, 'down', rows, contexts);
  yield* recur(network, 'up', rows, contexts);

  const [thoughts, chances] = [zeros(samples.length, rowsOf(mix)), zeros(samples.length, ROLES.length)];
  const seen = new Float64Array(mix.columns - 1);
  const first = yield* mapEach(samples, (_sample, i) => {
    seen.set(rowOf(rows, i));
    seen.set(rowOf(contexts, i), rows.columns);
    const scores = think(mix, output, seen, rowOf(thoughts, i));
    chances.values.set(chancesOf(scores), i * chances.columns);
    return scores;
  });

  // Each row hears how its kin voted, and thinks again.
  const tallies = samples[0]?.groups.map((_group, kind) => tally(samples, kind, chances)) ?? [];
  const [heard, middle] = [new Float64Array(remix.columns - 1), new Float64Array(rowsOf(remix))];
  return yield* mapEach(samples, ({ groups, links }, i) => {
    const placeOf = (index: number): number => thoughts.columns + index * chances.columns;
    heard.fill(0).set(rowOf(thoughts, i));
    tallies.forEach(([sizes, sums], kind) => {
      const group = groups[kind] as number;
      addRow(sums, group, heard, placeOf(kind), 1 / (sizes[group] as number));
      addRow(chances, i, heard, placeOf(kind), -1 / (sizes[group] as number));
    });
    links.forEach((link, kind) => {
      if (link >= 0) addRow(chances, link, heard, placeOf(groups.length + kind));
    });
    return [...think(remix, revision, heard, middle)].map(
      (change, at) => change + (first[i]?.[at] as number),
    );
  });
}
