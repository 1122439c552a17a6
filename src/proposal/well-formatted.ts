import { mayHoldContext } from '../context/signs.js';
import { draftStructure } from '../structure/index.js';
import { hasInlineMarkdown, isLinkLine, isTagLine } from '../text/inline.js';
import { findKept } from '../text/kept.js';
import { indentOf, splitLines } from '../text/lines.js';
import { readMarker, startsMarkdownItem } from '../text/markers.js';
import { endsInColon, endsSentence } from '../text/sentences.js';
import type { Draft } from '../text/types.js';
import { outside, outsideFences } from '../text/verbatim.js';
import { atOnce, type Work } from '../text/work.js';
import { isTooLarge } from './limits.js';
import { structureOptions, validate } from './options.js';
import type { FormatOptions } from './types.js';

const SHORTEST = 50;
const FEWEST_MARKERS = 2;
const LONGEST_HEADING = 90;

/** By hashes, an underline or bold. The formatter may see a heading in a bare line, and still leave it. */
const MARKED_HEADING = /^\s*(?:#|\*\*)|^ *[-=]+\s*$/m;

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
  // A fence or a table is one marker, whatever it holds.
  const kept = findKept(splitLines(text)).filter(({ kind }) => kind === 'code' || kind === 'table');
  const marked = splitLines(outside(text, kept)).filter((line) => hasMarkdown(line.text.trim()));
  if (kept.length + marked.length < FEWEST_MARKERS || mayHoldContext(text)) return false;
  return (yield* draftStructure(text, structureOptions(options))).every(
    (draft) => draft.markdown === text.slice(draft.from, draft.to) && !leavesDoubt(draft),
  );
}

function hasMarkdown(line: string): boolean {
  return readMarker(line)?.form === 'markdown' || hasInlineMarkdown(line) || /^={3}/.test(line);
}

/** One space in front nests nothing, though its writer may think so. */
function isItem(line: string): boolean {
  return startsMarkdownItem(line) && indentOf(line) !== 1;
}

function standsAlone(line: string): boolean {
  return [endsSentence, endsInColon, isLinkLine, isTagLine].some((holds) => holds(line));
}

/** A line with no marker may be a heading, an item or code, unless it is prose that stands alone. */
function leavesDoubt({ kind, markdown }: Draft): boolean {
  // Some write `#` for a bullet, and indent what is not code.
  if (kind === 'heading') return markdown.trim().length > LONGEST_HEADING || !MARKED_HEADING.test(markdown);
  if (kind === 'code') return outsideFences(markdown).trim() !== '';
  if (kind !== 'paragraph' && kind !== 'list') return false;
  const bare = splitLines(outsideFences(markdown)).filter(({ text }) => text.trim() && !isItem(text));
  return bare.some(
    ({ text, number }, index) => bare[index - 1]?.number === number - 1 || !standsAlone(text.trim()),
  );
}
