// Reads a text once: its lines, the blocks that stay as they are, and what its layout settles with no vote.
import { vocabularyOf } from '../languages/index.js';
import { findChats, type Chat } from '../text/chats.js';
import { looksLikeCode } from '../text/commands.js';
import { readFence } from '../text/fences.js';
import { findKept, type Kept } from '../text/kept.js';
import { indentOf, isBlank, outdent, splitLines, wordsOn, type Line } from '../text/lines.js';
import type { Range } from '../text/types.js';
import type { Work } from '../text/work.js';
import { proveMarkers } from './marks.js';
import { findTables, type Table } from './regions/tables.js';
import { NO_VOTES, type Content, type Note, type Row } from './rows.js';
import { withDecorations } from './decorations.js';
import type { Hints, Label } from './types.js';

/** Whole lines that become one row. */
interface Region extends Range {
  readonly settled: readonly Content[];
}

function rangeOf(lines: readonly Line[], first: number, last: number): Range {
  const end = lines[last] as Line;
  return { from: (lines[first] as Line).from, to: end.from + end.text.length };
}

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

function tableRegions(lines: readonly Line[], { first, last, rows, header, titles }: Table): Region[] {
  const headings = titles.map((title, i): Region => {
    const range = rangeOf(lines, title.first, (titles[i + 1]?.first ?? first) - 1);
    return { ...range, settled: [{ ...range, form: i ? 'text' : 'heading', words: title.cells.join(' ') }] };
  });
  const whole = rangeOf(lines, first, last);
  const body = rows.map(({ cells, ...row }, i): Content => {
    const range = rangeOf(lines, i ? row.first : first, (rows[i + 1]?.first ?? last + 1) - 1);
    return { ...range, form: 'table', words: cells.join('\t'), cells };
  });
  const noHeader: Content = { from: whole.from, to: whole.from, form: 'table', words: '', cells: [] };
  return [...headings, { ...whole, settled: header ? body : [noHeader, ...body] }];
}

/** The head of each message. What is said below it stays open, since it may hold code. */
function headRegions(lines: readonly Line[], { messages }: Chat): Region[] {
  return messages.map(({ first, body, last, before, name, time, words }): Region => {
    // A name and a time on their own take the first line of the message.
    const said = lines.slice(body, words ? body : last + 1).find((line) => !isBlank(line.text));
    const below = wordsOn(said?.text ?? '');
    const taken = looksLikeCode(below) || readFence(below) || below.startsWith('#') ? '' : below;
    const range = rangeOf(lines, first, (taken && said ? said.number : body) - 1);
    const nameAt = before ? before.length + 1 : 0;
    const head: Content = {
      ...range,
      form: 'quote',
      words: [before, name, time, words, taken].filter(Boolean).join(' '),
      marks: [{ from: nameAt, to: nameAt + name.length, style: 'bold' }],
      isApart: false,
    };
    return { ...range, settled: [head] };
  });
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
    given.map((entry) => ({ from: entry.from, to: entry.to, settled: [entry] })),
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
    yield;
  }
  yield* proveMarkers(rows, vocabulary);
  return { text, vocabulary, rows: withDecorations(rows, findsLayouts) };
}
