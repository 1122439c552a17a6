import { mayHaveContext } from '../context/hint.js';
import { formatStructure } from '../structure/index.js';
import { ask } from './ask.js';
import { formatError, readError } from './errors.js';
import { MAX_MEMO } from './limits.js';
import { loadChecker, loadContext, NotLoaded, preloadChecker } from './load.js';
import { structureOptions, validate } from './options.js';
import { needsNoChecker, toBlock, toParts } from './parts.js';
import { passthrough, proposal } from './proposal.js';
import { looksFormatted } from './tidy.js';
import type { FormatOptions, Formatter, Proposal } from './types.js';

/**
 * Formats a memo and checks the result. It rejects only on abort or on an invalid option: any other failure
 * gives the text unchanged, with an `error`.
 */
export async function formatMemo(text: string, options: FormatOptions = {}): Promise<Proposal> {
  validate(text, options);
  options.signal?.throwIfAborted();
  const result = await propose(text, options).catch((thrown: unknown) => {
    // Even a fault of our own must cost the writer nothing.
    const code = thrown instanceof NotLoaded ? 'not-loaded' : 'formatter';
    return passthrough(text, { code, message: readError(thrown).message });
  });
  options.signal?.throwIfAborted();
  return result;
}

async function propose(text: string, options: FormatOptions): Promise<Proposal> {
  const { formatter, force, signal } = options;
  if (text.length > MAX_MEMO) return passthrough(text, formatError('too-large'));
  if (!text.trim()) return { ...passthrough(text), skipped: 'empty' };
  if (formatter && force) return formatWith(formatter, text, options);
  if (mayHaveContext(text)) {
    preloadChecker();
    const compact = await (await loadContext()).contextProposal(text, options);
    if (compact) return compact;
    signal?.throwIfAborted();
  }
  if (!formatter) return formatOnDevice(text, options);
  if (looksFormatted(text, options)) return { ...passthrough(text), skipped: 'well-formatted' };
  return formatWith(formatter, text, options);
}

async function formatOnDevice(text: string, options: FormatOptions): Promise<Proposal> {
  const parts = toParts(text, formatStructure(text, structureOptions(options)));
  const blocks = needsNoChecker(parts)
    ? parts.map((part) => toBlock(part, []))
    : (await loadChecker()).checkParts(text, parts);
  return proposal('device', blocks);
}

async function formatWith(formatter: Formatter, text: string, options: FormatOptions): Promise<Proposal> {
  preloadChecker();
  const { markdown, error } = await ask(formatter, text, options);
  if (markdown === undefined || (error && markdown === text)) return passthrough(text, error);
  return (await loadChecker()).answerProposal(text, markdown, error);
}
