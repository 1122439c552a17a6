import { unwrapAnswer } from '../../proposal/index.js';
import type { Answer, FormatContext } from '../../proposal/types.js';
import { formatStructure, sureText } from '../../structure/index.js';
import { lineQuestions } from '../../structure/questions.js';
import type { Label } from '../../structure/types.js';
import { findVerbatim } from '../../text/verbatim.js';
import type { Ask, Outcome } from './ask.js';
import { choicesSchema, readChoices } from './choices.js';
import { failure } from './failures.js';
import { eachPart, firstError } from './parts.js';
import { EXAMPLE, INSTRUCTION, partsOf, LABELS, type Part } from './questions.js';

/** The memo's own markers left nothing to ask, so no model was called. */
interface Unasked {
  readonly markdown: string;
  readonly isUnasked: true;
}

const SCHEMA = choicesSchema(LABELS);

/**
 * The model says what each line is, and the device decides what it leaves out. Only the question is split
 * into parts: the memo is rendered whole, so its heading levels do not depend on its length.
 */
export async function decide(ask: Ask, text: string, context: FormatContext): Promise<Answer | Unasked> {
  const replies = await eachPart(partsOf(lineQuestions(text)), (part) => askAbout(ask, part));
  // With no answer to go on, the device's result must not pass for the model's.
  const error = firstError(replies);
  if (error && replies.every((reply) => reply.error)) return { markdown: text, error };

  const labels = new Map(replies.flatMap(({ value }) => [...(value ?? [])]));
  const drafts = formatStructure(text, context, { labels });
  const markdown = keepFence(text, sureText(text, drafts));
  if (replies.length === 0) return { markdown, isUnasked: true };
  return error ? { markdown, error } : markdown;
}

async function askAbout(ask: Ask, { prompt, ids }: Part): Promise<Outcome<Map<number, Label>>> {
  // Room for an entry for each line, and for a fence or a few words round the JSON.
  const longest = 10 * ids.length + 60;
  const reply = await ask({ system: INSTRUCTION, example: EXAMPLE, prompt, longest, schema: SCHEMA });
  if (reply.error) return reply;
  const value = readChoices(reply.value, LABELS, ids);
  return value.size > 0 ? { value } : { error: failure('bad-answer') };
}

/** Tags a bare fence round the whole memo, which would be taken off as a model's wrapping. */
function keepFence(text: string, markdown: string): string {
  const [block] = findVerbatim(markdown);
  if (!block?.fence || block.fence.info || markdown.slice(0, block.from).trim()) return markdown;
  const { marks } = block.fence;
  return unwrapAnswer(text, markdown) === markdown ? markdown : markdown.replace(marks, `${marks}text`);
}
