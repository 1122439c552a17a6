// The entry to what only a formatter or an action needs. `loadRewrites` fetches it.
import { inSlices } from '../text/work.js';
import { answerProposal } from './answer.js';
import { ask } from './ask.js';
import { passthrough } from './blocks.js';
import { isForced } from './options.js';
import type { FormatOptions, Formatter, Proposal } from './types.js';
import { needsNoFormatter } from './well-formatted.js';

export { actionProposal } from './action.js';

/** Asks the formatter, unless that would be a waste, and checks its answer. */
export async function formatWith(
  formatter: Formatter,
  text: string,
  options: FormatOptions,
): Promise<Proposal> {
  options.signal?.throwIfAborted();
  if (!isForced(options) && (await inSlices(needsNoFormatter(text, options), options.signal)))
    return { ...passthrough(text), skipped: 'well-formatted' };
  const { markdown, error } = await ask(formatter, text, options);
  if (markdown === undefined || (error && markdown === text)) return passthrough(text, error);
  return inSlices(answerProposal(text, markdown, error), options.signal);
}
