import { formatMemo, unwrapAnswer } from '../../proposal/index.js';
import type { Answer, FormatContext } from '../../proposal/types.js';
import { findOutline, writeOutline } from '../../structure/index.js';
import type { Entry, Outline } from '../../structure/outline.js';
import { endsInBlankLine, lineEndingOf, splitLines, withLineEnding } from '../../text/lines.js';
import { isListMarker, readMarker } from '../../text/markers.js';
import { runsOf } from '../../text/runs.js';
import { rangesFrom } from '../../text/sentences.js';
import type { Range } from '../../text/types.js';
import { findVerbatim } from '../../text/verbatim.js';
import { atOnce } from '../../text/work.js';
import { delimit, undelimit, type Ask, type Outcome } from './ask.js';
import { failure } from './failures.js';
import { lowerHeadings, sectionLevel } from './headings.js';
import { instruction, type Instruction } from './instruction.js';
import { eachPart, firstError, intoParts } from './parts.js';

/** The model writes the Markdown, part by part. A part that fails stays as typed. */
export async function rewrite(ask: Ask, text: string, context: FormatContext): Promise<Answer> {
  const outline = atOnce(findOutline(text, context));
  const parts = intoParts(unbreakable(outline, context), String).map((pieces) => pieces.join(''));
  const outcomes = await eachPart(parts, async (part, index) => {
    const outcome = await rewritePart(ask, part, instruction(context, index > 0));
    const spills = !outcome.error && index < parts.length - 1 && leavesBlockOpen(outcome.value);
    return spills ? { error: failure('bad-answer') } : outcome;
  });
  const error = firstError(outcomes);
  if (error && outcomes.every((outcome) => outcome.error)) return { markdown: text, error };

  const level = sectionLevel(outcomes[0]?.value ?? '', outline, context.headingLevel);
  const answers = parts.map((part, index) => {
    const answer = outcomes[index]?.value;
    return answer !== undefined && index > 0 ? lowerHeadings(part, answer, level) : answer;
  });
  const markdown = parts
    .map((part, index) => inPlace(part, answers[index] ?? part, answers[index + 1] ?? parts[index + 1]))
    .join('');
  return error ? { markdown, error } : markdown;
}

/**
 * The memo in pieces that a model must see whole: each block, with any heading above it. Only a list or a run of
 * lines that is too long for one part is cut, between its outermost entries.
 */
function unbreakable(outline: Outline, context: FormatContext): string[] {
  const { text, entries } = outline;
  const blocks = new Set(atOnce(writeOutline(outline, context)).map(({ from }) => from));
  const mayStart = ({ from, form, depth }: Entry, index: number): boolean =>
    (entries[index - 1]?.form ?? 'heading') !== 'heading' &&
    /[\r\n]/.test(text.charAt(from - 1)) &&
    (blocks.has(from) || (depth === 0 && !['code', 'table', 'quote'].includes(form)));
  const pieces = rangesFrom([0, ...entries.filter(mayStart).map(({ from }) => from)], text.length);
  const textOf = ({ from, to }: Range): string => text.slice(from, to);
  return runsOf(pieces, (_, { from }) => !blocks.has(from))
    .flatMap((block) => intoParts(block, textOf))
    .map((part) => part.map(textOf).join(''));
}

async function rewritePart(ask: Ask, part: string, told: Instruction): Promise<Outcome<string>> {
  const prompt = delimit(withoutBlankEnds(part));
  // A token is at least a byte, and the rest is for markers.
  const reply = await ask({ ...told, prompt, longest: new Blob([prompt]).size + 100 });
  if (reply.error) return reply;
  const value = undelimit(prompt, unwrapAnswer(part, undelimit(prompt, reply.value)));
  // Judged alone, so that a refusal or nonsense in one part is that part's failure.
  const { error, source } = await formatMemo(part, { formatter: () => value, force: true });
  return error && source === 'passthrough' ? { error } : { value };
}

/** An open fence, say, would take in whatever the next part holds. */
function leavesBlockOpen(answer: string): boolean {
  return findVerbatim(`${answer}\n\nNext part`).some(({ closed }) => !closed);
}

/** The answer between the part's own blank lines and in its line endings, set apart from what is `below`. */
function inPlace(part: string, answer: string, below: string | undefined): string {
  const newline = lineEndingOf(part);
  const body = withoutBlankEnds(part);
  const written = withLineEnding(withoutBlankEnds(answer), newline);
  if (written === body) return part;
  const start = part.indexOf(body);
  const end = part.slice(start + body.length);
  const isItem = (line = ''): boolean => isListMarker(readMarker(line.trim()));
  const isOneList = isItem(written.split(newline).at(-1)) && isItem(below?.trim().split(/[\r\n]/)[0]);
  const needsNoGap = below === undefined || isOneList || endsInBlankLine(end);
  return part.slice(0, start) + written + (needsNoGap ? end : newline + newline);
}

/** Keeps the first line's indentation, which may make it code. */
function withoutBlankEnds(text: string): string {
  return text.slice(splitLines(text).find((line) => line.text.trim())?.from).trimEnd();
}
