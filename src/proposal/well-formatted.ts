import { mayHoldContext } from '../context/signs.js';
import { formatStructure } from '../structure/index.js';
import { findVerbatim } from '../text/verbatim.js';
import { MAX_MEMO } from './errors.js';
import { structureOptions, validate } from './options.js';
import type { FormatOptions } from './types.js';

const SHORTEST = 50;
const FEWEST_MARKERS = 2;

/** A line's marker, a table's rule, or inline syntax. */
const MARKER =
  /^[ \t]{0,40}(?:#{1,6}|[-*+>]|\d{1,9}[.)])[ \t]+\S|^[ |:]{0,9}(?:-{3}|={3})|^\|[ :]?-|\*\*[^\s*][^*\n]{0,200}\*\*|`[^`\n]{1,200}`|\[[^[\]\n]{1,200}\]\([^\s()]{1,2000}\)/gm;

/**
 * Whether a text is Markdown already, so that asking a formatter would be a waste: it has Markdown's markers,
 * and the on-device formatter would leave it as it is.
 */
export function isWellFormatted(text: string, options: FormatOptions = {}): boolean {
  validate(text, options);
  if (text.length < SHORTEST || text.length > MAX_MEMO) return false;
  if (countMarkers(text) < FEWEST_MARKERS || mayHoldContext(text)) return false;
  return formatStructure(text, structureOptions(options)).every(
    ({ from, to, markdown }) => markdown === text.slice(from, to),
  );
}

/** A fence is one marker, whatever it holds. */
function countMarkers(text: string): number {
  const fences = findVerbatim(text).filter(({ fence }) => fence);
  const prose = [...fences, undefined].map((fence, index) => text.slice(fences[index - 1]?.to, fence?.from));
  return fences.length + (prose.join('').match(MARKER)?.length ?? 0);
}
