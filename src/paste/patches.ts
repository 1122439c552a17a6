import type { Entry, Patch } from '../structure/index.js';
import { readFence, writeFence } from '../text/fences.js';
import { splitLines } from '../text/lines.js';
import { readMarker, stepOf } from '../text/markers.js';
import { lastOf, runsOf, type Run } from '../text/runs.js';
import type { Edit, Range } from '../text/types.js';
import { sliceWords, trimWords, writeInline } from './inline.js';
import { readRows } from './table.js';
import type { Container, Marks, Passage, Words } from './types.js';

/** Word's bullets are letters in a symbol font. */
const WORD_BULLET = /^[§oØüv\ue000-\uf8ff]\s+/;

type Place = Pick<Entry, 'series' | 'depth' | 'isApart' | 'isQuoted' | 'quotes'> & {
  /** The quote marks that the check is to take as typed. */
  readonly margin: string;
};
type Gained = Omit<Edit, 'line'>;
type Content = Pick<Entry, 'form' | 'words'> & Partial<Entry>;

/** Writes words as Markdown, and notes what they gain. */
class Gains {
  readonly edits: Gained[] = [];

  readonly add = (before: string, after: string): void => {
    this.edits.push({ kind: before ? 'changed' : 'added', before, after });
  };

  /** A heading and a header are bold already. */
  write(words: Words, isBold = false): string {
    return writeInline(words, this.add, isBold ? ['bold'] : []);
  }

  /** `typed` is the range as someone would have typed it, which the check compares with what is written. */
  patch({ from, to }: Range, typed: string, ...contents: (Place & Content)[]): Patch {
    const text = typed.replace(/^/gm, contents[0]?.margin ?? '');
    const entries = contents.map((content): Entry => ({
      from: 0,
      to: text.length,
      state: 'sure',
      isMarkdown: true,
      ...content,
    }));
    return { from, to, text, entries, edits: this.edits };
  }
}

function linesOf(passage: Passage): (Range & Words)[] {
  return splitLines(passage.text).flatMap(({ from, text }) => {
    const range = { from: passage.from + from, to: passage.from + from + text.length };
    return text.trim() ? [{ ...range, ...sliceWords(passage, from, from + text.length) }] : [];
  });
}

/** Without the checkbox that the line's marker shows. */
function withoutBox({ text, marks }: Words, box: Marks['box']): Words {
  return { text, marks: marks.map((each) => (each.box === box ? { ...each, box: undefined } : each)) };
}

/** For lines of which the markup says no more than their links and emphasis. A chat's heads have their own. */
export function markPatches(passage: Passage, isHead: (at: number) => boolean): Patch[] {
  if (passage.role === 'code' || passage.role === 'typed') return [];
  return linesOf(passage).flatMap((line) => {
    const gains = new Gains();
    const skipped = line.marks.findLastIndex((_, at) => isHead(line.from + at)) + 1;
    // A box that was accepted is the line's marker now.
    const { box, length = 0 } = readMarker(line.text.trimStart()) ?? {};
    const start = Math.max(skipped, box ? line.text.search(/\S/) + length : 0);
    const rest = sliceWords(line, start);
    const own = box ? withoutBox(rest, rest.marks[0]?.box) : rest;
    const isMarked = own.marks.some(
      ({ isTyped, ...marks }) => !isTyped && Object.values(marks).some(Boolean),
    );
    if (!isMarked) return [];
    const text = gains.write(own, passage.role !== 'paragraph' || !!passage.cell?.isHeader);
    return text === own.text ? [] : [gains.patch({ from: line.from + start, to: line.to }, text)];
  });
}

/** The passages of one list, quote or table, or one other passage. In a chat they go on from the line above. */
export function blockPatches(passages: readonly Passage[], memo: string, isSaid: boolean): Patch[] {
  const opened = new Set<Container>();
  const groups = runsOf(passages, (left, right) => !!left.cell && left.cell.table === right.cell?.table);
  // Only the markup shows that a quote has another in it.
  const isNested = passages.some(({ path }) => path.filter(({ kind }) => kind === 'quote').length > 1);
  const patches = groups.flatMap((group, index) => {
    const [{ path, role, from }] = group;
    const items = path.filter(({ kind }) => kind === 'item');
    const own = items.at(-1);
    const item = own && !opened.has(own) && role !== 'code' && role !== 'cell' ? own : undefined;
    const depth = items.filter((each) => opened.has(each)).length;
    if (item) opened.add(item);
    const quotes = path.length - items.length;
    const isQuoted = quotes > 0 && (!item || path[0]?.kind === 'quote');
    const series = item || quotes ? (passages[0]?.from ?? 0) : from;
    const place: Place = {
      series,
      depth,
      margin: isNested && isQuoted ? '> '.repeat(quotes) : '',
      isApart: index ? !item : !isSaid,
      ...(isQuoted && { isQuoted, quotes }),
    };
    if (role === 'cell') return tablePatches(group, memo, place);
    const lines = role === 'code' ? [codePatch(group[0], place)] : textPatches(group[0], item, place);
    const below = groups[index + 1]?.[0];
    const inside = { ...place, depth: depth + Number(!!item), isApart: false };
    return below && !below.cell
      ? [...lines, ...typedPatches(memo, { from: lastOf(group).to, to: below.from }, inside)]
      : lines;
  });
  // A list's numbers are one finding.
  const isLabel = ({ before, after }: Gained): boolean => !before && !after.includes(':');
  const labels = patches.flatMap(({ edits }) => edits.filter(isLabel).map(({ after }) => after));
  const all: Gained[] = labels.length ? [{ kind: 'added', before: '', after: labels.join(' ') }] : [];
  return patches.map((patch, index) => ({
    ...patch,
    edits: [...(index ? [] : all), ...patch.edits.filter((edit) => !isLabel(edit))],
  }));
}

