import { checkBlock, isAboveList } from '../check/block.js';
import { countBreaks, endsInBlankLine, trailingSpace } from '../check/text.js';
import type { ContextDraft } from '../context/types.js';
import type { Block } from './types.js';

export type Choice = Pick<Block, 'source' | 'markdown' | 'ticked' | 'corrected'>;

/**
 * The text for each block's range under these ticks. An unticked block keeps its source exactly, so any blank
 * line that keeps two neighbours apart goes into a ticked one.
 */
export function joinBlocks(blocks: readonly Choice[]): string[] {
  const pieces = blocks.map((block) => (block.ticked ? block.markdown : block.source));
  const eol = blocks.some((block) => block.source.includes('\r\n')) ? '\r\n' : '\n';
  // The last piece with text, and what has been done from there on.
  let above = -1;
  let applied: number | undefined;
  let departs = false;
  blocks.forEach((block, index) => {
    const isChanged = block.markdown !== block.source;
    const isApplied = isChanged && block.ticked;
    const isDeparture = (isChanged && !block.ticked) || block.corrected === true;
    if (isApplied && block.corrected) pieces[index] = stepsApart(pieces, index);
    if (isApplied) applied ??= index;
    departs ||= isDeparture;
    const piece = pieces[index] ?? '';
    if (!piece.trim()) return;
    // Neighbours that are both as typed, or both as proposed, already stand as they should.
    if (above >= 0 && applied !== undefined && departs) {
      const gap = trailingSpace(pieces.slice(above, index).join('')) + piece.slice(0, piece.search(/\S/));
      const missing = eol.repeat(Math.max(0, 2 - countBreaks(gap)));
      pieces[applied] = applied === index ? missing + piece : (pieces[applied] ?? '') + missing;
    }
    above = index;
    applied = isApplied ? index : undefined;
    departs = isDeparture;
  });
  return pieces;
}

const FIRST_STEP = /^\s*\d+([.)])\s/;
const STEPS = /^ {0,2}\d+([.)])\s/gm;

/**
 * Numbered lists run together even across a blank line, and the second counts on from the first. Only another
 * delimiter starts a new one, so the steps at `index` take `)` where a neighbour has `.`.
 */
function stepsApart(pieces: readonly string[], index: number): string {
  const piece = pieces[index] ?? '';
  if (!FIRST_STEP.test(piece)) return piece;
  const above = pieces.findLast((other, at) => at < index && other.trim()) ?? '';
  const below = pieces.find((other, at) => at > index && other.trim()) ?? '';
  const delimiters = [[...above.matchAll(STEPS)].at(-1)?.[1], FIRST_STEP.exec(below)?.[1]];
  return delimiters.includes('.') && delimiters[1] !== ')' ? piece.replace(/^(\d+)\.(?=\s)/gm, '$1)') : piece;
}

type Part = ContextDraft & { source: string };

/** Past this budget, doubtful neighbours are made one without a trial. */
const FREE_TRIALS = 50;
const CHARACTERS_PER_TRIAL = 500;

/**
 * Makes one part of neighbours that are safe alone but not in every mix of ticks. Two lists, say, run together
 * even across a blank line, so a `5.` under an unticked `1.` would show as 2.
 */
export function mergeEntangled(text: string, drafts: readonly ContextDraft[]): ContextDraft[] {
  const parts = drafts.map((draft) => ({ ...draft, source: text.slice(draft.from, draft.to) }));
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
    !checkBlock(source, markdown, { line: 2, aboveList }).length;
  const free = parts.filter(
    ({ source, markdown }, index) =>
      source !== markdown && passes(source, markdown, isAboveList(parts, index)),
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
      }),
      first,
    ),
  ];
}

/** Only a start like this can depend on what stands above it. */
const MAY_LEAN = /^[\s\d<[]/;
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
  if (!index || !part || !(MAY_LEAN.test(part.source) || MAY_LEAN.test(part.markdown))) return;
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
