import { draftsOf } from './drafts.js';
import { settle, withOffers } from './settle.js';
import { decideRows, readText } from './stages.js';
import type { Draft } from '../text/types.js';
import { atOnce, type Work } from '../text/work.js';
import type { Decisions, StructureOptions } from './types.js';

export { correctStructure } from './correct.js';
export { settle, withOffers };
export * from './types.js';

/** The on-device formatter. With `decisions`, the same renderer writes what a model decided. */
export function* draftStructure(
  text: string,
  options: StructureOptions,
  decisions?: Decisions,
): Work<Draft[]> {
  const reading = yield* readText(text, decisions);
  const sure = yield* draftsOf(text, yield* decideRows(reading, decisions), options);
  // Decisions name the lines of this text, so they hold for one pass, and a second would overrule them.
  if ([decisions?.joins, decisions?.cuts, decisions?.labels].some((each) => each?.size)) return sure;
  const settled = yield* settle(text, sure, function* (result) {
    return yield* draftsOf(result, yield* decideRows(yield* readText(result)), options);
  });
  return withOffers(text, settled, yield* draftsOf(text, yield* decideRows(reading, {}, 0), options));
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
