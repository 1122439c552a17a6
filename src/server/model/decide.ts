import { unwrapAnswer } from '../../proposal/index.js';
import type { Answer, FormatContext } from '../../proposal/types.js';
import { formatStructure, sureText } from '../../structure/index.js';
import { lineQuestions } from '../../structure/questions.js';
import { findVerbatim } from '../../text/verbatim.js';
import type { Ask } from './ask.js';
import { choicesSchema, readChoices } from './choices.js';
import { failure } from './failures.js';
import { eachPart } from './parts.js';
import { EXAMPLE, INSTRUCTION, partsOf, LABELS } from './questions.js';

const SCHEMA = choicesSchema(LABELS);

/**
 * The model says what each line is, and the device decides what it leaves out. Only the question is split
 * into parts: the memo is rendered whole, so its heading levels do not depend on its length.
 */
export async function decide(ask: Ask, text: string, context: FormatContext): Promise<Answer> {
  const { answers, error } = await eachPart(partsOf(lineQuestions(text)), async ({ prompt, ids }) => {
    // Room for an entry for each line, and for a fence or a few words round the JSON.
    const longest = 10 * ids.length + 60;
    const reply = await ask({ system: INSTRUCTION, example: EXAMPLE, prompt, longest, schema: SCHEMA });
    const chosen = [...readChoices(reply, LABELS, ids)];
    if (!chosen.length) throw failure('bad-answer');
    return chosen;
  });
  const labels = new Map(answers.flatMap((chosen) => chosen ?? []));
  const markdown = keepFence(text, sureText(text, formatStructure(text, context, { labels })));
  // The memo's own markers may leave nothing to ask, and the reply must then not pass for a model's.
  const answer = { markdown, error, isUnasked: !answers.length };
  return error || answer.isUnasked ? answer : markdown;
}

/** Tags a bare fence round the whole memo, which would be taken off as a model's wrapping. */
function keepFence(text: string, markdown: string): string {
  const [block] = findVerbatim(markdown);
  if (!block?.fence || block.fence.info || markdown.slice(0, block.from).trim()) return markdown;
  const { marks } = block.fence;
  return unwrapAnswer(text, markdown) === markdown ? markdown : markdown.replace(marks, `${marks}text`);
}
