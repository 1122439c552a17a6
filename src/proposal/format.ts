import { mayHoldContext } from '../context/signs.js';
import type { Patch } from '../structure/index.js';
import { inSlices } from '../text/work.js';
import { passthrough, toProposal } from './blocks.js';
import { formatError, NotLoaded, readError } from './errors.js';
import { isTooLarge } from './limits.js';
import { isForced, structureOptions, validate } from './options.js';
import { mergePatches, patchedBlocks } from './patched.js';
import type * as Rewrites from './rewrites.js';
import type { FormatOptions, Proposal } from './types.js';

/**
 * Formats a memo and checks the result. It rejects only on abort or on an invalid option: any other failure
 * gives the text unchanged, with an `error`.
 */
export function formatMemo(text: string, options: FormatOptions = {}): Promise<Proposal> {
  return formatPatched(text, [], options);
}

/** The same, where the device is to use what `patches` say of the memo. */
export async function formatPatched(
  text: string,
  patches: readonly Patch[],
  options: FormatOptions,
): Promise<Proposal> {
  validate(text, options);
  options.signal?.throwIfAborted();
  // Even a fault of our own must cost the writer nothing.
  const result = await propose(text, patches, options).catch((thrown: unknown) =>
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

async function propose(text: string, patches: readonly Patch[], options: FormatOptions): Promise<Proposal> {
  const { formatter, signal } = options;
  if (isTooLarge(text)) return passthrough(text, formatError('too-large'));
  if (!text.trim()) return { ...passthrough(text), skipped: 'empty' };
  // Few memos hold pasted files or chats, so the code that reads and rewrites them is fetched on demand.
  const context =
    !(formatter && isForced(options)) &&
    mayHoldContext(text) &&
    (await import('../context/index.js').catch(NotLoaded.raise));
  const compact = context ? await context.compactContext(text, options) : undefined;
  if (formatter && !compact) return (await loadRewrites()).formatWith(formatter, text, options);
  const all = mergePatches([compact?.patches ?? [], patches]);
  const result = toProposal(
    'device',
    await inSlices(patchedBlocks(text, all, structureOptions(options)), signal),
  );
  return compact ? { ...result, context: compact.summarise(result.markdown) } : result;
}

/**
 * Only a formatter or an action hands back a whole text, to be aligned with the memo. So that code is fetched
 * apart. If it cannot be, the next call tries again.
 */
export function loadRewrites(): Promise<typeof Rewrites> {
  return import('./rewrites.js').catch(NotLoaded.raise);
}
