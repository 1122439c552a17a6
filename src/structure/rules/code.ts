import { looksLikeCode } from '../model/code-cues.js';
import { codeSamples } from '../model/code-features.js';
import type { Model } from '../model/index.js';
import { tag } from '../model/tagger.js';
import { revise, runsOf, type Row } from '../rows.js';

/** Code, commands, logs and stack traces that have no fence. Found before the joins, which must not touch them. */
export function findCode(rows: readonly Row[], model: Model): readonly Row[] {
  const chances = tag(model.code, codeSamples(rows, model.describe));
  if (!chances.length) return rows;
  const tagged = rows.map((row, i) => {
    const chance = chances[i]?.[1] ?? 0;
    return chance > 0.5 ? revise(row, { role: 'code', confidence: chance }) : row;
  });
  const runs = runsOf(tagged, (above, row) => above.role === 'code' && row.role === 'code');
  // Output has no look of its own, but it only comes with code that has.
  return runs.some((run) => run.some((row) => row.role === 'code' && looksLikeCode(row.first.text)))
    ? tagged
    : rows;
}
