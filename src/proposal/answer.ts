import { align } from './align/align.js';
import { findOverlap, isUnrelated } from './align/overlap.js';
import { checkParts } from './blocks.js';
import { formatError } from './errors.js';
import { toParts } from './parts.js';
import { passthrough, proposal } from './proposal.js';
import { withLf } from './text.js';
import type { FormatError, Proposal } from './types.js';
import { unwrapAnswer } from './unwrap.js';

/** Unwraps, aligns and checks a formatter's answer. `error` is what the formatter itself reported. */
export function answerProposal(text: string, markdown: string, error?: FormatError): Proposal {
  // An editor's text has only LF, and a CR in the answer would make every line look changed.
  const answer = unwrapAnswer(text, text.includes('\r') ? markdown : withLf(markdown));
  if (!answer.trim()) return passthrough(text, error ?? formatError('empty-answer'));
  if (answer.trimEnd() === text.trimEnd())
    return error ? passthrough(text, error) : { ...passthrough(text), source: 'formatter' };

  const overlap = findOverlap(text, answer);
  if (isUnrelated(overlap)) return passthrough(text, error ?? formatError('unrelated'));
  const blocks = checkParts(text, toParts(text, align(text, answer, overlap)));
  const last = blocks.at(-1);
  const isCutOff = last?.markdown === '' && last.findings[0]?.kind === 'dropped';
  const failure = error ?? (isCutOff ? formatError('cut-off') : undefined);
  return { ...proposal('formatter', blocks), ...(failure && { error: failure }) };
}
