import { mayHoldContext } from '../context/signs.js';
import { draftStructure } from '../structure/index.js';
import { inSlices } from '../text/work.js';
import { passthrough, toBlocks, toProposal } from './blocks.js';
import { formatError, NotLoaded, readError } from './errors.js';
import { isTooLarge } from './limits.js';
import { isForced, structureOptions, validate } from './options.js';
import type * as Rewrites from './rewrites.js';
import type { FormatOptions, Proposal } from './types.js';

/**
 * Formats a memo and checks the result. It rejects only on abort or on an invalid option: any other failure
 * gives the text unchanged, with an `error`.
 */
export async function formatMemo(text: string, options: FormatOptions = {}): Promise<Proposal> {
  validate(text, options);
  options.signal?.throwIfAborted();
  // Even a fault of our own must cost the writer nothing.
  const result = await propose(text, options).catch((thrown: unknown) =>
    passthrough(
      text,
      thrown instanceof NotLoaded
        ? { ...formatError('not-loaded'), cause: thrown.cause }
        : { code: 'formatter', message: readError(thrown).message },
    ),
  );
  options.signal?.throwIfAborted();
  return result;
}

async function propose(text: string, options: FormatOptions): Promise<Proposal> {
  const { formatter, signal } = options;
  if (isTooLarge(text)) return passthrough(text, formatError('too-large'));
  if (!text.trim()) return { ...passthrough(text), skipped: 'empty' };
  const compact =
    !(formatter && isForced(options)) && mayHoldContext(text) && (await formatContext(text, options));
  if (compact) return compact;
  if (formatter) return (await loadRewrites()).formatWith(formatter, text, options);
  const drafts = await inSlices(draftStructure(text, structureOptions(options)), signal);
  return toProposal('device', await inSlices(toBlocks(text, drafts), signal));
}

/**
 * Only a formatter or an action hands back a whole text, to be aligned with the memo. So that code is fetched
 * apart. If it cannot be, the next call tries again.
 */
export function loadRewrites(): Promise<typeof Rewrites> {
  return import('./rewrites.js').catch(NotLoaded.raise);
}

/** Few memos hold pasted files or chats, so the code that reads and rewrites them is fetched on demand. */
async function formatContext(text: string, options: FormatOptions): Promise<Proposal | undefined> {
  const { compactContext, countTokens, hasContext } = await import('../context/index.js').catch(
    NotLoaded.raise,
  );
  if (!hasContext(text)) return;
  const { style = 'balanced', headingLevel, signal } = options;
  const { drafts, hashesMissing, partial } = await compactContext(text, {
    ...structureOptions(options),
    style,
    headingLevel,
    signal,
  });
  const blocks = await inSlices(toBlocks(text, drafts), signal);
  const result = toProposal('device', blocks);
  return {
    ...result,
    context: {
      tokensBefore: countTokens(text),
      tokensAfter: countTokens(result.markdown),
      hashesMissing,
      ...(partial && { partial }),
    },
  };
}
