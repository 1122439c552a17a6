/** A list that has at least one item. */
export type Run<Item> = [Item, ...Item[]];

/** Cuts a list into runs, starting a new one wherever `continues` is false. */
export function runsOf<Item>(
  items: readonly Item[],
  continues: (above: Item, item: Item, run: Run<Item>) => boolean,
): Run<Item>[] {
  const runs: Run<Item>[] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && continues(lastOf(run), item, run)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** The items that have each key, in the order of their first. An item with no key is left out. */
export function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Run<Item>[] {
  const groups = new Map<unknown, Run<Item>>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== undefined && !groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

export function lastOf<Item>(run: Readonly<Run<Item>>): Item {
  return run[run.length - 1] as Item;
}

/** Of tests, it is the share that hold. */
export function meanOf<Item>(items: readonly Item[], valueOf: (item: Item) => number | boolean): number {
  return items.reduce((sum, item) => sum + Number(valueOf(item)), 0) / (items.length || 1);
}
