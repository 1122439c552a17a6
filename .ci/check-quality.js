// Holds the built formatter to its bars, on the scoring data in the folder that is the first argument.
import { join, resolve } from 'node:path';
import { main, run } from '../scripts/run.js';

const F1_BARS = { memos: 0.95, typed: 0.92, wrapped: 0.91, copied: 0.86, mixed: 0.92 };
const BARS = [
  ...Object.entries(F1_BARS).map(([set, bar]) => [set, 'f1', bar]),
  ...[...Object.keys(F1_BARS), 'clean', 'spec'].flatMap((set) => [
    [set, 'lossless', 1],
    [set, 'stable', 1],
  ]),
  ['clean', 'untouched', 0.95],
];

await main(() => {
  if (!process.argv[2]) throw new Error('Usage: node .ci/check-quality.js FOLDER');
  const folder = resolve(process.argv[2]);
  run(process.execPath, [join(folder, 'inputs.mjs')]);
  run(process.execPath, [join(folder, 'answers.mjs')]);

  const scores = JSON.parse(run(process.execPath, [join(folder, 'score.mjs'), '--json'], { stdio: 'pipe' }));
  console.table(scores);
  const misses = BARS.filter(([set, measure, bar]) => !(scores[set]?.[measure] >= bar)).map(
    ([set, measure, bar]) => `${set}: ${measure} is ${scores[set]?.[measure]}, under ${bar}`,
  );
  if (misses.length) throw new Error(misses.join('\n'));
});
