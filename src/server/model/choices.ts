// A model gives each line one of a few choices by listing ids after it: {"lines": ["heading 1,9", "list 3-7"]}.
// A key for each choice would cost more, since a strict schema has no optional keys.
import { z } from 'zod';
import { fieldsOf, parseJson } from '../../proposal/errors.js';
import { withoutThinking } from '../../proposal/unwrap.js';

export function choicesSchema(choices: readonly string[]): z.ZodType {
  // Not `\d`, which llama.cpp's grammar lacks.
  const entry = new RegExp(`^(${choices.join('|')}) [0-9,-]+$`);
  return z.object({ lines: z.array(z.string().regex(entry)).min(1) });
}

/**
 * The choice made for each of the `ids`, leaving out any that got none or two. What is read is wider than the
 * schema, as not every provider holds its model to that.
 */
export function readChoices<Choice extends string>(
  reply: string,
  choices: readonly Choice[],
  ids: readonly number[],
): Map<number, Choice> {
  // Past a thinking block, a fence and a preamble.
  const answer = withoutThinking('', reply);
  const { lines } = fieldsOf(parseJson(answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1)));
  const ranges = (Array.isArray(lines) ? lines : []).flatMap((entry) => {
    const [, name, list = ''] =
      /^\s*([a-z]+):?(.*)/.exec(typeof entry === 'string' ? entry.toLowerCase() : '') ?? [];
    const items = list.matchAll(/(?<=^|,)\s*(\d+)(?: ?[-–] ?(\d+))?\s*(?=,|$)/g);
    return Array.from(items, ([, from, to = from]) => ({ name, from: Number(from), to: Number(to) }));
  });
  const chosen = ids.flatMap((id) => {
    const own = ranges.filter(({ from, to }) => from <= id && id <= to);
    const [choice, other] = choices.filter((each) => own.some(({ name }) => name === each));
    return choice && !other ? [[id, choice] as const] : [];
  });
  return new Map(chosen);
}
