import { align } from '../check/align/align.js';
import { normalised } from '../check/block.js';
import { finding } from '../check/findings.js';
import { Source } from '../check/read/source.js';
import { overlapOf, type Overlap } from '../text/diff.js';
import { lineEndingOf, withLf, withLineEnding } from '../text/lines.js';
import { endsSentence } from '../text/sentences.js';
import { isTypo, splitWords } from '../text/words.js';
import { atOnce, type Work } from '../text/work.js';
import { checkDrafts, passthrough, toProposal, type Checked } from './blocks.js';
import { formatError } from './errors.js';
import { checkMix } from './mix.js';
import { markMoves } from './moves.js';
import { validate } from './options.js';
import { restoreBlock } from './restore.js';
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
  const overlap = overlapOf(splitWords(text), splitWords(answer));
  if (isUnrelated(overlap)) return passthrough(text, error ?? formatError('unrelated'));
  const checked = yield* checkAnswer(overlap);
  const last = checked.at(-1);
  const stopsShort = last !== undefined && isCutOff(markdown, overlap, last);
  const blocks: Block[] = [];
  for (const each of checked)
    blocks.push(stopsShort && each === last ? each.block : yield* restoreBlock(each, blocks.at(-1)));
  const failure = error ?? (stopsShort ? formatError('cut-off') : undefined);
  return { ...toProposal('formatter', checkMix(blocks)), ...(failure && { error: failure }) };
}

function* checkAnswer(overlap: Overlap): Work<Checked[]> {
  const { text } = overlap.source;
  const source = yield* Source.read(normalised(text), true);
  const checked = yield* checkDrafts(text, source, align(source, overlap));
  markMoves(checked.map(({ block }) => block));
  return checked;
}

/** So many words in a row count as a match wherever they have moved to. */
const PHRASE = 4;
/** How many words of the answer are tried as the mended form of one. */
const NEAR = 5;

/** Whether the answer has under half of the source's letters and digits, even with its typos mended. */
function isUnrelated({ source: { words }, answer, pairs }: Overlap): boolean {
  const weigh = (some: readonly string[]): number =>
    some.reduce((sum, word) => sum + (word === '---' ? 0 : word.length), 0);
  const half = weigh(words) / 2;
  const matched = new Map(pairs);
  const isEnough = (): boolean => weigh(words.filter((_, index) => matched.has(index))) >= half;
  if (isEnough()) return false;

  const phraseAt = (some: readonly string[], index: number): string =>
    some.slice(index, index + PHRASE).join();
  const phrases = new Set(answer.words.map((_, index) => phraseAt(answer.words, index)));
  let next = 0;
  words.forEach((word, index) => {
    const mended = answer.words.slice(next, next + NEAR).findIndex((other) => isTypo(word, other));
    if (mended >= 0 && !matched.has(index)) matched.set(index, next + mended);
    next = Math.max(next, (matched.get(index) ?? -1) + 1);
    if (phrases.has(phraseAt(words, index)))
      for (let step = 0; step < PHRASE; step++) matched.set(index + step, -1);
  });
  return weigh(answer.words) < half || !isEnough();
}

/** Whether an answer stops before the memo does: after a block, between two words, or inside one. */
function isCutOff(markdown: string, { source, answer, pairs }: Overlap, { block, place }: Checked): boolean {
  if (!block.findings.length) return false;
  const [at = -1, answerAt = -1] = pairs.at(-1) ?? [];
  const [stump, ...more] = answer.words.slice(answerAt + 1);
  const fillers = new RegExp(place.source.vocabulary.fillers.source, 'giu');
  const rest = source.text.slice(source.offsets[at + 1] ?? source.text.length).replace(fillers, '');
  const missing = splitWords(rest).words;
  // An answer that gets to the end of the last line but one has left a line out.
  const [ownLine = '', ...lost] = source.text
    .slice(source.offsets[at])
    .trim()
    .split(/\s*[\r\n]\s*/);
  if (!missing.length || (stump === undefined && lost.length === 1 && splitWords(ownLine).words.length === 1))
    return false;
  if (block.markdown === '') return block.findings[0]?.kind === 'dropped';
  // Such an answer stopped of its own accord.
  if (markdown.endsWith('\n') || endsSentence(markdown)) return false;
  const [word = '', next] = missing;
  if (stump === undefined) return missing.length > 2;
  // `Fee 120` for a last `Fee 1200` is better told as a changed number, and `tomato` for `tomatoe` as a typo.
  const isChanged = !next && (/\d/.test(stump) || isTypo(word, stump));
  return !more.length && !isChanged && word.startsWith(stump);
}

/** Unrelated texts longer than this are one finding, rather than thousands. */
const WORTH_COMPARING = 20_000;

/** How `markdown` differs from `source` in what a reader sees, and in where links lead. */
export function checkIntegrity(source: string, markdown: string): readonly Finding[] {
  validate(source, {});
  validate(markdown, {});
  if (source === markdown) return [];
  const overlap = overlapOf(splitWords(source), splitWords(markdown));
  if (source.length + markdown.length > WORTH_COMPARING && isUnrelated(overlap))
    return [finding(source.trim(), markdown.trim(), 1)];
  return checkMix(atOnce(checkAnswer(overlap)).map(({ block }) => block)).flatMap(({ findings }) => findings);
}
