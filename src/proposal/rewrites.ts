// The entry to what only a formatter or an action needs. `loadRewrites` fetches it.
import { inSlices } from '../text/work.js';
import { answerProposal } from './answer.js';
import { passthrough } from './blocks.js';
import { fieldsOf, formatError, readError } from './errors.js';
import { DEFAULT_TIMEOUT, LONGEST_TIMER, maxAnswer } from './limits.js';
import { isForced, structureOptions } from './options.js';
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
  const reply = await ask(formatter, text, options);
  const { markdown, error } = typeof reply === 'string' ? { markdown: reply } : fieldsOf(reply);
  const failure = error ? readError(error) : undefined;
  if (typeof markdown !== 'string') return passthrough(text, failure ?? formatError('bad-reply'));
  if (markdown.length > maxAnswer(text)) return passthrough(text, formatError('too-large'));
  if (failure && markdown === text) return passthrough(text, failure);
  return inSlices(answerProposal(text, markdown, failure), options.signal);
}

/** What a formatter answers. It settles in time even if the formatter ignores its signal, and rejects only on abort. */
async function ask(formatter: Formatter, text: string, options: FormatOptions): Promise<unknown> {
  const { signal, timeout, task = 'format' } = options;
  const request = new AbortController();
  const stopped = new Promise<never>((_, reject) => {
    request.signal.addEventListener('abort', reject);
  });
  const cancel = (): void => {
    request.abort(signal?.reason);
  };
  const expire = request.abort.bind(
    request,
    new DOMException(formatError('timeout').message, 'TimeoutError'),
  );
  const timer = setTimeout(expire, Math.min(timeout ?? DEFAULT_TIMEOUT, LONGEST_TIMER));
  signal?.addEventListener('abort', cancel);
  try {
    const context = { ...structureOptions(options), task, force: isForced(options), timeout };
    const run = async (): Promise<unknown> => formatter(text, { ...context, signal: request.signal });
    return await Promise.race([stopped, run()]);
  } catch (thrown) {
    signal?.throwIfAborted();
    return { error: request.signal.aborted ? formatError('timeout') : readError(thrown).message };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', cancel);
  }
}
