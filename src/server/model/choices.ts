import { z } from 'zod';
import { parseJson } from '../../proposal/errors.js';

// A model gives each line one of a few choices by listing ids after it: {"lines": ["heading 1,9", "list 3-7"]}.
// A key for each choice would cost more, since a strict schema has no optional keys.

/** What is read is wider than what is asked for, as not every provider holds its model to the schema. */
const ReplySchema = z.object({ lines: z.array(z.string().catch('')).catch([]) });

export function choicesSchema(choices: readonly string[]): z.ZodType {
  // Not `\d`, which llama.cpp's grammar lacks.
  const entry = new RegExp(`^(${choices.join('|')}) [0-9,-]+$`);
  return z.object({ lines: z.array(z.string().regex(entry)).min(1) });
}

/** The choice made for each of the `ids`, leaving out any that got none or two. */
export function readChoices<Choice extends string>(
  reply: string,
  choices: readonly Choice[],
  ids: readonly number[],
): Map<number, Choice> {
  const { data } = ReplySchema.safeParse(jsonIn(reply));
  const lists = choices.map((choice) => ({
    choice,
    ranges: (data?.lines ?? []).flatMap((entry) => rangesFor(choice, entry)),
  }));
  const chosen = new Map<number, Choice>();
  for (const id of ids) {
    const [first, second] = lists.filter(({ ranges }) =>
      ranges.some(({ from, to }) => from <= id && id <= to),
    );
    if (first && !second) chosen.set(id, first.choice);
  }
  return chosen;
}

function rangesFor(choice: string, entry: string): { from: number; to: number }[] {
  const [, name, list = ''] = /^\s*([a-z]+):?(.*)/.exec(entry.toLowerCase()) ?? [];
  if (name !== choice) return [];
  return list.split(',').flatMap((item) => {
    const [, from, to = from] = /^(\d+)(?: ?[-–] ?(\d+))?$/.exec(item.trim()) ?? [];
    return from ? [{ from: Number(from), to: Number(to) }] : [];
  });
}

/** Looks past a thinking block, a fence and a preamble. */
function jsonIn(reply: string): unknown {
  const answer = reply.split(/<\/think(?:ing)?>/).at(-1) ?? '';
  if (/^\s*<think/.test(answer)) return undefined;
  return parseJson(answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1));
}
