/** Adds a value to the list that a map has for a key. */
export function addTo<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** The items of `these` that are left once each of `those` has taken an equal one. */
export function surplusOf(these: readonly string[], those: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const item of those) counts.set(item, (counts.get(item) ?? 0) + 1);
  return these.filter((item) => {
    const count = counts.get(item) ?? 0;
    counts.set(item, count - 1);
    return count <= 0;
  });
}

/** The index of the first of `wanted` that `pool` does not have in that order, or -1. */
export function firstMissing(wanted: readonly string[], pool: string | readonly string[]): number {
  let found = -1;
  return wanted.findIndex((each) => {
    found = pool.indexOf(each, found + 1);
    return found < 0;
  });
}

/** The index of the first item that is not `before` what is sought, in a list that has all those first. */
export function bisect<Item>(items: readonly Item[], isBefore: (item: Item) => boolean): number {
  let low = 0;
  for (let high = items.length; low < high;) {
    const middle = (low + high) >> 1;
    if (isBefore(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}
