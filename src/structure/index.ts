import { draftsOf } from './drafts.js';
import { loadModel } from './model/index.js';
import { settle } from './settle.js';
import { explicitRows, labelledRows } from './stages.js';
import type { Decisions, Draft, StructureOptions } from './types.js';

export { correctStructure } from './correct.js';
export { joinQuestions, labelQuestions } from './questions.js';
export { escapeText } from './render/escape.js';
export { writeFence as fence } from '../text/fences.js';
export * from './types.js';

/** The on-device formatter. With `decisions`, the same renderer writes what a model decided. */
export function formatStructure(text: string, options: StructureOptions, decisions?: Decisions): Draft[] {
  const model = loadModel();
  const format = (memo: string, decided?: Decisions): Draft[] =>
    draftsOf(memo, labelledRows(explicitRows(memo), model, decided), options);
  // Decisions name the lines of this text, so they hold for one pass, and a second would overrule them.
  const isDecided = [decisions?.joins, decisions?.cuts, decisions?.labels].some((each) => each?.size);
  return isDecided ? format(text, decisions) : settle(text, format);
}
