// The network that `training/network.py` trains, layer for layer.
import type { Sample } from './features.js';

/** A matrix as it is stored: one character a weight, in steps of `step` from the middle of `DIGITS`. */
export interface PackedMatrix {
  readonly columns: number;
  readonly step: number;
  readonly weights: string;
}

export type LayerName = 'shape' | 'words' | 'wording' | 'mix' | 'output' | `${Direction}${'Input' | 'State'}`;
type Direction = 'down' | 'up';

export interface PackedNetwork {
  /** How many values each feature of a sample's shape has. */
  readonly sizes: readonly number[];
  readonly layers: Readonly<Record<LayerName, PackedMatrix>>;
}

/** Its rows. Where it is applied to a vector, each row ends in a bias. */
type Matrix = readonly Float32Array[];

export interface Network {
  readonly sizes: readonly number[];
  readonly layers: Readonly<Record<LayerName, Matrix>>;
}

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+';

function unpackMatrix({ columns, step, weights }: PackedMatrix): Matrix {
  const values = new Float32Array(weights.length);
  const middle = DIGITS.length >> 1;
  for (let i = 0; i < values.length; i++) values[i] = (DIGITS.indexOf(weights.charAt(i)) - middle) * step;
  return Array.from({ length: values.length / columns }, (_, row) =>
    values.subarray(row * columns, (row + 1) * columns),
  );
}

export function unpack({ sizes, layers }: PackedNetwork): Network {
  const entries = Object.entries(layers).map(([name, matrix]) => [name, unpackMatrix(matrix)]);
  return { sizes, layers: Object.fromEntries(entries) as Network['layers'] };
}

/** Words are known only by this number (FNV-1a), so that no word list is shipped. */
export function hashOf(token: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < token.length; i++) hash = Math.imul(hash ^ token.charCodeAt(i), 0x01000193);
  return hash >>> 8;
}

function apply(matrix: Matrix, vector: readonly number[]): number[] {
  return matrix.map((row) => {
    let sum = row[vector.length] as number;
    for (let i = 0; i < vector.length; i++) sum += (row[i] as number) * (vector[i] as number);
    return sum;
  });
}

function addTo(sums: number[], vector: ArrayLike<number>, factor = 1): void {
  for (let i = 0; i < sums.length; i++) (sums[i] as number) += (vector[i] as number) * factor;
}

function meanOf(vectors: readonly ArrayLike<number>[], size: number): number[] {
  const mean = new Array<number>(size).fill(0);
  for (const vector of vectors) addTo(mean, vector, 1 / vectors.length);
  return mean;
}

const rectify = (vector: readonly number[]): number[] => vector.map((value) => Math.max(value, 0));
const sigmoid = (value: number): number => 1 / (1 + Math.exp(-value));

/** A row by itself: its shape, its first and last words, and all its words together. */
function embed({ sizes, layers }: Network, { shape, tokens }: Sample): number[] {
  const { words } = layers;
  const vectors = tokens.map((token) => words[hashOf(token) % words.length] as Float32Array);
  const parts = [vectors.slice(0, 1), vectors.slice(-1), vectors];
  const sums = apply(
    layers.wording,
    ([] as number[]).concat(...parts.map((part) => meanOf(part, words[0]?.length ?? 0))),
  );
  let offset = 0;
  sizes.forEach((size, feature) => {
    // A value that training never saw adds nothing.
    const value = shape[feature] ?? size;
    if (value < size) addTo(sums, layers.shape[offset + value] as Float32Array);
    offset += size;
  });
  return rectify(sums);
}

/** The state of a gated recurrent unit after each of the inputs. */
function recur(
  { layers }: Network,
  direction: Direction,
  inputs: readonly (readonly number[])[],
): number[][] {
  const size = layers[`${direction}State`].length / 3;
  let state = new Array<number>(size).fill(0);
  return inputs.map((input) => {
    const fresh = apply(layers[`${direction}Input`], input);
    const kept = apply(layers[`${direction}State`], state);
    const gate = (at: number): number => sigmoid((fresh[at] as number) + (kept[at] as number));
    state = state.map((old, i) => {
      const candidate = Math.tanh((fresh[2 * size + i] as number) + gate(i) * (kept[2 * size + i] as number));
      return candidate + gate(size + i) * (old - candidate);
    });
    return state;
  });
}

/** The output scores of each sample, with the whole note in view. */
export function score(network: Network, samples: readonly Sample[]): number[][] {
  const rows = samples.map((sample) => embed(network, sample));
  const fromAbove = recur(network, 'down', rows);
  const fromBelow = recur(network, 'up', rows.toReversed()).reverse();
  const contexts = fromAbove.map((state, i) => state.concat(fromBelow[i] ?? []));

  const alike: number[][][] = [];
  samples.forEach(({ look }, i) => (alike[look] ??= []).push(contexts[i] ?? []));
  const habits = alike.map((group) => meanOf(group, contexts[0]?.length ?? 0));

  return samples.map(({ look }, i) => {
    const all = (rows[i] ?? []).concat(contexts[i] ?? [], habits[look] ?? []);
    return apply(network.layers.output, rectify(apply(network.layers.mix, all)));
  });
}
