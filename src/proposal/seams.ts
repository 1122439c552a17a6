import type { ContextDraft } from '../context/index.js';
import { checkBlock } from './check/block.js';
import { joinBlocks } from './join.js';
import { endsInBlankLine } from './text.js';

/** A draft with the text of its range. */
export interface Part extends ContextDraft {
  readonly source: string;
}

/** Only a start like this can depend on what stands above it. */
const MAY_LEAN = /^[\s\d<[]/;
const STARTS_STEP = /^[\r\n]* {0,3}\d+[.)]\s/;
const HAS_STEP = /^ {0,3}\d+[.)]\s/m;
const HAS_ITEM = /^ {0,3}(?:\d+[.)]|[-*+])\s/m;
/** Straight under a line of text these are text, and after a blank line they are not. */
const NEEDS_BLANK_LINE = /^ {0,3}(?:(?!1[.)])\d+[.)]\s|<|\[[^\]]*\]:)/;

/** How many parts above a seam are tried with it, in every mix of ticks. */
const REACH = 3;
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
    const mayLean = index > 0 && (MAY_LEAN.test(part.source) || MAY_LEAN.test(part.markdown));
    const first = mayLean ? firstInReach(parts, index) : index;
    const above = parts.slice(first, index);
    const isApart =
      !mayLean ||
      !mayInterfere(above, part) ||
      [...above, part].some(({ edits }) => edits) ||
      (trials++ < FREE_TRIALS + part.from / CHARACTERS_PER_TRIAL && isSafeInEveryMix([...above, part]));
    if (isApart) starts.push(index);
    else while ((starts.at(-1) ?? 0) > first) starts.pop();
  });
  return starts.flatMap((start, index) => unite(parts.slice(start, starts[index + 1])));
}

/** A list stays open through indented lines, lines straight under it, and parts that may be empty. */
function firstInReach(parts: readonly Part[], index: number): number {
  let first = index - 1;
  for (; first > Math.max(0, index - REACH); first--) {
    const { source = '', markdown = '' } = parts[first] ?? {};
    if (/^\S/.test(source) && /^\S/.test(markdown) && endsInBlankLine(parts[first - 1]?.source ?? '')) break;
  }
  return first;
}

function mayInterfere(above: readonly Part[], part: Part): boolean {
  const starts = (pattern: RegExp): boolean => pattern.test(part.source) || pattern.test(part.markdown);
  const follows = (pattern: RegExp): boolean =>
    above.some(({ source, markdown }) => pattern.test(source) || pattern.test(markdown));
  const last = above.findLast(({ source }) => source);
  return (
    (starts(STARTS_STEP) && follows(HAS_STEP)) ||
    (starts(/^[\r\n]*[ \t]/) && follows(HAS_ITEM)) ||
    (last !== undefined && NEEDS_BLANK_LINE.test(part.source) && !endsInBlankLine(last.source))
  );
}

function isSafeInEveryMix(parts: readonly Part[]): boolean {
  // Any line but the first will do, since front matter is no concern here.
  const passes = (source: string, markdown: string): boolean =>
    !checkBlock(source, markdown, { line: 2 }).length;
  const free = parts.filter(({ source, markdown }) => source !== markdown && passes(source, markdown));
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
      }),
      first,
    ),
  ];
}
