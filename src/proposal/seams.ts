import type { Part } from './parts.js';
import { endsInBlankLine } from './text.js';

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
export function doubtfulSeam(parts: readonly Part[], index: number): Part[] | undefined {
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
