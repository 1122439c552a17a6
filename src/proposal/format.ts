import { mayHoldContext } from '../context/signs.js';
import { inSlices } from '../text/work.js';
import { passthrough, toProposal } from './blocks.js';
import { deviceBlocks, stableBlocks } from './device.js';
import { formatError, readError } from './errors.js';
import { MAX_MEMO } from './limits.js';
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
    passthrough(text, { code: 'formatter', message: readError(thrown).message }),
  );
  options.signal?.throwIfAborted();
  return result;
}

async function propose(text: string, options: FormatOptions): Promise<Proposal> {
  const { formatter, signal } = options;
  if (text.length > MAX_MEMO) return passthrough(text, formatError('too-large'));
  if (!text.trim()) return { ...passthrough(text), skipped: 'empty' };
  const compact =
    !(formatter && isForced(options)) && mayHoldContext(text) && (await formatContext(text, options));
  if (compact) return compact;
  if (!formatter)
    return toProposal('device', await inSlices(deviceBlocks(text, structureOptions(options)), signal));
  const rewrites = await loadRewrites();
  return rewrites?.formatWith(formatter, text, options) ?? passthrough(text, formatError('not-loaded'));
}

/**
 * Only a formatter or an action hands back a whole text, to be aligned with the memo. So that code is fetched
 * apart. Undefined if it cannot be; the next call tries again.
 */
export function loadRewrites(): Promise<typeof Rewrites | undefined> {
  return import('./rewrites.js').catch(() => undefined);
}

/** Few memos hold pasted files or chats, so the code that reads and rewrites them is fetched on demand. */
async function formatContext(text: string, options: FormatOptions): Promise<Proposal | undefined> {
  const context = await import('../context/index.js').catch(() => undefined);
  if (!context) return passthrough(text, formatError('not-loaded'));
  const { compactContext, countTokens, hasContext } = context;
  if (!hasContext(text)) return;
  const { style = 'balanced', headingLevel, signal } = options;
  const { drafts, hashesMissing, partial } = await compactContext(text, {
    ...structureOptions(options),
    style,
    headingLevel,
    signal,
  });
  const blocks = await inSlices(stableBlocks(text, drafts, structureOptions(options)), signal);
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
