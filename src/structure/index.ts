import { draftsOf } from './drafts.js';
import { settle, textOf, withOffers } from './settle.js';
import { applyChoices, chooseRoles, decideRows, readText } from './stages.js';
import type { Draft } from '../text/types.js';
import { atOnce, type Work } from '../text/work.js';
import type { Decisions, StructureOptions } from './types.js';

export { correctStructure } from './correct.js';
export { settle, textOf, withOffers };
export * from './types.js';

/** The on-device formatter. With `decisions`, the same renderer writes what a model decided. */
export function* draftStructure(
  text: string,
  options: StructureOptions,
  decisions?: Decisions,
): Work<Draft[]> {
  const reading = yield* readText(text, decisions);
  const choices = yield* chooseRoles(reading, decisions);
  const sure = yield* draftsOf(text, yield* applyChoices(reading, choices, decisions), options);
  // Decisions name the lines of this text, so they hold for one pass, and a second would overrule them.
  if ([decisions?.joins, decisions?.cuts, decisions?.labels].some((each) => each?.size)) return sure;
  const settled = yield* settle(text, sure, function* (result) {
    return yield* draftsOf(result, yield* decideRows(result), options);
  });
  const { chosen, likeliest } = choices;
  if (chosen.every((choice, i) => choice === likeliest[i])) return settled;
  const guessed = yield* applyChoices(reading, { ...choices, chosen: likeliest });
  return withOffers(text, settled, yield* draftsOf(text, guessed, options));
}

/** The same, for a caller that cannot wait. */
export function formatStructure(text: string, options: StructureOptions, decisions?: Decisions): Draft[] {
  return atOnce(draftStructure(text, options, decisions));
}

/** What a plain Accept writes: the drafts, less the close calls, which stay as typed. */
export function sureText(text: string, drafts: readonly Draft[]): string {
  return drafts
    .map(({ from, to, markdown, uncertain }) => (uncertain ? text.slice(from, to) : markdown))
    .join('');
}
