import { draftsOf } from './drafts.js';
import { settle, withOffers } from './settle.js';
import { decideRows, readText } from './stages.js';
import type { Draft } from '../text/types.js';
import type { Decisions, StructureOptions } from './types.js';

export { correctStructure } from './correct.js';
export * from './types.js';

/** The on-device formatter. With `decisions`, the same renderer writes what a model decided. */
export function formatStructure(text: string, options: StructureOptions, decisions?: Decisions): Draft[] {
  const reading = readText(text, decisions);
  const sure = draftsOf(text, decideRows(reading, decisions), options);
  // Decisions name the lines of this text, so they hold for one pass, and a second would overrule them.
  if ([decisions?.joins, decisions?.cuts, decisions?.labels].some((each) => each?.size)) return sure;
  const settled = settle(text, sure, (result) => draftsOf(result, decideRows(readText(result)), options));
  return withOffers(text, settled, draftsOf(text, decideRows(reading, {}, 0), options));
}

/** What a plain Accept writes: the drafts, less the close calls, which stay as typed. */
export function sureText(text: string, drafts: readonly Draft[]): string {
  return drafts
    .map(({ from, to, markdown, uncertain }) => (uncertain ? text.slice(from, to) : markdown))
    .join('');
}
