// Reading a long text takes seconds. Written as work, it can stop now and then and let the page respond.

/** A computation that yields wherever it may be paused. */
export type Work<Result> = Generator<undefined, Result, undefined>;

/** How long work may hold the thread, in milliseconds. */
const SLICE = 50;
/** A chance to pause passes through every caller, and costs as much as the work on a short line. */
const BATCH = 16;

/** Like `map`, with a chance to pause after each few items. */
export function* mapEach<Item, Result>(
  items: readonly Item[],
  transform: (item: Item, index: number) => Result,
): Work<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(transform(item, results.length));
    if (results.length % BATCH === 0) yield;
  }
  return results;
}

/** Does the work with no pause. */
export function atOnce<Result>(work: Work<Result>): Result {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

/** Does the work in slices, between which events are handled. An abort ends it at the next pause. */
export async function inSlices<Result>(work: Work<Result>, signal?: AbortSignal): Promise<Result> {
  let pauseAt = Date.now() + SLICE;
  let step = work.next();
  for (; !step.done; step = work.next()) {
    if (Date.now() < pauseAt) continue;
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    pauseAt = Date.now() + SLICE;
  }
  return step.value;
}
