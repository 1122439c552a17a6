import { unwrapAnswer } from '../../proposal/index.js';
import type { Answer, FormatContext } from '../../proposal/types.js';
import { formatStructure, joinQuestions, labelQuestions } from '../../structure/index.js';
import { findVerbatim } from '../../text/verbatim.js';
import type { Ask, Outcome } from './ask.js';
import { choicesSchema, readChoices } from './choices.js';
import { failure, isHopeless } from './failures.js';
import { eachPart, firstError } from './parts.js';
import { joinSurvey, labelSurvey, type Survey } from './questions.js';

/**
 * The model joins and labels lines, and the rules decide what it leaves open. Only the questions are split
 * into parts: the memo is rendered whole, so its heading levels do not depend on its length.
 */
export async function decide(ask: Ask, text: string, context: FormatContext): Promise<Answer> {
  const joinReplies = await conduct(ask, joinSurvey(joinQuestions(text)), context.signal);
  const joinError = firstError(joinReplies);
  if (isHopeless(joinError)) return { markdown: text, error: joinError };
  const joins = new Map(choicesIn(joinReplies).map(([id, choice]) => [id, choice === 'join']));

  const labelReplies = await conduct(ask, labelSurvey(labelQuestions(text, joins)), context.signal);
  const labels = new Map(choicesIn(labelReplies));

  // With no answer to go on, the rules' result must not pass for the model's.
  const lastReplies: Outcome<unknown>[] = labelReplies.length > 0 ? labelReplies : joinReplies;
  const error = firstError(labelReplies) ?? joinError;
  if (error && lastReplies.every((reply) => reply.error)) return { markdown: text, error };

  const drafts = formatStructure(text, context, { joins, labels });
  const markdown = keepFence(text, drafts.map((draft) => draft.markdown).join(''));
  return error ? { markdown, error } : markdown;
}

/** Tags a bare fence round the whole memo, which would be taken off as a model's wrapping. */
function keepFence(text: string, markdown: string): string {
  const [block] = findVerbatim(markdown);
  if (!block?.fence || block.fence.info || markdown.slice(0, block.from).trim()) return markdown;
  const { marks } = block.fence;
  return unwrapAnswer(text, markdown) === markdown ? markdown : markdown.replace(marks, `${marks}text`);
}

function conduct<Choice extends string>(
  ask: Ask,
  { system, choices, parts }: Survey<Choice>,
  signal: AbortSignal,
): Promise<Outcome<Map<number, Choice>>[]> {
  const schema = choicesSchema(choices);
  return eachPart(parts, async ({ prompt, ids }) => {
    const reply = await ask({ system, prompt, schema }, signal);
    if (reply.error) return reply;
    const value = readChoices(reply.value, choices, ids);
    return value ? { value } : { error: failure('bad-answer') };
  });
}

function choicesIn<Choice>(replies: readonly Outcome<Map<number, Choice>>[]): [number, Choice][] {
  return replies.flatMap(({ value }) => [...(value ?? [])]);
}
