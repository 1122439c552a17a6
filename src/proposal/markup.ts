// Proposes the Markdown that came from a paste's markup, and formats the rest of the memo round it.
import { formatPieces, type Piece } from '../context/pieces.js';
import { countBreaks, endsInBlankLine, splitLines } from '../text/lines.js';
import type { BlockKind, Carried, EditedDraft, Edit, Marked, Range } from '../text/types.js';
import { inSlices, type Work } from '../text/work.js';
import { toBlocks, toProposal } from './blocks.js';
import { MAX_MEMO } from './limits.js';
import { structureOptions } from './options.js';
import type { Block, FormatOptions, Proposal } from './types.js';

/**
 * `formatMemo`, handed in by the caller that fetched this file. If it were imported, Vite would cut the code
 * of the first focus into more files, and list each of them in the script that loads with the page.
 */
export type Format = (text: string, options: FormatOptions) => Promise<Proposal>;

type Numbered = Marked & { readonly line: number };

/**
 * `marked` is in order. A host's formatter is asked as ever, with the plain text, unless that holds nothing
 * else. Its answer counts for the blocks that the markup says nothing of.
 */
export async function formatMarked(
  text: string,
  marked: readonly Marked[],
  options: FormatOptions,
  format: Format,
): Promise<Proposal> {
  if (!marked.length || text.length > MAX_MEMO) return format(text, options);
  const hasMore = gaps(text, marked).some(({ from, to }) => text.slice(from, to).trim());
  const formatter = hasMore ? options.formatter : undefined;
  const ordinary = await format(text, { ...options, formatter });

  // Files are code whatever their markup, and a chat is read by its names and times.
  const files = ordinary.blocks.filter(
    (block) => ordinary.context && block.findings.some(({ expected }) => expected),
  );
  const chats = ordinary.blocks.filter(
    ({ kind, source, ticked }) => kind === 'quote' && ticked && !/^\s*>/.test(source),
  );
  const used = marked.filter((each) => !touches(files, each) && (!!each.kind || !touches(chats, each)));
  if (!used.length) return ordinary;

  const drafts = await inSlices(markedDrafts(text, withLines(text, used), options), options.signal);
  const own = await inSlices(toBlocks(text, drafts), options.signal);
  const usesOrdinary = ordinary.source === 'formatter' || files.length > 0;
  const blocks = usesOrdinary
    ? mix(ordinary.blocks, own, (range) => touches(files, range) || !touches(used, range))
    : own;
  const { error, context } = ordinary;
  return {
    ...toProposal(usesOrdinary ? ordinary.source : 'device', blocks),
    ...(error && { error }),
    ...(context && { context }),
  };
}

function touches(ranges: readonly Range[], { from, to }: Range): boolean {
  return ranges.some((range) => range.from < to && from < range.to);
}

function gaps(text: string, ranges: readonly Range[]): Range[] {
  return [...ranges, undefined].map((next, index) => ({
    from: ranges[index - 1]?.to ?? 0,
    to: next?.from ?? text.length,
  }));
}

function withLines(text: string, marked: readonly Marked[]): Numbered[] {
  let line = 1;
  return marked.map((each, index) => {
    line += countBreaks(text.slice(marked[index - 1]?.from ?? 0, each.from));
    return { ...each, line };
  });
}

/** Puts the inline marks into the text, formats that with the blocks in place, and maps the result back. */
function* markedDrafts(
  text: string,
  marked: readonly Numbered[],
  options: FormatOptions,
): Work<EditedDraft[]> {
  const pieces: Piece[] = [];
  /** The marks, by where they stand once the inline ones are in. `end` is where each ends in the memo. */
  const placed: (Range & { mark: Numbered; end: number })[] = [];
  let inlined = '';
  let prose = 0;
  let read = 0;
  for (const mark of marked) {
    inlined += text.slice(read, mark.from);
    const from = inlined.length;
    read = mark.kind ? blockEnd(text, mark.to) : mark.to;
    inlined += mark.kind ? text.slice(mark.from, read) : mark.markdown;
    const to = inlined.length;
    placed.push({ from, to, mark, end: read });
    if (!mark.kind) continue;
    const above = from > prose ? inlined.slice(prose, from) : '';
    const apart = above.trim() && !endsInBlankLine(above) ? '\n' : '';
    const markdown = mark.markdown + (read < text.length ? '\n\n' : text.slice(mark.to).replace(/\s+/, '\n'));
    pieces.push(
      { from: prose, to: from, text: above + apart },
      { from, to, text: markdown, draft: { from, to, markdown, kind: mark.kind, uncertain: false } },
    );
    prose = to;
  }
  inlined += text.slice(read);
  pieces.push({ from: prose, to: inlined.length, text: inlined.slice(prose) });

  const drafts: EditedDraft[] = [];
  let held: EditedDraft | undefined;
  let next = 0;
  let growth = 0;
  for (const part of (yield* formatPieces(pieces, structureOptions(options))).flat()) {
    const draft: EditedDraft = held
      ? {
          ...held,
          to: part.to,
          markdown: held.markdown + part.markdown,
          uncertain: held.uncertain || part.uncertain,
        }
      : part;
    let stop = next;
    while ((placed[stop]?.from ?? Infinity) < draft.to) stop++;
    const inside = placed.slice(next, stop);
    const last = inside.at(-1);
    // A place inside the marked words has none in the memo, so no block may end there.
    held = last && last.to > draft.to ? draft : undefined;
    if (held) continue;
    const from = draft.from - growth;
    if (last) growth = last.to - last.end;
    const marks = inside.map(({ mark }) => mark);
    const checked = last ? withMarks(draft, inlined.slice(draft.from, draft.to), marks, text, from) : draft;
    drafts.push({ ...checked, from, to: draft.to - growth });
    next = stop;
  }
  return drafts;
}

