import { checkBlock } from '../check/block.js';
import { correctEntries, freeSeries, levelBetween, select, type Correction } from '../structure/correct.js';
import { findOutline, readOutline, writeOutline } from '../structure/index.js';
import type { Entry, Outline } from '../structure/outline.js';
import { firstMissing } from '../text/collections.js';
import { diff, mapPlace, type Edit } from '../text/edits.js';
import { readFence } from '../text/fences.js';
import { countBreaks, lineEnd, lineStart } from '../text/lines.js';
import { readMarker } from '../text/markers.js';
import type { Draft, Range } from '../text/types.js';
import { atOnce } from '../text/work.js';
import { asTyped } from './blocks.js';
import { changesWords, withTick } from './changes.js';
import { joinBlocks } from './join.js';
import { structureOptions } from './options.js';
import type { Block, FormatOptions, WordChange } from './types.js';

/** Some neighbouring blocks, by their indices, with what they show and what is to take its place. */
interface Stretch extends Range, Pick<Block, 'markdown' | 'kind'> {
  readonly shown: string;
}

/** The outline of a result, with the source that it was written from and the edits that lead back there. */
interface Shown extends Outline {
  readonly source: string;
  readonly edits: readonly Edit[];
  /** The device's own outline of the source. */
  readonly guesses: readonly Entry[];
}

/** The review shows a line's series and then corrects it, and the source stays. So neither text is read twice. */
let lastShown: Shown | undefined;

/**
 * The blocks after a correction of the line at `at` in their result. The result's outline is corrected and written
 * again, so it is the same whoever proposed them. Undefined if that changes nothing.
 */
export function correctBlocks(
  blocks: readonly Block[],
  at: number,
  correction: Correction,
  options: FormatOptions = {},
): Block[] | undefined {
  const pieces = joinBlocks(blocks);
  let end = 0;
  const index = pieces.findIndex((piece) => (end += piece.length) > at);
  if (takesOffer(blocks[index], correction)) {
    const taken = withTick(blocks, index, true);
    const upToIt = joinBlocks(taken).slice(0, index + 1);
    return correctBlocks(taken, upToIt.join('').trimEnd().length - 1, correction, options) ?? taken;
  }
  const text = pieces.join('');
  const source = blocks.map((block) => block.source).join('');
  const settings = structureOptions(options);
  const outline = shownOutline(text, source);
  const selected = select(outline, at, correction.scope);
  const entries = selected && correctEntries(selected, correction, { ...settings, typed: typedIn(outline) });
  if (!entries) return;
  // The marks in these words are settled: they are on show.
  const drafts = atOnce(writeOutline({ text, entries }, { ...settings, punctuation: false }));
  const stretches = changedStretches(pieces, drafts);
  if (!stretches.length) return;

  const next = [...blocks];
  for (const stretch of stretches.toReversed()) {
    const members = next.slice(stretch.from, stretch.to);
    const block = rewritten(members, stretch, source);
    next.splice(stretch.from, members.length, block);
    retie(next, members, block);
  }
  return next;
}

/**
 * The outline that a result shows. Lines that it leaves plain are peers if the device would have made them so in
 * the `source`, which does not change as the writer corrects the lines round them.
 */
export function shownOutline(text: string, source: string): Shown {
  const known = lastShown?.source === source ? lastShown : undefined;
  if (known?.text === text) return known;
  const { entries } = atOnce(readOutline(text));
  const guesses = known?.guesses ?? atOnce(findOutline(source, structureOptions({}))).entries;
  const [edits, free] = [diff(text, source), freeSeries(entries)];
  const renamed = new Map<number, number>();
  let next = 0;
  const withPeers = (entry: Entry): Entry => {
    if (entry.form !== 'text') return entry;
    const at = mapPlace(edits, entry.to - entry.words.length);
    // `> 2 eggs` is a comparison only if the writer typed the sign.
    if (entry.words.startsWith('> ') && source[at] !== '>')
      return { ...entry, form: 'quote', words: entry.words.slice(2) };
    while ((guesses[next + 1]?.from ?? Infinity) <= at) next++;
    const guess = guesses[next];
    if (!guess || guess.form === 'text') return entry;
    const series = renamed.get(guess.series) ?? free + renamed.size;
    renamed.set(guess.series, series);
    return { ...entry, series };
  };
  return (lastShown = { text, entries: entries.map(withPeers), source, edits, guesses });
}

/** The level for the headings of a range of `text`, if there are any round it. */
export function levelAround(text: string, { from, to }: Range, top: number): number | undefined {
  const { entries } = atOnce(readOutline(text));
  const [above, below] = [entries.filter((one) => one.to <= from), entries.filter((one) => one.from >= to)];
  const first = /\S.*/.exec(text.slice(from, to))?.[0].trim() ?? '';
  return [...above, ...below].some(({ level }) => level) ? levelBetween(above, first, below, top) : undefined;
}

/** A lone line that is on offer as a list is cut as the offer cuts it, whichever kind of list the writer asks for. */
function takesOffer(block: Block | undefined, { edit }: Correction): boolean {
  if (edit !== 'list' && edit !== 'steps' && edit !== 'tasks') return false;
  return !!block?.uncertain && !block.ticked && block.kind === 'list' && !countBreaks(block.source.trim());
}

