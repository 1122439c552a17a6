// A paste's markup, as marks on the words of the memo and as entries of its outline.
import type { DOMPurify } from 'dompurify';
import type { Patch } from '../structure/index.js';
import { findChats } from '../text/chats.js';
import { lineEnd, lineStart, splitLines, withLf } from '../text/lines.js';
import { DEEPEST_NESTING, readMarker } from '../text/markers.js';
import { runsOf } from '../text/runs.js';
import type { Range } from '../text/types.js';
import { findVerbatim } from '../text/verbatim.js';
import { findPassages } from './align.js';
import { blockPatches, markPatches } from './patches.js';
import { parseMarkup } from './parse.js';
import { readLeaves } from './read.js';
import type { Passage } from './types.js';

/** A code editor holds these too, and they are not code. */
const PROSE = /^(?:markdown|plaintext|mdx)$/;

export interface Clipboard {
  readonly html: string;
  readonly text: string;
  /** The language of the file that it was copied from, where a code editor says so. */
  readonly language?: string | undefined;
  /** Whether the line that it was pasted into had words in front of it, and behind it. */
  readonly joins?: readonly [before: boolean, after: boolean];
}

/** Patches for what `range` of the memo still holds of a paste, in order. Nothing if its markup cannot be used. */
export function readPaste(
  memo: string,
  range: Range,
  clipboard: Clipboard,
  headingLevel: number,
  purifier: DOMPurify,
): Patch[] | undefined {
  const { html, text, language, joins: [before, after] = [] } = clipboard;
  if (PROSE.test(language ?? '')) return [];
  const markup = parseMarkup(html, purifier);
  const start = lineStart(memo, range.from);
  const now = memo.slice(start, lineEnd(memo, range.to));
  const found = markup && findPassages(readLeaves(markup), withLf(text), now);
  if (!found || found.some(({ path }) => path.length > DEEPEST_NESTING)) return;

  const shift = found.reduce((most, { level = headingLevel }) => Math.max(most, headingLevel - level), 0);
  const placed = found.map((passage) => ({
    ...passage,
    from: start + passage.from,
    to: start + passage.to,
    language: passage.language ?? language,
    level: passage.level && Math.min(6, passage.level + shift),
  }));
  const zones = findZones(memo, placed);
  const hasStructure = found.some((passage) => !isProse(passage));
  const isInTypedLine = (passage: Passage): boolean =>
    hasTypedMarker(passage) ||
    (!!before && passage.from === start) ||
    (!!after && passage.to === start + now.length);
  const typed = new Set(placed.filter(isInTypedLine).map(holderOf));
  const isBlock = (passage: Passage): boolean => {
    const { role, from, to, text } = passage;
    const own = zones.slice(from, to);
    if (own.includes('head') || typed.has(holderOf(passage))) return false;
    // Typed bullets, tabs and indents are structure that the markup knows nothing of.
    const isPlain = !text.split('\n').some((line) => /^\s\s|\t/.test(line) || readMarker(line.trim()));
    return (
      !isProse(passage) ||
      ((hasStructure || !!passage.marks[passage.lead]?.box) &&
        role === 'paragraph' &&
        isPlain &&
        !own.includes('said'))
    );
  };
  const passages = placed.filter(({ from, to }) => !zones.slice(from, to).includes('kept'));
  const patches = runsOf(passages, belongTogether).flatMap((block) => {
    const own = new Set(block.filter(isBlock));
    const rest = block.filter((passage) => !own.has(passage));
    return [
      ...blockPatches([...own], memo, zones[block[0].from] === 'said'),
      ...rest.flatMap((passage) => markPatches(passage, (at) => zones[at] === 'head')),
    ];
  });
  return patches.sort((one, other) => one.from - other.from);
}

function isProse({ role, path }: Passage): boolean {
  return !path.length && (role === 'paragraph' || role === 'typed');
}

/** The writer's own marker, or one of ours that was accepted, says what a line is. */
function hasTypedMarker({ text, marks }: Passage): boolean {
  const line = text.trim();
  return !!marks[text.search(/\S/)]?.isTyped && (line.startsWith('|') || readMarker(line) !== undefined);
}

/** What is settled as a whole: an item with its paragraphs, a quote or a table. */
function holderOf(passage: Passage): object {
  return passage.cell?.table ?? passage.path.at(-1) ?? passage;
}

/** Neighbours in one list, quote or table are one block. */
function belongTogether(above: Passage, below: Passage): boolean {
  const [one, other] = [above.path[0], below.path[0]];
  if (one && other) return one === other || (one.kind === 'item' && other.kind === 'item');
  return !!above.cell && above.cell.table === below.cell?.table;
}

/** A fence, maths or HTML is `kept` as it is. A chat is read by the `head` of each message, whatever its markup. */
type Zone = 'kept' | 'head' | 'said' | undefined;

/** The zone of each character of the memo. */
function findZones(memo: string, passages: readonly Passage[]): Zone[] {
  const zones = new Array<Zone>(memo.length).fill(undefined);
  for (const { from, to, fence } of findVerbatim(memo)) {
    // One that starts in a pasted block is only the page's words, unless someone typed it there as a fence.
    const home = passages.find((each) => each.from <= from && from < each.to);
    if (!home || (fence && isProse(home))) zones.fill('kept', from, to);
  }
  const lines = splitLines(memo);
  const settled = new Set(
    passages.flatMap(({ role, from, text }) =>
      role === 'code' || role === 'cell' ? splitLines(text).map((line) => from + line.from) : [],
    ),
  );
  const endOf = (index: number): number =>
    (lines[index]?.from ?? 0) + (lines[index]?.text.trimEnd().length ?? 0);
  const isOpen = (index: number): boolean =>
    !zones[lines[index]?.from ?? 0] && !settled.has(lines[index]?.from ?? 0);
  for (const { first, body, last, words } of findChats(lines, isOpen).flatMap(({ messages }) => messages)) {
    for (let at = lines[first]?.from ?? 0; at < endOf(last); at++)
      zones[at] ??= at < endOf(body - 1) - words.length ? 'head' : 'said';
  }
  return zones;
}
