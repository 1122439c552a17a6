import { formatMemo, unwrapAnswer } from '../../proposal/index.js';
import type { Answer, FormatContext } from '../../proposal/types.js';
import { findOutline, writeOutline } from '../../structure/index.js';
import type { Entry, Outline } from '../../structure/outline.js';
import { endsInBlankLine, lineEndingOf, splitLines, withLineEnding } from '../../text/lines.js';
import { startsItem } from '../../text/markers.js';
import { runsOf } from '../../text/runs.js';
import { rangesFrom } from '../../text/sentences.js';
import type { Range } from '../../text/types.js';
import { findVerbatim } from '../../text/verbatim.js';
import { atOnce } from '../../text/work.js';
import type { Ask } from './ask.js';
import { failure, Failure } from './failures.js';
import { lowerHeadings, sectionLevel } from './headings.js';
import { instruction } from './instruction.js';
import { eachPart, intoParts } from './parts.js';
import { delimit } from './settings.js';

/** The model writes the Markdown, part by part. A part that fails stays as typed. */
export async function rewrite(ask: Ask, text: string, context: FormatContext): Promise<Answer> {
  const outline = atOnce(findOutline(text, context));
  const parts = intoParts(unbreakable(outline, context), String).map((pieces) => pieces.join(''));
  const { answers: own, error } = await eachPart(parts, async (part, index) => {
    const prompt = delimit(withoutBlankEnds(part));
    // A token is at least a byte, and the rest is for markers.
    const reply = await ask({
      ...instruction(context, index > 0),
      prompt,
      longest: new Blob([prompt]).size + 100,
    });
    const answer = undelimit(prompt, unwrapAnswer(part, undelimit(prompt, reply)));
    // Judged alone, so that a refusal or nonsense in one part is that part's failure.
    const judged = await formatMemo(part, { formatter: () => answer, force: true });
    if (judged.error && judged.source === 'passthrough') throw new Failure(judged.error);
    // An open fence, say, would take in whatever the next part holds.
    const spills = findVerbatim(`${answer}\n\nNext part`).some(({ closed }) => !closed);
    if (spills && index < parts.length - 1) throw failure('bad-answer');
    return answer;
  });

  const level = sectionLevel(own[0] ?? '', outline, context.headingLevel);
  const answers = parts.map((part, index) => {
    const answer = own[index];
    return answer !== undefined && index > 0 ? lowerHeadings(part, answer, level) : (answer ?? part);
  });
  const markdown = parts
    .map((part, index) => inPlace(part, answers[index] ?? part, answers[index + 1]))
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

/** An answer without the tag round `prompt`, which some models copy. */
function undelimit(prompt: string, answer: string): string {
  const tag = prompt.slice(1, prompt.indexOf('>'));
  return new RegExp(`^<${tag}>([^]*)</${tag}>$`).exec(answer.trim())?.[1] ?? answer;
}

/** The answer between the part's own blank lines and in its line endings, set apart from what is `below`. */
function inPlace(part: string, answer: string, below: string | undefined): string {
  const newline = lineEndingOf(part);
  const body = withoutBlankEnds(part);
  const written = withLineEnding(withoutBlankEnds(answer), newline);
  if (written === body) return part;
  const start = part.indexOf(body);
  const end = part.slice(start + body.length);
  const isOneList = startsItem(written.split(newline).at(-1)) && startsItem(below?.trim().split(/[\r\n]/)[0]);
  const needsNoGap = below === undefined || isOneList || endsInBlankLine(end);
  return part.slice(0, start) + written + (needsNoGap ? end : newline + newline);
}

/** Keeps the first line's indentation, which may make it code. */
function withoutBlankEnds(text: string): string {
  return text.slice(splitLines(text).find((line) => line.text.trim())?.from).trimEnd();
}
