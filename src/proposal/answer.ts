import { align } from '../check/align/align.js';
import { findOverlap, isUnrelated, type Overlap } from '../check/align/overlap.js';
import { finding } from '../check/findings.js';
import { lineEndingOf, withLf, withLineEnding } from '../text/lines.js';
import { splitWords } from '../text/words.js';
import { atOnce, type Work } from '../text/work.js';
import { checkDrafts, passthrough, toProposal, type Checked } from './blocks.js';
import { formatError } from './errors.js';
import { markMoves } from './moves.js';
import { validate } from './options.js';
import { restoreBlocks } from './restore.js';
import type { Block, Finding, FormatError, Proposal } from './types.js';
import { unwrapAnswer } from './unwrap.js';

/** Unwraps, aligns and checks a formatter's answer. `error` is what the formatter itself reported. */
export function* answerProposal(text: string, markdown: string, error?: FormatError): Work<Proposal> {
  // Another line ending would make every line look changed. Only a memo with mixed ones leaves it open.
  const eol = lineEndingOf(text);
  const answer =
    withLineEnding(text, eol) === text
      ? withLineEnding(unwrapAnswer(withLf(text), withLf(markdown)), eol)
      : unwrapAnswer(text, markdown);
  if (!answer.trim()) return passthrough(text, error ?? formatError('empty-answer'));
  if (answer.trimEnd() === text.trimEnd())
    return error ? passthrough(text, error) : { ...passthrough(text), source: 'formatter' };

  yield;
  const overlap = findOverlap(text, answer);
  if (isUnrelated(overlap)) return passthrough(text, error ?? formatError('unrelated'));
  const checked = yield* checkAnswer(text, answer, overlap);
  const stopsShort = isCutOff(text, markdown, overlap, checked.at(-1)?.block);
  const blocks = yield* restoreBlocks(text, checked, stopsShort);
  const failure = error ?? (stopsShort ? formatError('cut-off') : undefined);
  return { ...toProposal('formatter', blocks), ...(failure && { error: failure }) };
}

function* checkAnswer(text: string, answer: string, overlap: Overlap): Work<Checked[]> {
  yield;
  const checked = yield* checkDrafts(text, align(text, answer, overlap));
  markMoves(checked.map(({ block }) => block));
  return checked;
}

/** An answer that ends like this stopped of its own accord. */
const FINISHED = /[\n.!?。！？]$/;

/** Whether an answer stops before the memo does: after a block, between two words, or inside one. */
function isCutOff(
  text: string,
  markdown: string,
  { source, answer, pairs }: Overlap,
  last: Block | undefined,
): boolean {
  if (!last?.findings.length) return false;
  const [at = -1, answerAt = -1] = pairs.at(-1) ?? [];
  const missing = source.words.slice(at + 1);
  const [stump, ...more] = answer.words.slice(answerAt + 1);
  // An answer that gets to the end of the last line but one has left a line out.
  const [ownLine = '', ...lost] = text
    .slice(source.offsets[at])
    .trim()
    .split(/\s*[\r\n]\s*/);
  if (stump === undefined && lost.length === 1 && splitWords(ownLine).words.length === 1) return false;
  if (last.markdown === '') return last.findings[0]?.kind === 'dropped';
  if (FINISHED.test(markdown)) return false;
  if (stump === undefined) return missing.length > 1;
  // `Fee 120` for a last `Fee 1200` is better told as a changed number.
  const isLastNumber = missing.length === 1 && /\d/.test(stump);
  return !more.length && !isLastNumber && (missing[0]?.startsWith(stump) ?? false);
}

/** Unrelated texts longer than this are one finding, rather than thousands. */
const WORTH_COMPARING = 20_000;

/** How `markdown` differs from `source` in what a reader sees, and in where links lead. */
export function checkIntegrity(source: string, markdown: string): readonly Finding[] {
  validate(source, {});
  validate(markdown, {});
  if (source === markdown) return [];
  const overlap = findOverlap(source, markdown);
  if (source.length + markdown.length > WORTH_COMPARING && isUnrelated(overlap))
    return [finding(source.trim(), markdown.trim(), 1)];
  return atOnce(checkAnswer(source, markdown, overlap)).flatMap(({ block }) => block.findings);
}
