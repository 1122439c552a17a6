import { examplesOfNote, examplesOfPair } from './examples.js';
import { fit, seeded } from './fit.js';
import { chainsOfExample } from './truth.js';

/** Classes and hidden units. More units gained nothing under cross-validation. */
const SHAPES = { code: [2, 4], join: [2, 4], label: [3, 10] };

/** The three taggers, packed, from memo pairs and Markdown notes. */
export function learn(pairs, notes) {
  const random = seeded(2026);
  const pick = (...choices) => choices[Math.floor(random() * choices.length)];
  const examples = [
    ...pairs.flatMap((pair) => examplesOfPair(pair, pick)),
    ...notes.flatMap((note) => examplesOfNote(note, pick)),
  ];
  const chains = examples.map(chainsOfExample);
  const fitted = Object.entries(SHAPES).map(([name, [classes, hidden]]) => [
    name,
    fit(
      chains.flatMap((found) => found[name]),
      classes,
      hidden,
      random,
    ),
  ]);
  return Object.fromEntries(fitted);
}
