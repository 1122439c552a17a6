/** Draws one of the choices. */
export type Pick = <Choice>(first: Choice, ...others: Choice[]) => Choice;

/** A small seeded generator (Park and Miller's), so that the examples repeat exactly. */
export function picker(seed: number): Pick {
  const random = (): number => (seed = (seed * 48271) % 2147483647) / 2147483647;
  return (first, ...others) => [first, ...others][Math.floor(random() * (others.length + 1))] as typeof first;
}

export function pickFrom<Choice>(choices: readonly Choice[], pick: Pick): Choice | undefined {
  return choices[pick(0, ...[...choices.keys()].slice(1, 10_000))];
}