/** A block takes the blank lines below it. */
function blockEnd(text: string, to: number): number {
  const blanks = /(?:[^\S\n]*(?:\n|$))*/y;
  blanks.lastIndex = to;
  return to + (blanks.exec(text)?.[0].length ?? 0);
}

/**
 * The gains are expected, and all else is checked: each mark's bare Markdown against the pasted words, and what
 * the formatter made of inline marks against the text that it was given.
 */
function withMarks(
  draft: EditedDraft,
  given: string,
  marks: readonly Numbered[],
  text: string,
  from: number,
): EditedDraft {
  // The marks are sure, and must not be held back with a close call.
  const markdown = draft.uncertain ? given : draft.markdown;
  const steps = marks.map((mark) => ({
    source: mark.unbroken ?? text.slice(mark.from, mark.to),
    markdown: mark.bare,
    line: mark.line,
  }));
  const [first] = marks;
  if (first && !first.kind)
    steps.push({ source: given, markdown, line: first.line - countBreaks(text.slice(from, first.from)) });
  const edits = marks.flatMap((mark) =>
    mark.gains.map((gain): Edit => ({
      ...gain,
      kind: gain.before ? 'changed' : 'added',
      line: mark.line + gain.line,
    })),
  );
  const kind = draft.uncertain ? 'paragraph' : draft.kind;
  return { ...draft, markdown, kind, uncertain: false, edits, carried: carry(steps, kind) };
}

function carry(
  steps: readonly { source: string; markdown: string; line: number }[],
  kind: BlockKind,
): Carried {
  let text = '';
  const lines: number[] = [];
  const drafts = steps.map(({ source, markdown, line }) => {
    const from = text.length;
    const own = `${source.trimEnd()}\n\n`;
    text += own;
    for (const { number } of splitLines(own)) lines.push(line + number - 1);
    return { from, to: text.length, markdown: `${markdown.trimEnd()}\n\n`, kind, uncertain: false };
  });
  return { text, drafts, lines };
}

/** Blocks from either of two proposals for one text. It can change over only where both end a block alike. */
function mix(
  ordinary: readonly Block[],
  own: readonly Block[],
  wantsOrdinary: (range: Range) => boolean,
): Block[] {
  const ownEnds = new Map(own.map((block, index) => [block.to, index]));
  // Both ends of a move must come from one proposal.
  const moveEnds = new Map(ordinary.map(({ group }, index) => [group, index]));
  const stretches: (readonly Block[])[] = [];
  let [first, ownFirst, reach] = [0, 0, 0];
  ordinary.forEach(({ to, markdown, group }, index) => {
    if (group !== undefined) reach = Math.max(reach, moveEnds.get(group) ?? 0);
    const ownLast = ownEnds.get(to) ?? -1;
    const endsAlike =
      ownLast >= ownFirst && endsInBlankLine(markdown) === endsInBlankLine(own[ownLast]?.markdown ?? '');
    if (index < ordinary.length - 1 && (!endsAlike || index < reach || ordinary[index + 1]?.to === to))
      return;
    const range = { from: ordinary[first]?.from ?? 0, to };
    stretches.push(
      wantsOrdinary(range) ? ordinary.slice(first, index + 1) : own.slice(ownFirst, ownLast + 1),
    );
    [first, ownFirst] = [index + 1, ownLast + 1];
  });
  return stretches.flat();
}
