import { mayHoldContext } from '../context/signs.js';
import { formatStructure } from '../structure/index.js';
import { answerProposal } from './answer.js';
import { ask } from './ask.js';
import { passthrough, toBlocks, toProposal } from './blocks.js';
import { formatError, MAX_MEMO, readError } from './errors.js';
import { structureOptions, validate } from './options.js';
import type { FormatOptions, Formatter, Proposal } from './types.js';
import { isWellFormatted } from './well-formatted.js';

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
  const { formatter, force } = options;
  if (text.length > MAX_MEMO) return passthrough(text, formatError('too-large'));
  if (!text.trim()) return { ...passthrough(text), skipped: 'empty' };
  if (formatter && force) return formatWith(formatter, text, options);
  const compact = mayHoldContext(text) && (await formatContext(text, options));
  if (compact) return compact;
  if (!formatter)
    return toProposal('device', toBlocks(text, formatStructure(text, structureOptions(options))));
  if (isWellFormatted(text, options)) return { ...passthrough(text), skipped: 'well-formatted' };
  return formatWith(formatter, text, options);
}

async function formatWith(formatter: Formatter, text: string, options: FormatOptions): Promise<Proposal> {
  const { markdown, error } = await ask(formatter, text, options);
  if (markdown === undefined || (error && markdown === text)) return passthrough(text, error);
  return answerProposal(text, markdown, error);
}

/** Few memos hold pasted files or chats, so the code that reads and rewrites them is fetched on demand. */
async function formatContext(text: string, options: FormatOptions): Promise<Proposal | undefined> {
  const context = await import('../context/index.js').catch(() => undefined);
  if (!context) return passthrough(text, formatError('not-loaded'));
  const { compactContext, countTokens, hasContext } = context;
  if (!hasContext(text)) return;
  const { style = 'balanced', headingLevel } = options;
  const { drafts, hashesMissing, partial } = await compactContext(text, {
    ...structureOptions(options),
    style,
    headingLevel,
  });
  const result = toProposal('device', toBlocks(text, drafts));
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