/** Finds the whole lines of `source` that a range of `text` was written from, if they hold the same words. */
function typedIn({ text, source, edits }: Shown): (range: Range) => string | undefined {
  return ({ from, to }) => {
    const own = text.slice(from, to);
    const start = mapPlace(edits, from + Math.max(0, own.search(/\p{L}(?!\])/u)));
    const last = Math.max(start, mapPlace(edits, from + own.trimEnd().length, -1) - 1);
    const lines = source.slice(lineStart(source, start), lineEnd(source, last));
    return saysTheSame(own, lines) ? lines : undefined;
  };
}

/** Whether `after` has the words of `before` and no others, and lacks none of its signs but markers and separators. */
function saysTheSame(before: string, after: string): boolean {
  const [old = '', now = ''] = [before, after].map((text) =>
    text
      .replace(/^[ \t>]*(.*)/gm, (_, line: string) => (readFence(line) ? '' : withoutMarkers(line)))
      .normalize('NFKC')
      .replace(/[\s\\*`|<>,;:、–—-]/g, ''),
  );
  const letters = (text: string): string => text.replace(/\P{L}/gu, '');
  return letters(old) === letters(now) && firstMissing(Array.from(old), now) < 0;
}

function wordsIn(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, '');
}

function withoutMarkers(line: string): string {
  const length = readMarker(line)?.length;
  return length ? withoutMarkers(line.slice(length)) : line.replace(/^\d+\\[.)]/, '');
}

/** Cuts the result wherever a piece and a draft both end, and gives the stretches whose drafts change it. */
function changedStretches(pieces: readonly string[], drafts: readonly Draft[]): Stretch[] {
  const stretches: Stretch[] = [];
  const text = pieces.join('');
  let [from, start, end, taken, next] = [0, 0, 0, 0, 0];
  pieces.forEach((piece, index) => {
    end += piece.length;
    const isAtEnd = ({ to }: Draft): boolean => to <= end || !text.slice(end, to).trim();
    for (let draft = drafts[next]; draft && isAtEnd(draft); draft = drafts[++next]);
    if ((drafts[next]?.from ?? end) < end && text.slice(drafts[next]?.from, end).trim()) return;
    const [shown, own] = [text.slice(start, end), drafts.slice(taken, next)];
    const written = own.map(({ markdown }) => markdown).join('');
    // Blank lines that stand at the top of the next piece stay there.
    const lent = text.slice(end, own.at(-1)?.to);
    const markdown = lent && written.endsWith(lent) ? written.slice(0, -lent.length) : written;
    if (own[0] && markdown.trim() !== shown.trim())
      stretches.push({ from, to: index + 1, shown, markdown, kind: own[0].kind });
    [from, start, taken] = [index + 1, end, next];
  });
  return stretches;
}

/** One block in the place of several. What the writer has let through stays, and so does what is still on offer. */
function rewritten(members: readonly Block[], { shown, markdown, kind }: Stretch, text: string): Block {
  const [from = 0, to = 0] = [members[0]?.from, members.at(-1)?.to];
  const ticked = members.filter(isLetThrough);
  const reference = members.map((block) => (isLetThrough(block) ? block.markdown : block.source)).join('');
  const place = { line: 1 + countBreaks(text.slice(0, from)), midLine: from > 0 && text[from - 1] !== '\n' };
  // Markers, cuts and nesting are the writer's to choose, and a number that goes is noted. Anything
  // more is a fault, and holds the block back.
  const expected = saysTheSame(shown, markdown);
  const own = checkBlock(reference, markdown, place)
    .filter(({ before, after }) => !expected || wordsIn(before) !== wordsIn(after))
    .map((finding) => ({ ...finding, expected }));
  const isWhole = !expected || ticked.some((block) => !block.changes && changesWords(block));
  const changes = isWhole ? undefined : changesIn(markdown, reference, members);
  const kept = ticked.flatMap((block) =>
    isWhole && block.changes
      ? block.changes.flatMap((one) => (one.ticked ? one.finding : []))
      : block.findings,
  );
  const findings = [...kept, ...own];
  const made = { markdown, kind, findings, ticked: expected || !own.length, corrected: true };
  return { ...asTyped(text.slice(from, to), from), ...made, ...(changes?.length && { changes }) };
}

function isLetThrough({ ticked, findings }: Block): boolean {
  return ticked && findings.length > 0;
}

/** The members' changes to the words, at their places in the Markdown that has been written from `reference`. */
function changesIn(markdown: string, reference: string, members: readonly Block[]): WordChange[] {
  const edits = diff(reference, markdown);
  let end = 0;
  return members.flatMap((block) => {
    const start = end;
    end += (isLetThrough(block) ? block.markdown : block.source).length;
    return (isLetThrough(block) ? (block.changes ?? []) : []).flatMap((change) => {
      const words = change.ticked ? change.proposed : change.typed;
      // What is put in belongs to the word in front of it.
      const at = mapPlace(edits, start + change.at, words ? 1 : -1);
      return markdown.startsWith(words, at) ? { ...change, at } : [];
    });
  });
}

/** A move that is ticked stays one with the block that has taken in its end. One that is not can no longer be made. */
function retie(blocks: Block[], members: readonly Block[], made: Block): void {
  const groups = new Map(
    members.flatMap(({ group, ticked }) => (group === undefined ? [] : [[group, ticked]])),
  );
  const tied = [...groups.keys()].find((group) => groups.get(group));
  blocks.forEach((block, index) => {
    const isTicked = block === made || groups.get(block.group ?? NaN);
    if (isTicked) blocks[index] = { ...block, group: tied };
    else if (isTicked === false)
      blocks[index] = { ...block, markdown: block.source, findings: [], group: undefined };
  });
}
