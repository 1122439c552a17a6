import { align } from './align/align.js';
import { findOverlap, isUnrelated } from './align/overlap.js';
import { checkParts } from './blocks.js';
import { isCutOff } from './cut-off.js';
import { formatError } from './errors.js';
import { toParts } from './parts.js';
import { passthrough, proposal } from './proposal.js';
import { withLf } from './text.js';
import type { FormatError, Proposal } from './types.js';
import { unwrapAnswer } from './unwrap.js';

/** Unwraps, aligns and checks a formatter's answer. `error` is what the formatter itself reported. */
export function answerProposal(text: string, markdown: string, error?: FormatError): Proposal {
  // Another line ending would make every line look changed. Only a memo with mixed ones leaves it open.
  const [eol = '\n', mixed] = new Set(text.match(/\r\n?|\n/g));
  const answer = mixed
    ? unwrapAnswer(text, markdown)
    : unwrapAnswer(withLf(text), withLf(markdown)).replaceAll('\n', eol);
  if (!answer.trim()) return passthrough(text, error ?? formatError('empty-answer'));
  if (answer.trimEnd() === text.trimEnd())
    return error ? passthrough(text, error) : { ...passthrough(text), source: 'formatter' };

  const overlap = findOverlap(text, answer);
  if (isUnrelated(overlap)) return passthrough(text, error ?? formatError('unrelated'));
  const blocks = checkParts(text, toParts(text, align(text, answer, overlap)));
  const failure = error ?? (isCutOff(markdown, overlap, blocks.at(-1)) ? formatError('cut-off') : undefined);
  return { ...proposal('formatter', blocks), ...(failure && { error: failure }) };
}