function codePatch(passage: Passage, place: Place): Patch {
  const { text, language = '' } = passage;
  return new Gains().patch(passage, writeFence(text.split('\n'), language), {
    ...place,
    form: 'code',
    words: text,
    language,
  });
}

/** Plain lines that were typed into a list or a quote go on from the line above them. */
function typedPatches(memo: string, { from, to }: Range, place: Place): Patch[] {
  const lines = splitLines(memo.slice(from, to)).filter(({ text }) => text.trim());
  if (lines.some(({ text }) => readMarker(text.trim()) ?? readFence(text))) return [];
  return lines.map(({ text, from: at }) =>
    new Gains().patch({ from: from + at, to: from + at + text.length }, text, {
      ...place,
      form: 'text',
      words: text.trim(),
      isMarkdown: false,
    }),
  );
}

function textPatches(passage: Passage, item: Container | undefined, place: Place): Patch[] {
  const { level, text, marks } = passage;
  if (level && !item) {
    const gains = new Gains();
    const words = gains.write(trimWords({ text: text.replace(/[\n\t]/g, ' '), marks }), true);
    return [gains.patch(passage, words, { ...place, form: 'heading', level, words })];
  }
  return linesOf(passage).map((line, index, lines) => {
    if (item && !index) return itemPatch(line, passage.lead - (line.from - passage.from), item, place);
    const isApart = index ? line.from > (lines[index - 1]?.to ?? 0) + 1 : place.isApart;
    const own = { ...place, depth: place.depth + Number(!!item), isApart };
    if (line.marks[line.text.search(/\S/)]?.box)
      return itemPatch(line, 0, { kind: 'item' }, { ...own, series: 0, isApart: false });
    const gains = new Gains();
    const words = gains.write(trimWords(line));
    return gains.patch(line, words, { ...own, form: 'text', words });
  });
}

/** The marker that came with the text wins over the markup's. One that Markdown has no form for stays as words. */
function itemPatch(line: Range & Words, lead: number, { label = '' }: Container, place: Place): Patch {
  const gains = new Gains();
  const indent = line.text.search(/\S/);
  const front = line.marks[indent]?.isTyped ? '' : line.text.slice(indent, lead);
  const marker = front ? readMarker(`${front}x`) : undefined;
  const length =
    (marker?.type === 'bullet' || marker?.type === 'number'
      ? marker.length
      : WORD_BULLET.exec(front)?.[0].length) ?? 0;
  const isLabelled = /\w/.test(front.slice(length)) && /^\(?\w[\w.]*[.)]?\s+$/.test(front.slice(length));
  const gained = marker?.type === 'number' || isLabelled ? '' : label;
  const number =
    marker?.type === 'number' ? marker.value : stepOf(`${gained} `) ? parseInt(gained) : undefined;
  const rest = trimWords(
    sliceWords({ ...line, text: line.text.replace(/^(\s*\S+)\t/, '$1 ') }, indent + length),
  );
  const { box } = rest.marks.find(({ isTyped }) => !isTyped) ?? {};
  const isDone = marker?.box ? marker.box === '[x] ' : box?.isDone;
  const tick = isDone ? '[x]' : '[ ]';
  if (gained) gains.add('', gained);
  if (box && !marker?.box) gains.add('', tick);
  const spaced = (...parts: (string | false)[]): string => parts.filter(Boolean).join(' ');
  const words = spaced(number === undefined && gained, gains.write(withoutBox(rest, box)));
  const typed = spaced(number === undefined ? '-' : `${number}.`, isDone !== undefined && tick, words);
  const form = isDone !== undefined ? 'tasks' : number === undefined ? 'list' : 'steps';
  return gains.patch(line, '    '.repeat(place.depth) + typed, { ...place, form, words, number, isDone });
}

function tablePatches(cells: Run<Passage>, memo: string, place: Place): Patch[] {
  const { rows, header } = readRows(cells, memo);
  const width = rows.reduce((most, row) => Math.max(most, row.cells.length), 0);
  const table = { ...place, series: cells[0].from, form: 'table' } as const;
  return rows.map((row, index) => {
    const gains = new Gains();
    const own = row.cells.map((cell) => (cell ? gains.write(cell, header && !index) : ''));
    const words = Array.from({ length: width }, (_, column) => own[column] ?? '').join('\t');
    const entry = { ...table, isApart: !index && place.isApart, words, cells: own };
    const empty = index || header ? [] : [{ ...entry, to: 0, words: '', cells: [] }];
    return gains.patch(row, words, ...empty, entry);
  });
}
