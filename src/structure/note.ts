// Reads a text once: its lines, the blocks that stay as they are, and what its layout settles with no vote.
import { vocabularyOf } from '../languages/index.js';
import { findChats } from '../text/chats.js';
import { readFence } from '../text/fences.js';
import { findKept, type Kept } from '../text/kept.js';
import { indentOf, outdent, splitLines, wordsOn, type Line } from '../text/lines.js';
import { lastOf, runsOf } from '../text/runs.js';
import type { Work } from '../text/work.js';
import { proveMarkers } from './marks.js';
import { headRegions, tableRegions, type Region } from './regions/layouts.js';
import { labelScripts } from './regions/scripts.js';
import { findTables } from './regions/tables.js';
import { isBare, NO_VOTES, type Note, type Row } from './rows.js';
import { withDecorations } from './decorations.js';
import { withNextEntries } from './next-entries.js';
import type { Hints, Label } from './types.js';

function keptRegion(text: string, { from, to, kind }: Kept): Region {
  const typed = text.slice(from, to);
  const lines = kind === 'code' ? splitLines(typed).map((line) => line.text) : [];
  const [opening, closing] = [lines[0], lines.length > 1 ? lines.at(-1) : ''].map((line) =>
    readFence(line ?? ''),
  );
  const content =
    opening && closing && !opening.prefix.trim()
      ? {
          form: 'code' as const,
          words: outdent(lines).slice(1, -1).join('\n'),
          language: opening.info.trim(),
        }
      : { form: 'kept' as const, words: typed, kind };
  return { from, to, settled: [{ ...content, from, to, state: 'finished' }] };
}

/** For each line, the region that holds it. Of two that overlap, the one that was placed first stays. */
function place(regions: readonly Region[], lines: readonly Line[], placed: (Region | undefined)[]): void {
  let first = 0;
  for (const region of regions) {
    while ((lines[first + 1]?.from ?? Infinity) <= region.from) first++;
    let end = first + 1;
    while ((lines[end]?.from ?? Infinity) < region.to) end++;
    if (!placed.slice(first, end).some(Boolean)) placed.fill(region, first, end);
  }
}

/** Without `findsLayouts`, a chat, typed columns and a framed title are plain lines, as Markdown shows them. */
export function* readNote(text: string, { given = [], labels }: Hints = {}, findsLayouts = true): Work<Note> {
  const lines = splitLines(text);
  const vocabulary = vocabularyOf(text);
  const regions = new Array<Region | undefined>(lines.length).fill(undefined);
  const isOpenTo = (label: Label) => (i: number) =>
    findsLayouts && !regions[i] && (labels?.get(i + 1) ?? label) === label;
  place(
    // An empty header has no line of its own.
    runsOf(given, ({ from, to }) => from === to).map((settled) => ({
      from: settled[0].from,
      to: lastOf(settled).to,
      settled,
    })),
    lines,
    regions,
  );
  place(
    findKept(lines).map((kept) => keptRegion(text, kept)),
    lines,
    regions,
  );
  yield;
  const tables = findTables(lines, isOpenTo('table'), vocabulary);
  place(
    tables.flatMap((table) => tableRegions(lines, table)),
    lines,
    regions,
  );
  yield;
  const chats = findChats(lines, isOpenTo('chat'));
  const isSaid = lines.map(() => false);
  for (const { first, last } of chats) isSaid.fill(true, first, last + 1);
  place(
    chats.flatMap((chat) => headRegions(lines, chat)),
    lines,
    regions,
  );

  const rows: Row[] = [];
  let gap = 0;
  for (const [i, { text: raw, from, number: line }] of lines.entries()) {
    const [region, typed] = [regions[i], wordsOn(raw)];
    if (region && region === regions[i - 1]) continue;
    if (!typed && !region) {
      gap++;
      continue;
    }
    const [to, settled, label] = [region?.to ?? from + raw.length, region?.settled, labels?.get(line)];
    const indent = indentOf(raw);
    rows.push({
      from,
      to,
      line,
      raw,
      text: typed,
      words: typed,
      indent,
      gap,
      settled,
      label,
      isSaid: isSaid[i],
      votes: NO_VOTES,
    });
    gap = 0;
  }
  yield;
  yield* proveMarkers(rows, vocabulary);
  widenNarrowSteps(rows);
  if (findsLayouts) labelScripts(rows, vocabulary);
  const decorated = withDecorations(rows, findsLayouts);
  return { text, vocabulary, rows: findsLayouts ? withNextEntries(decorated, vocabulary) : decorated };
}

/** One column is a slip, unless several bare lines take it together under another. Then it is the writer's step. */
function widenNarrowSteps(rows: readonly Row[]): void {
  const runs = runsOf(rows, (above, row) => above.indent === row.indent && !row.gap);
  const steps = runs.filter(
    (run, i) => run[0].indent === 1 && !run[0].gap && runs[i - 1]?.[0].indent === 0 && run.every(isBare),
  );
  if (steps.some(({ length }) => length > 1)) for (const row of steps.flat()) row.indent = 2;
}
