import { formatMemo, unwrapAnswer } from '../../proposal/index.js';
import type { Answer, FormatContext } from '../../proposal/types.js';
import { formatStructure } from '../../structure/index.js';
import {
  countBreaks,
  endsInBlankLine,
  lineEndingOf,
  splitLines,
  trailingSpace,
  withLineEnding,
} from '../../text/lines.js';
import type { Draft } from '../../text/types.js';
import { findVerbatim } from '../../text/verbatim.js';
import { delimit, undelimit, type Ask, type Outcome } from './ask.js';
import { failure } from './failures.js';
import { lowerHeadings, sectionLevel } from './headings.js';
import { instruction, type Instruction } from './instruction.js';
import { eachPart, firstError, intoParts } from './parts.js';

/** The model writes the Markdown, part by part. A part that fails stays as typed. */
export async function rewrite(ask: Ask, text: string, context: FormatContext): Promise<Answer> {
  const drafts = formatStructure(text, context);
  const parts = intoParts(unbreakable(text, drafts), String).map((pieces) => pieces.join(''));
  const last = parts.length - 1;

  const outcomes = await eachPart(parts, async (part, index) => {
    const outcome = await rewritePart(ask, instruction(context, index > 0), part, context.signal);
    const spills = !outcome.error && index < last && leavesBlockOpen(outcome.value);
    return spills ? { error: failure('bad-answer') } : outcome;
  });
  const error = firstError(outcomes);
  if (error && outcomes.every((outcome) => outcome.error)) return { markdown: text, error };

  const level = sectionLevel(withoutBlankEnds(outcomes[0]?.value ?? ''), drafts, context);
  const written = parts.map((part, index) => {
    const answer = outcomes[index]?.value;
    if (answer === undefined) return part;
    return inPlace(part, index > 0 ? lowerHeadings(part, answer, level, context) : answer, index === last);
  });
  return error ? { markdown: written.join(''), error } : written.join('');
}

/** The source of each block, taken together with the next if it is a heading or ends inside a line. */
function unbreakable(text: string, drafts: readonly Draft[]): string[] {
  const endsLine = ({ from, to }: Draft): boolean => countBreaks(trailingSpace(text.slice(from, to))) > 0;
  const ends = drafts.filter(
    (draft) =>
      draft.to === text.length || (draft.kind !== 'heading' && draft.kind !== 'other' && endsLine(draft)),
  );
  return ends.map(({ to }, index) => text.slice(ends[index - 1]?.to ?? 0, to));
}

async function rewritePart(
  ask: Ask,
  told: Instruction,
  part: string,
  signal: AbortSignal,
): Promise<Outcome<string>> {
  const prompt = delimit(withoutBlankEnds(part));
  // A token is at least a byte, and the rest is for markers.
  const reply = await ask({ ...told, prompt, longest: new Blob([prompt]).size + 100 });
  if (reply.error) return reply;
  const value = undelimit(prompt, unwrapAnswer(part, undelimit(prompt, reply.value)));
  // Judged alone, so that a refusal or nonsense in one part is that part's failure.
  const { error, source } = await formatMemo(part, { formatter: () => value, force: true, signal });
  return error && source === 'passthrough' ? { error } : { value };
}

/** An open fence, say, would take in whatever the next part holds. */
function leavesBlockOpen(answer: string): boolean {
  return findVerbatim(`${answer}\n\nNext part`).some(({ closed }) => !closed);
}

/** The answer between the part's own blank lines and in its line endings, set apart from the next part. */
function inPlace(part: string, answer: string, isLast: boolean): string {
  const newline = lineEndingOf(part);
  const body = withoutBlankEnds(part);
  const written = withLineEnding(withoutBlankEnds(answer), newline);
  if (written === body) return part;
  const start = part.indexOf(body);
  const end = part.slice(start + body.length);
  return part.slice(0, start) + written + (isLast || endsInBlankLine(end) ? end : newline + newline);
}

/** Keeps the first line's indentation, which may make it code. */
function withoutBlankEnds(text: string): string {
  return text.slice(splitLines(text).find((line) => line.text.trim())?.from).trimEnd();
}
