import { looksLikeCode } from '../model/code-cues.js';
import { codeSamples } from '../model/code-features.js';
import type { Model } from '../model/index.js';
import { tag } from '../model/tagger.js';
import { Start } from '../model/traits.js';
import { runsOf, type Row } from '../rows.js';

const LINK = /\]\((?:https?:|[#./])|^https?:\S+$/;
/** Output has no look of its own, so calling it code is always a close call. */
const OUTPUT_CONFIDENCE = 0.6;

/** Prose in a fence is worse than code left as it was, so a line that reads like prose needs a higher chance. */
function barFor({ text, first, marker }: Row, { describe }: Model): number {
  if (first.indent) return 0.5;
  const { start, wordRun } = describe(text);
  if (looksLikeCode(first)) return 0.5;
  if (LINK.test(text) || (marker?.type === 'bullet' && text.includes('`'))) return 1;
  if (marker) return marker.type === 'bullet' ? 0.97 : 0.5;
  return start === Start.han ? 0.97 : wordRun > 1 ? 0.5 + wordRun / 9 : 0.5;
}

/** Code, commands, logs and stack traces that have no fence. Found before the joins, which must not touch them. */
export function findCode(rows: readonly Row[], model: Model): readonly Row[] {
  const tagged = tag(model.code, codeSamples(rows, model.describe));
  if (!tagged.length) return rows;
  let margin = Infinity;
  const guesses = rows.map((row, i) => {
    const guess = tagged[i]?.[1];
    let chance = guess !== undefined && guess > 0.5 && guess > barFor(row, model) ? guess : 0;
    // What is indented under code is more of it.
    if (guess !== undefined && row.first.indent > margin + 1) chance ||= OUTPUT_CONFIDENCE;
    if (
      guess !== undefined &&
      row.text.startsWith('// ') &&
      (margin < Infinity || rows[i + 1]?.text.startsWith('//'))
    )
      chance ||= OUTPUT_CONFIDENCE;
    margin = chance ? Math.min(margin, row.first.indent) : Infinity;
    return { row, chance };
  });
  const revised: Row[] = [];
  for (const run of runsOf(guesses, (above, guess) => above.chance > 0 && guess.chance > 0)) {
    const isCued = run.some(({ row, chance }) => chance && looksLikeCode(row.first));
    for (const { row, chance } of run) {
      const confidence = isCued ? chance : OUTPUT_CONFIDENCE;
      revised.push(chance ? { ...row, role: 'code', confidence } : row);
    }
  }
  // Output only comes with code.
  return revised.some((row) => row.role === 'code' && looksLikeCode(row.first)) ? revised : rows;
}
