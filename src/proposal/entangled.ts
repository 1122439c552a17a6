import { checkBlock, isAboveList } from './check/block.js';
import { joinBlocks } from './join.js';
import type { Part } from './parts.js';
import { isPlainlyKept } from './plain/index.js';
import { doubtfulSeam } from './seams.js';

/** Past this budget, doubtful neighbours are made one without a trial. */
const FREE_TRIALS = 50;
const CHARACTERS_PER_TRIAL = 500;

/**
 * Makes one part of neighbours that are safe alone but not in every mix of ticks. Two lists, say, run together
 * even across a blank line, so a `5.` under an unticked `1.` would show as 2.
 */
export function mergeEntangled(parts: readonly Part[]): Part[] {
  const starts: number[] = [];
  let trials = 0;
  parts.forEach((part, index) => {
    const seam = doubtfulSeam(parts, index);
    if (!seam || (trials++ < FREE_TRIALS + part.from / CHARACTERS_PER_TRIAL && isSafeInEveryMix(seam)))
      starts.push(index);
    else while ((starts.at(-1) ?? 0) > index + 1 - seam.length) starts.pop();
  });
  return starts.flatMap((start, index) => unite(parts.slice(start, starts[index + 1])));
}

function isSafeInEveryMix(parts: readonly Part[]): boolean {
  // Any line but the first will do, since front matter is no concern here.
  const passes = (source: string, markdown: string, aboveList = false): boolean =>
    isPlainlyKept(source, markdown) || !checkBlock(source, markdown, { line: 2, aboveList }).length;
  const free = parts.filter(
    ({ source, markdown, isKept }, index) =>
      source !== markdown && (isKept || passes(source, markdown, isAboveList(parts, index))),
  );
  const source = parts.map((part) => part.source).join('');
  let mixes: Part[][] = [[]];
  for (const part of free) mixes = mixes.flatMap((mix) => [mix, [...mix, part]]);
  return mixes.every((mix) =>
    passes(source, joinBlocks(parts.map((part) => ({ ...part, ticked: mix.includes(part) }))).join('')),
  );
}

function unite([first, ...rest]: readonly Part[]): Part[] {
  if (!first || !rest.length) return first ? [first] : [];
  return [
    rest.reduce(
      (whole, { to, source, markdown, uncertain }) => ({
        ...whole,
        to,
        source: whole.source + source,
        markdown: whole.markdown + markdown,
        uncertain: whole.uncertain || uncertain,
        isKept: false,
      }),
      first,
    ),
  ];
}
