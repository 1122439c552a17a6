// Where neighbouring blocks bear on each other: which of them must share one tick.
import { checkBlock, isAboveList } from '../check/block.js';
import type { EditedDraft } from '../text/types.js';
import { countBreaks, endsInBlankLine } from '../text/lines.js';
import { mapEach, type Work } from '../text/work.js';
import { joinBlocks } from './join.js';

/** A draft with the text of its range, whether that starts inside a line, and how many drafts it is made of. */
type Part = EditedDraft & { source: string; midLine: boolean; count: number };

/** Past this budget, doubtful neighbours are made one without a trial. */
const FREE_TRIALS = 50;
const CHARACTERS_PER_TRIAL = 500;

/**
 * Makes one draft of neighbours that are safe alone but not in every mix of ticks. Two lists, say, run together
 * even across a blank line, so a `5.` under an unticked `1.` would show as 2.
 */
export function* mergeEntangled(text: string, drafts: readonly EditedDraft[]): Work<Part[]> {
  const parts = drafts.map((draft) => ({
    ...draft,
    source: text.slice(draft.from, draft.to),
    midLine: draft.from < draft.to && startsMidLine(text, draft.from),
    count: 1,
  }));
  const starts: number[] = [];
  let trials = 0;
  yield* mapEach(parts, (part, index) => {
    starts.push(index);
    const merge = (seam: readonly Part[]): void => {
      while ((starts.at(-1) ?? 0) > index + 1 - seam.length) starts.pop();
    };
    const cut = seamInLine(parts, index);
    if (cut && !isSoundCut(cut)) merge(cut);
    const seam = doubtfulSeam(parts, index);
    if (!seam) return;
    const mayTry = trials < FREE_TRIALS + part.from / CHARACTERS_PER_TRIAL;
    const steps = mayTry ? typedSteps(parts, index) : undefined;
    trials += 1 + (steps?.source.length ?? 0) / CHARACTERS_PER_TRIAL;
    const isSafe = mayTry && isSafeInEveryMix(seam) && (!steps || isSafeInEveryMix(seam.with(-1, steps)));
    if (!isSafe) merge(seam);
  });
  return starts.map((start, index) => merged(parts.slice(start, starts[index + 1])));
}

/** Under one tick, a guess would either untick what is sure or be written with it. So it stays as typed. */
function merged(parts: readonly Part[]): Part {
  const whole = parts.reduce(unite);
  if (!whole.uncertain || parts.every(({ uncertain, source, markdown }) => uncertain || source === markdown))
    return whole;
  const pieces = joinBlocks(parts.map((part) => ({ ...part, ticked: !part.uncertain })));
  return { ...whole, markdown: pieces.join(''), uncertain: false };
}

function startsMidLine(text: string, at: number): boolean {
  return at > 0 && !countBreaks(text.charAt(at - 1));
}

function unite(above: Part, { to, source, markdown, uncertain, count }: Part): Part {
  return {
    ...above,
    to,
    source: above.source + source,
    markdown: above.markdown + markdown,
    uncertain: above.uncertain || uncertain,
    count: above.count + count,
  };
}

/** Front matter is no concern here, so any line but the first will do. */
const BELOW_TOP = 2;

function passes({ source, markdown, midLine }: Part, aboveList = false): boolean {
  return !checkBlock(source, markdown, { line: BELOW_TOP, midLine, aboveList }).length;
}

function isSafeInEveryMix(parts: readonly Part[]): boolean {
  const whole = parts.reduce(unite);
  const free = parts.filter(
    (part, index) => part.source !== part.markdown && passes(part, isAboveList(parts, index)),
  );
  let mixes: Part[][] = [[]];
  for (const part of free) mixes = mixes.flatMap((mix) => [mix, [...mix, part]]);
  return mixes.slice(1).every((mix) => {
    const pieces = joinBlocks(parts.map((part) => ({ ...part, ticked: mix.includes(part) })));
    return passes({ ...whole, markdown: pieces.join('') });
  });
}

/** The parts on both sides of a cut inside a line, with any addition between them. */
function seamInLine(parts: readonly Part[], index: number): Part[] | undefined {
  if (!parts[index]?.midLine) return;
  let first = index - 1;
  while (first > 0 && !parts[first]?.source) first--;
  const seam = parts.slice(first, index + 1);
  return seam.some(({ edits }) => edits) ? undefined : seam;
}

/**
 * A cut must not change what the typed text shows, as one inside `1.5` or in front of `- 5` would. Nor may it
 * make up a finding that the whole does not have.
 */
function isSoundCut(seam: readonly Part[]): boolean {
  const whole = seam.reduce(unite);
  if (!passes({ ...whole, markdown: seam.map(({ source }) => source).join('\n\n') })) return false;
  const eachPasses = seam.every((part, index) => passes(part, isAboveList(seam, index)));
  return (eachPasses || !passes(whole)) && isSafeInEveryMix(seam);
}

const STARTS_STEP = /^[\r\n]* {0,3}\d+[.)]\s/;
const HAS_STEP = /^ {0,3}\d+[.)]\s/m;
const HAS_ITEM = /^ {0,3}(?:\d+[.)]|[-*+])\s/m;
/** Straight under a line of text these are text, and after a blank line they are not. */
const NEEDS_BLANK_LINE = /^ {4}|^ {0,3}(?:(?!1[.)])\d+[.)]\s|[\t<]|\[[^\]]*\]:)/;

/** How many parts above a seam are tried with it, in every mix of ticks. */
const REACH = 3;

/** The part at `index` with those above it, where some mix of their ticks might change what one shows. */
function doubtfulSeam(parts: readonly Part[], index: number): Part[] | undefined {
  const part = parts[index];
  if (!index || !part) return;
  const above = parts.slice(firstInReach(parts, index), index);
  const seam = [...above, part];
  const isChanged = seam.some(({ source, markdown }) => source !== markdown);
  return isChanged && mayInterfere(above, part) && !seam.some(({ edits }) => edits) ? seam : undefined;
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

/**
 * A blank line above a typed `2)` makes a list of it, which renumbers the steps below, however far down they
 * are. This is the part at `index` with all that such a list would take in, as typed, if it has later steps.
 */
function typedSteps(parts: readonly Part[], index: number): Part | undefined {
  const part = parts[index];
  if (!part || !STARTS_STEP.test(part.source) || !NEEDS_BLANK_LINE.test(part.source)) return;
  if (endsInBlankLine(parts[index - 1]?.source ?? '')) return;
  let [last, below] = [part.source, ''];
  for (let at = index + 1; at < parts.length; at++) {
    const source = parts[at]?.source;
    if (!source) continue;
    if (endsInBlankLine(last) && /^\S/.test(source) && !STARTS_STEP.test(source)) break;
    below += last = source;
  }
  const typed = part.source + below;
  return HAS_STEP.test(below) ? { ...part, source: typed, markdown: typed } : undefined;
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
