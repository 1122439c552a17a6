// Fits one tagger with Adam, weight decay and dropout, and packs it.
import {
  activate,
  classify,
  isLinear,
  oddsOf,
  pairAt,
  sweep,
  unpack,
  WEIGHT_STEP,
  ZERO_WEIGHT,
} from '../src/structure/model/tagger.ts';

const EPOCHS = 14;
const BATCH = 32;
const RATE = 0.01;
const DECAY = 0.05;
/** The share of features hidden in each step, so that none is leaned on alone. */
const DROPOUT = 0.1;
const UNSEEN = 99;
/** This many steps from zero, a weight is still a printable character. */
const MOST_STEPS = 39;
/** Each unit is scaled to this outgoing weight before rounding. More makes the stored text smaller and coarser. */
const OUTGOING = 0.5;

/** A small seeded generator (Park and Miller's), so that training repeats exactly. */
export function seeded(seed) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/** Adds to `gradient` the direction in which the chain's right answers become more likely. */
function addGradient(tagger, chain, gradient) {
  const { classes, hidden, offsets, weights } = tagger;
  const output = offsets.at(-1) * hidden;
  const odds = oddsOf(tagger, chain);
  const chances = classify(tagger, chain, odds);
  const fromAbove = sweep(tagger, chain, odds, 1).map((says, at) => says * odds[at]);
  const sums = new Array(hidden);
  for (const [i, { features, answer, link, weight }] of chain.entries()) {
    const errorOf = (label) => (Number(label === answer) - chances[i * classes + label]) * weight;
    activate(tagger, features, sums);
    for (let unit = 0; unit < hidden; unit++) {
      if (sums[unit] <= 0 && !isLinear(tagger, unit)) continue;
      let error = 0;
      for (let label = 0; label < classes; label++) {
        error += errorOf(label) * weights[output + unit * classes + label];
        gradient[output + unit * classes + label] += errorOf(label) * sums[unit];
      }
      for (let feature = 0; feature < features.length; feature++) {
        if (features[feature] !== UNSEEN)
          gradient[(offsets[feature] + features[feature]) * hidden + unit] += error;
      }
    }
    for (let lower = 0; i && lower < classes; lower++) {
      const pairs = Array.from({ length: classes }, (_, upper) => pairAt(tagger, link, upper, lower));
      const reach = pairs.map(
        (pair, upper) => fromAbove[(i - 1) * classes + upper] * Math.exp(weights[pair]),
      );
      const total = reach.reduce((sum, part) => sum + part);
      for (const [upper, pair] of pairs.entries()) {
        const isRight = upper === chain[i - 1].answer && lower === answer;
        gradient[pair] += (Number(isRight) - (chances[i * classes + lower] * reach[upper]) / total) * weight;
      }
    }
  }
}

const toSteps = (weight) => Math.max(-MOST_STEPS, Math.min(MOST_STEPS, Math.round(weight / WEIGHT_STEP)));

/** With `rounded`, each step is judged by the weights as they will be stored, so rounding costs nothing later. */
function descend(tagger, chains, random, { epochs, rate: firstRate, rounded }) {
  const exact = tagger.weights.slice();
  const [gradient, mean, square] = [0, 0, 0].map(() => new Float32Array(exact.length));
  const thin = (sample) => ({
    ...sample,
    features: sample.features.map((value) => (random() < DROPOUT ? UNSEEN : value)),
  });
  let steps = 0;
  for (let epoch = 0; epoch < epochs; epoch++) {
    const rate = firstRate * (1 - epoch / epochs);
    const order = chains.map((chain) => [random(), chain]).sort(([a], [b]) => a - b);
    for (const [i, [, chain]] of order.entries()) {
      addGradient(tagger, chain.map(thin), gradient);
      if ((i + 1) % BATCH) continue;
      const warmth = 1 - 0.999 ** ++steps;
      for (let at = 0; at < exact.length; at++) {
        mean[at] = 0.9 * mean[at] + 0.1 * gradient[at];
        square[at] = 0.999 * square[at] + 0.001 * gradient[at] ** 2;
        // The floor under the square keeps rare features from swinging.
        exact[at] += rate * (mean[at] / (Math.sqrt(square[at] / warmth) + 0.1) - DECAY * exact[at]);
        tagger.weights[at] = rounded ? toSteps(exact[at]) * WEIGHT_STEP : exact[at];
      }
      gradient.fill(0);
    }
  }
}

function rescale({ classes, hidden, offsets, weights }) {
  const output = offsets.at(-1) * hidden;
  for (let unit = 0; unit < hidden; unit++) {
    const outgoing = weights.subarray(output + unit * classes, output + (unit + 1) * classes);
    const scale = Math.max(...outgoing.map(Math.abs)) / OUTGOING;
    outgoing.forEach((weight, i) => (outgoing[i] = weight / scale));
    for (let at = unit; at < output; at += hidden) weights[at] *= scale;
  }
}

export function fit(chains, classes, hidden, random) {
  const samples = chains.flat();
  const sizes = samples[0].features.map((_, i) =>
    samples.reduce((most, { features }) => Math.max(most, features[i] + 1), 0),
  );
  const output = sizes.reduce((sum, size) => sum + size) * hidden;
  const tagger = unpack({
    classes,
    hidden,
    sizes,
    weights: ' '.repeat(output + (hidden + 2 * classes) * classes),
  });
  tagger.weights.forEach((_, at) => (tagger.weights[at] = (random() - 0.5) * (at < output ? 0.2 : 0.6)));
  descend(tagger, chains, random, { epochs: EPOCHS, rate: RATE, rounded: false });
  rescale(tagger);
  descend(tagger, chains, random, { epochs: 3, rate: RATE / 8, rounded: true });
  const weights = String.fromCharCode(
    ...Array.from(tagger.weights, (weight) => ZERO_WEIGHT + toSteps(weight)),
  );
  return { classes, hidden, sizes, weights };
}
