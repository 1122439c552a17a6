// Finds the pasted blocks in the memo as it is now. One that is not there whole has been edited.
import { splitLines } from '../text/lines.js';
import type { Range } from '../text/types.js';

/** The offsets at which each line's text starts. */
function indexLines(text: string): Map<string, number[]> {
  const starts = new Map<string, number[]>();
  for (const line of splitLines(text)) {
    const same = starts.get(line.text) ?? [];
    same.push(line.from);
    starts.set(line.text, same);
  }
  return starts;
}

/** For each range of whole lines of `pasted`, in order, where `now` has those lines unchanged. */
export function locate(ranges: readonly Range[], pasted: string, now: string): (number | undefined)[] {
  const [before, after] = [indexLines(pasted), indexLines(now)];
  let end = 0;
  let drift = Math.max(0, now.indexOf(pasted));
  return ranges.map(({ from, to }) => {
    const text = pasted.slice(from, to);
    const [first = ''] = text.split('\n', 1);
    const isAt = (at: number | undefined): boolean =>
      at !== undefined &&
      at >= end &&
      now.startsWith(text, at) &&
      (!at || now[at - 1] === '\n') &&
      (now[at + text.length] ?? '\n') === '\n';
    // Lines that occur several times are told apart by their order, which holds while none was added or lost.
    const [old = [], current = []] = [before.get(first), after.get(first)];
    const byOrder = (): number | undefined =>
      old.length === current.length ? current[old.indexOf(from)] : undefined;
    const found = isAt(from + drift) ? from + drift : [byOrder()].find(isAt);
    if (found !== undefined) [end, drift] = [found + text.length, found - from];
    return found;
  });
}
