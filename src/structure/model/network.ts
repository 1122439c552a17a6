// The network that `training/network.py` trains, layer for layer.
import { mapEach, type Work } from '../../text/work.js';
import type { Sample } from './features.js';
import {
  addRows,
  apply,
  unpackLayer,
  unpackMatrix,
  type Layer,
  type Matrix,
  type PackedMatrix,
  type Vector,
} from './matrix.js';

/** In the order of the scores. */
export const ROLES = ['text', 'heading', 'item', 'code', 'join'] as const;

type TableName = 'shape' | 'words';
type LayerName = 'wording' | 'mix' | 'output' | 'remix' | 'revision' | `${Direction}${'Input' | 'State'}`;
type Direction = 'down' | 'up';

export interface PackedNetwork {
  /** How many values each feature of a sample's shape has. */
  readonly sizes: readonly number[];
  readonly layers: Readonly<Record<TableName | LayerName, PackedMatrix>>;
}

export interface Network {
  readonly sizes: readonly number[];
  readonly layers: Readonly<Record<TableName, Matrix> & Record<LayerName, Layer>>;
}

export function unpackNetwork({ sizes, layers: { shape, words, ...rest } }: PackedNetwork): Network {
  const layers = Object.entries(rest).map(([name, layer]) => [name, unpackLayer(layer)]);
  const tables = { shape: unpackMatrix(shape), words: unpackMatrix(words) };
  return { sizes, layers: { ...(Object.fromEntries(layers) as Record<LayerName, Layer>), ...tables } };
}

/** Words are known only by this number (FNV-1a), so that no word list is shipped. */
export function hashOf(token: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < token.length; i++) hash = Math.imul(hash ^ token.charCodeAt(i), 0x01000193);
  return hash >>> 8;
}

export const sigmoid = (value: number): number => 1 / (1 + Math.exp(-value));
/** `Math.tanh` takes twice as long. */
const tanh = (value: number): number => 2 * sigmoid(2 * value) - 1;

function rectified(vector: number[]): Vector {
  for (let i = 0; i < vector.length; i++) vector[i] = Math.max(vector[i] as number, 0);
  return vector;
}

/** A row by itself: its first and last words, all its words together, and its shape. */
function embed({ sizes, layers }: Network, { tokens, shape }: Sample): Vector {
  const { columns, values } = layers.words;
  const starts = tokens.map((token) => (hashOf(token) % (values.length / columns)) * columns);
  const read: number[] = [];
  for (const words of [starts.slice(0, 1), starts.slice(-1), starts])
    for (let i = 0; i < columns; i++) {
      let sum = 0;
      for (const start of words) sum += values[start + i] as number;
      read.push(sum / (words.length || 1));
    }
  const known: number[] = [];
  let offset = 0;
  sizes.forEach((size, feature) => {
    // A value that training never saw adds nothing.
    const value = shape[feature] ?? size;
    if (value < size) known.push(offset + value);
    offset += size;
  });
  return rectified(addRows(layers.shape, apply(layers.wording, read), known));
}

/** A gated recurrent unit, which gives its state after each input. */
function recurrent(ofInput: Layer, ofState: Layer): (input: Vector) => Vector {
  const size = ofState.columns / 3;
  let state = ofState.biases.slice(0, size).fill(0);
  return (input) => {
    const fresh = apply(ofInput, input);
    const kept = apply(ofState, state);
    state = state.slice();
    for (let i = 0; i < size; i++) {
      const reset = sigmoid((fresh[i] as number) + (kept[i] as number));
      const update = sigmoid((fresh[size + i] as number) + (kept[size + i] as number));
      const candidate = tanh((fresh[2 * size + i] as number) + reset * (kept[2 * size + i] as number));
      state[i] = candidate + update * ((state[i] as number) - candidate);
    }
    return state;
  };
}

/** The first five scores as chances. */
export function chancesOf(scores: Vector): number[] {
  const chances = scores.slice(0, ROLES.length);
  let total = 0;
  for (let i = 0; i < chances.length; i++) total += chances[i] = Math.exp(chances[i] as number);
  for (let i = 0; i < chances.length; i++) (chances[i] as number) /= total;
  return chances;
}

/** For one kind of group, the sum of each one's chances and then its size, under the index of its first row. */
function tally(samples: readonly Sample[], kind: number, chances: readonly Vector[]): Vector[] {
  const tallies: number[][] = [];
  samples.forEach(({ groups }, i) => {
    const sums = (tallies[groups[kind] as number] ??= [0, 0, 0, 0, 0, 0]);
    for (let role = 0; role < ROLES.length; role++) (sums[role] as number) += chances[i]?.[role] as number;
    (sums[ROLES.length] as number)++;
  });
  return tallies;
}

/** For each sample, with the whole note in view: the score of each role, then that of its being a peer. */
export function* score(network: Network, samples: readonly Sample[]): Work<Vector[]> {
  const { downInput, downState, upInput, upState, mix, output, remix, revision } = network.layers;
  const features = samples[0]?.shape.length ?? network.sizes.length;
  if (features !== network.sizes.length)
    throw new Error(
      `The weights are for ${network.sizes.length} features, not ${features}. Train them again.`,
    );
  const rows = yield* mapEach(samples, (sample) => embed(network, sample));
  const below = yield* mapEach([...rows].reverse(), recurrent(upInput, upState));
  const down = recurrent(downInput, downState);
  const think = (row: Vector, i: number): { thought: Vector; scores: Vector } => {
    const thought = rectified(apply(mix, row.concat(down(row), below.at(-1 - i) as Vector)));
    return { thought, scores: apply(output, thought) };
  };
  const first = yield* mapEach(rows, think);

  // Each row hears how its kin voted, and thinks again.
  const chances = first.map(({ scores }) => chancesOf(scores));
  const tallies = samples[0]?.groups.map((_group, kind) => tally(samples, kind, chances)) ?? [];
  const rethink = ({ thought, scores }: (typeof first)[number], i: number): Vector => {
    const [{ groups, links }, own, heard] = [samples[i] as Sample, chances[i] as Vector, thought.slice()];
    groups.forEach((group, kind) => {
      const sums = tallies[kind]?.[group] as Vector;
      const size = sums[ROLES.length] as number;
      own.forEach((chance, role) => heard.push(((sums[role] as number) - chance) / size));
    });
    for (const link of links)
      for (let role = 0; role < ROLES.length; role++)
        heard.push(link < 0 ? 0 : (chances[link]?.[role] as number));
    return apply(revision, rectified(apply(remix, heard))).map(
      (change, at) => change + (scores[at] as number),
    );
  };
  return yield* mapEach(first, rethink);
}
