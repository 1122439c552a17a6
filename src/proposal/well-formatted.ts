import { mayHoldContext } from '../context/signs.js';
import { draftStructure } from '../structure/index.js';
import { splitLines } from '../text/lines.js';
import type { Draft } from '../text/types.js';
import { findFences, outsideFences } from '../text/verbatim.js';
import { atOnce, type Work } from '../text/work.js';
import { isTooLarge } from './limits.js';
import { structureOptions, validate } from './options.js';
import type { FormatOptions } from './types.js';

const SHORTEST = 50;
const FEWEST_MARKERS = 2;
const LONGEST_HEADING = 90;

/** A line's marker, a table's rule, or inline syntax. */
const MARKER =
  /^[ \t]{0,40}(?:#{1,6}|[-*+>]|\d{1,9}[.)])[ \t]+\S|^[ |:]{0,9}(?:-{3}|={3})|^\|[ :]?-|\*\*[^\s*][^*\n]{0,200}\*\*|`[^`\n]{1,200}`|\[[^[\]\n]{1,200}\]\([^\s()]{1,2000}\)/gm;

/** By hashes, an underline or bold. The formatter may see a heading in a bare line, and still leave it. */
const MARKED_HEADING = /^\s*(?:#|\*\*)|^ *[-=]+\s*$/m;

/** One space in front nests nothing, though its writer may think so. */
const ITEM = /^(?:\t\s*|\s{2,})?(?:[-*+]|\d{1,9}[.)])\s/;

/** It ends as a sentence does, or is a link, an image or a line of tags. */
const PROSE = /[.!?:。！？：…][)"'”’）*_]{0,3}$|^!?\[.*\)$|^https?:\S+$|^#[^\s#]/;

/**
 * Whether a text is Markdown already, so that asking a formatter would be a waste: it has Markdown's markers,
 * the on-device formatter would leave it as it is, and no line is left in which a model might see more.
 */
export function isWellFormatted(text: string, options: FormatOptions = {}): boolean {
  validate(text, options);
  return atOnce(needsNoFormatter(text, options));
}

export function* needsNoFormatter(text: string, options: FormatOptions): Work<boolean> {
  if (text.length < SHORTEST || isTooLarge(text)) return false;
  // A fence is one marker, whatever it holds.
  const markers = findFences(text).length + (outsideFences(text).match(MARKER)?.length ?? 0);
  if (markers < FEWEST_MARKERS || mayHoldContext(text)) return false;
  return (yield* draftStructure(text, structureOptions(options))).every(
    (draft) => draft.markdown === text.slice(draft.from, draft.to) && !leavesDoubt(draft),
  );
}

/** A line with no marker may be a heading, an item or code, unless it is prose that stands alone. */
function leavesDoubt({ kind, markdown }: Draft): boolean {
  // Some write `#` for a bullet, and indent what is not code.
  if (kind === 'heading') return markdown.trim().length > LONGEST_HEADING || !MARKED_HEADING.test(markdown);
  if (kind === 'code') return outsideFences(markdown).trim() !== '';
  if (kind !== 'paragraph' && kind !== 'list') return false;
  const bare = splitLines(outsideFences(markdown)).filter(({ text }) => text.trim() && !ITEM.test(text));
  return bare.some(
    ({ text, number }, index) => bare[index - 1]?.number === number - 1 || !PROSE.test(text.trim()),
  );
}
