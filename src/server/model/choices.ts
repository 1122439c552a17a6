import { z } from 'zod';

// A model gives each line one of a few choices by listing ids under it: {"heading": "1,9", "list": "3-7"}.

/** Not `\d`, which llama.cpp's grammar lacks. */
const IDS = /^[0-9,-]*$/;

/** What is read is wider than what is asked for, as not every provider holds its model to the schema. */
const ReplySchema = z.record(
  z.string(),
  z.union([z.string(), z.number(), z.array(z.union([z.string(), z.number()]))]).catch(''),
);

export function choicesSchema(choices: readonly string[]): z.ZodType {
  return z.object(Object.fromEntries(choices.map((choice) => [choice, z.string().regex(IDS)])));
}

/**
 * The choice made for each of the `ids`, leaving out any that got none or two. Undefined where the reply is
 * not a JSON object.
 */
export function readChoices<Choice extends string>(
  reply: string,
  choices: readonly Choice[],
  ids: readonly number[],
): Map<number, Choice> | undefined {
  const { data } = ReplySchema.safeParse(jsonIn(reply));
  if (!data) return undefined;
  const lists = choices.map((choice) => ({ choice, ranges: readRanges(String(data[choice] ?? '')) }));
  const chosen = new Map<number, Choice>();
  for (const id of ids) {
    const [first, second] = lists.filter(({ ranges }) =>
      ranges.some(({ from, to }) => from <= id && id <= to),
    );
    if (first && !second) chosen.set(id, first.choice);
  }
  return chosen;
}

function readRanges(list: string): { from: number; to: number }[] {
  return list.split(',').flatMap((item) => {
    const [, from, to = from] = /^(\d+)(?: ?[-–] ?(\d+))?$/.exec(item.trim()) ?? [];
    return from ? [{ from: Number(from), to: Number(to) }] : [];
  });
}

/** Looks past a thinking block, a fence and a preamble. */
function jsonIn(reply: string): unknown {
  const answer = reply.split(/<\/think(?:ing)?>/).at(-1) ?? '';
  if (/^\s*<think/.test(answer)) return undefined;
  try {
    return JSON.parse(answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1));
  } catch {
    return undefined;
  }
}
