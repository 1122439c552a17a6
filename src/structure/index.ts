import { draftsOf, untouched } from './drafts.js';
import { isDust } from './lines.js';
import { loadModel } from './model/index.js';
import { settle } from './settle.js';
import { explicitRows, labelledRows, literalRows } from './stages.js';
import { isPlainlyTidy } from './tidy.js';
import type { Decisions, Draft, StructureOptions } from './types.js';

export { correctStructure } from './correct.js';
export { joinQuestions, labelQuestions } from './questions.js';
export { escapeText } from './render/escape.js';
export { fence } from './render/fence.js';
export * from './types.js';

/** The on-device formatter. With `decisions`, the same renderer writes what a model decided. */
export function formatStructure(text: string, options: StructureOptions, decisions?: Decisions): Draft[] {
  if (isDust(text)) return untouched(text);
  const model = loadModel();
  const explicit = explicitRows(text);
  if (isPlainlyTidy(explicit)) return draftsOf(text, literalRows(explicit), options);
  const drafts = draftsOf(text, labelledRows(explicit, model, decisions), options);
  // Decisions name the lines of this text, so they hold for one pass, and a second would overrule them.
  if (decisions?.joins?.size || decisions?.labels?.size) return drafts;
  return settle(text, drafts, (result) => {
    const rows = explicitRows(result);
    return isPlainlyTidy(rows) ? undefined : draftsOf(result, labelledRows(rows, model), options);
  });
}
