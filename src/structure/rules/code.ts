import { looksLikeCode } from '../model/code-cues.js';
import { codeSamples } from '../model/code-features.js';
import type { Model } from '../model/index.js';
import { tag } from '../model/tagger.js';
import { Start } from '../model/traits.js';
import { revise, type Row } from '../rows.js';

/** Prose in a fence is worse than code left as it was, so a line that reads like prose needs a higher chance. */
function barFor(row: Row, { describe }: Model): number {
  const { start, wordRun } = describe(row.text);
  if (row.marker?.type === 'bullet' && !row.first.indent) return 0.97;
  if (row.first.indent || row.marker || looksLikeCode(row.first.text)) return 0.5;
  return start === Start.han ? 0.97 : wordRun > 1 ? 0.5 + wordRun / 9 : 0.5;
}

/** Code, commands, logs and stack traces that have no fence. Found before the joins, which must not touch them. */
export function findCode(rows: readonly Row[], model: Model): readonly Row[] {
  const chances = tag(model.code, codeSamples(rows, model.describe));
  if (!chances.length) return rows;
  const tagged = rows.map((row, i) => {
    const chance = chances[i]?.[1] ?? 0;
    return chance > 0.5 && chance > barFor(row, model)
      ? revise(row, { role: 'code', confidence: chance })
      : row;
  });
  // Output has no look of its own, but it only comes with code that has.
  return tagged.some((row) => row.role === 'code' && looksLikeCode(row.first.text)) ? tagged : rows;
}
