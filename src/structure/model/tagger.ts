/**
 * A tagger scores each row's features with one hidden layer, then weighs every row against its neighbours
 * (a linear-chain conditional random field). `npm run train` writes the weights.
 */
export interface Tagger {
  readonly classes: number;
  readonly hidden: number;
  /** Where each feature's values start among the inputs, and last the number of inputs. */
  readonly offsets: readonly number[];
  /** Input by hidden unit, then hidden unit by class, then link by class by class. */
  readonly weights: Float32Array;
}

/** One row. Each feature is a small whole number. `link` is 0 directly under the row above, else 1. */
export interface Sample {
  readonly features: readonly number[];
  readonly link: number;
}

/** A tagger as it is stored: one character a weight. */
export interface PackedTagger {
  readonly classes: number;
  readonly hidden: number;
  readonly sizes: readonly number[];
  readonly weights: string;
}

export const WEIGHT_STEP = 0.125;
export const ZERO_WEIGHT = 'O'.charCodeAt(0);

export function unpack({ classes, hidden, sizes, weights }: PackedTagger): Tagger {
  const offsets = [0];
  for (const size of sizes) offsets.push((offsets.at(-1) ?? 0) + size);
  const unpacked = Float32Array.from(weights, (char) => (char.charCodeAt(0) - ZERO_WEIGHT) * WEIGHT_STEP);
  return { classes, hidden, offsets, weights: unpacked };
}

/** The first units are linear, so that a tagger is never worse than a weighted sum. The others are cut at zero. */
export function isLinear({ classes }: Tagger, unit: number): boolean {
  return unit < classes - 1;
}

/** The sum that reaches each hidden unit. A value that training never saw adds nothing. */
export function activate(
  { hidden, offsets, weights }: Tagger,
  features: readonly number[],
  sums: number[],
): void {
  sums.fill(0);
  for (let feature = 0; feature < features.length; feature++) {
    const input = (offsets[feature] as number) + (features[feature] as number);
    if (input >= (offsets[feature + 1] as number)) continue;
    for (let unit = 0, at = input * hidden; unit < hidden; unit++, at++)
      (sums[unit] as number) += weights[at] as number;
  }
}

/** What each sample's own features say of each class, at `sample * classes + class`. */
export function oddsOf(tagger: Tagger, chain: readonly Sample[]): number[] {
  const { classes, hidden, offsets, weights } = tagger;
  const output = (offsets.at(-1) as number) * hidden;
  const sums = new Array<number>(hidden).fill(0);
  const odds: number[] = [];
  for (const { features } of chain) {
    activate(tagger, features, sums);
    for (let label = 0; label < classes; label++) {
      let score = 0;
      for (let unit = 0; unit < hidden; unit++) {
        const sum = sums[unit] as number;
        if (sum > 0 || isLinear(tagger, unit))
          score += sum * (weights[output + unit * classes + label] as number);
      }
      odds.push(Math.exp(score));
    }
  }
  return odds;
}

/** Where the weight of one class directly over another is. */
export function pairAt({ classes, weights }: Tagger, link: number, upper: number, lower: number): number {
  return weights.length + ((link - 2) * classes + upper) * classes + lower;
}

/** What all the samples above (1) or below (-1) say of each sample. */
export function sweep(tagger: Tagger, chain: readonly Sample[], odds: number[], direction: 1 | -1): number[] {
  const { classes, weights } = tagger;
  const says = odds.map(() => 1);
  for (let i = direction > 0 ? 1 : chain.length - 2; i >= 0 && i < chain.length; i += direction) {
    const from = (i - direction) * classes;
    const { link } = chain[Math.max(i, i - direction)] as Sample;
    for (let label = 0; label < classes; label++) {
      let sum = 0;
      for (let other = 0; other < classes; other++) {
        const pair = direction > 0 ? pairAt(tagger, link, other, label) : pairAt(tagger, link, label, other);
        sum +=
          (says[from + other] as number) * (odds[from + other] as number) * Math.exp(weights[pair] as number);
      }
      says[i * classes + label] = sum;
    }
    normalise(says, i * classes, classes);
  }
  return says;
}

/** The probability of each class for each sample of one chain. */
export function classify(tagger: Tagger, chain: readonly Sample[], odds = oddsOf(tagger, chain)): number[] {
  const above = sweep(tagger, chain, odds, 1);
  const below = sweep(tagger, chain, odds, -1);
  const chances = odds.map((own, i) => own * (above[i] as number) * (below[i] as number));
  for (let i = 0; i < chances.length; i += tagger.classes) normalise(chances, i, tagger.classes);
  return chances;
}

function normalise(values: number[], from: number, count: number): void {
  let total = 0;
  for (let i = from; i < from + count; i++) total += values[i] as number;
  for (let i = from; i < from + count; i++) values[i] = (values[i] as number) / total;
}

/** For each row, the probability of each class. A row with no sample gets none, and ends the chain. */
export function tag(tagger: Tagger, samples: readonly (Sample | undefined)[]): (number[] | undefined)[] {
  const tagged: (number[] | undefined)[] = [];
  let chain: Sample[] = [];
  for (let i = 0; i <= samples.length; i++) {
    const sample = samples[i];
    if (sample) {
      chain.push(sample);
      continue;
    }
    const chances = chain.length ? classify(tagger, chain) : [];
    for (let at = 0; at < chances.length; at += tagger.classes)
      tagged.push(chances.slice(at, at + tagger.classes));
    if (i < samples.length) tagged.push(undefined);
    chain = [];
  }
  return tagged;
}
