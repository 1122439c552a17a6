import { compactContext, countTokens, hasContext } from '../context/index.js';
import { formatStructure } from '../structure/index.js';
import { align } from './align/align.js';
import { findOverlap, isUnrelated } from './align/overlap.js';
import { ask } from './ask.js';
import { checkDrafts, checkOwnDrafts } from './blocks.js';
import { formatError, readError } from './errors.js';
import { joinBlocks } from './join.js';
import { MAX_MEMO } from './limits.js';
import { structureOptions, validate } from './options.js';
import { withLf } from './text.js';
import type { Block, FormatOptions, Formatter, Proposal } from './types.js';
import { unwrapAnswer } from './unwrap.js';
import { isWellFormatted } from './well-formatted.js';

/**
 * Formats a memo and checks the result. It rejects only on abort or on an invalid option: any other failure
 * gives the text unchanged, with an `error`.
 */
export async function formatMemo(text: string, options: FormatOptions = {}): Promise<Proposal> {
  validate(text, options);
  options.signal?.throwIfAborted();
  try {
    return await propose(text, options);
  } catch (thrown) {
    // Abort apart, this is a fault of our own, and the writer must lose nothing by it.
    options.signal?.throwIfAborted();
    return { ...passthrough(text), error: { code: 'formatter', message: readError(thrown).message } };
  }
}

function propose(text: string, options: FormatOptions): Proposal | Promise<Proposal> {
  const { formatter, force } = options;
  if (text.length > MAX_MEMO) return { ...passthrough(text), error: formatError('too-large') };
  if (!text.trim()) return { ...passthrough(text), skipped: 'empty' };
  if (formatter && force) return formatWith(formatter, text, options);
  if (hasContext(text)) return formatContext(text, options);
  if (!formatter)
    return proposal('device', checkOwnDrafts(text, formatStructure(text, structureOptions(options))));
  if (isWellFormatted(text, options)) return { ...passthrough(text), skipped: 'well-formatted' };
  return formatWith(formatter, text, options);
}

async function formatContext(text: string, options: FormatOptions): Promise<Proposal> {
  const { style = 'balanced', headingLevel, signal } = options;
  const { drafts, hashesMissing } = await compactContext(text, {
    ...structureOptions(options),
    style,
    headingLevel,
  });
  signal?.throwIfAborted();
  const result = proposal('device', checkOwnDrafts(text, drafts));
  return {
    ...result,
    context: { tokensBefore: countTokens(text), tokensAfter: countTokens(result.markdown), hashesMissing },
  };
}

async function formatWith(formatter: Formatter, text: string, options: FormatOptions): Promise<Proposal> {
  const { markdown, error } = await ask(formatter, text, options);
  if (markdown === undefined || (error && markdown === text)) return { ...passthrough(text), error };
  // An editor's text has only LF, and a CR in the answer would make every line look changed.
  const answer = unwrapAnswer(text, text.includes('\r') ? markdown : withLf(markdown));
  if (!answer.trim()) return { ...passthrough(text), error: error ?? formatError('empty-answer') };
  if (answer.trimEnd() === text.trimEnd())
    return error ? { ...passthrough(text), error } : { ...passthrough(text), source: 'formatter' };

  const overlap = findOverlap(text, answer);
  if (isUnrelated(overlap)) return { ...passthrough(text), error: error ?? formatError('unrelated') };
  const blocks = checkDrafts(text, align(text, answer, overlap));
  const last = blocks.at(-1);
  const failure =
    error ??
    (last?.markdown === '' && last.findings[0]?.kind === 'dropped' ? formatError('cut-off') : undefined);
  return { ...proposal('formatter', blocks), ...(failure && { error: failure }) };
}

export function proposal(source: Proposal['source'], blocks: readonly Block[]): Proposal {
  return {
    markdown: joinBlocks(blocks).join(''),
    source,
    blocks,
    findings: blocks.flatMap((block) => block.findings),
  };
}

function passthrough(text: string): Proposal {
  return proposal(
    'passthrough',
    checkDrafts(text, [{ from: 0, to: text.length, markdown: text, kind: 'other', uncertain: false }]),
  );
}
