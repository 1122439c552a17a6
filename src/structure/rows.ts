import { indentOf, wordsOn, type Line } from '../text/lines.js';
import { readMarker, type Marker } from '../text/markers.js';
import type { BlockKind, Range } from '../text/types.js';

/** A line that is not blank, or a piece that was cut from one. The range leaves out the line ending. */
export interface Segment extends Range {
  /** The line's number, from 1. */
  readonly id: number;
  /** The original characters. */
  readonly raw: string;
  /** Trimmed, with no-break spaces as plain ones. */
  readonly text: string;
  /** In columns. */
  readonly indent: number;
  /** How many blank lines stand above it. */
  readonly gap: number;
}

/** `kept` is Markdown that is not ours to touch, such as a fence. */
export type Role =
  'kept' | 'heading' | 'paragraph' | 'item' | 'quote' | 'chat' | 'table' | 'code' | 'divider';

/** Emphasis for a range of a row's `text`. */
export interface Mark extends Range {
  readonly style: 'bold' | 'code';
}

/**
 * The characters from the start of `first` to the end of `last`, with what has been decided about them. Every
 * stage takes rows and gives rows.
 */
export interface Row {
  readonly first: Segment;
  readonly last: Segment;
  /** The words, without the marker. */
  readonly text: string;
  readonly marker?: Marker;
  /** Undefined while the row is open. */
  readonly role?: Role;
  /** What a kept row holds. */
  readonly kind?: BlockKind;
  /** Of a table's row. */
  readonly cells?: readonly string[];
  /** In order, and apart from each other. */
  readonly marks?: readonly Mark[];
  /** Straight under an item it belongs to that item, though it is not indented. */
  readonly hangs?: boolean;
  /** The likeliest reading of it was a close call, and was not taken. */
  readonly isUnsure?: boolean;
  /** It is rewritten even in a Markdown note: a model called it more than a paragraph, or a rule mended it. */
  readonly isCertain?: boolean;
  /** How likely the least sure decision about the row is to be right, from 0 to 1. */
  readonly confidence: number;
}

export function segmentsOf(lines: readonly Line[]): Segment[] {
  const segments: Segment[] = [];
  for (const { text: raw, from, number: id } of lines) {
    const text = wordsOn(raw);
    const gap = id - 1 - (segments.at(-1)?.id ?? 0);
    if (text) segments.push({ id, from, to: from + raw.length, raw, text, indent: indentOf(raw), gap });
  }
  return segments;
}

export function openRow(segment: Segment): Row {
  return { first: segment, last: segment, text: segment.text, confidence: 1 };
}

/** The original characters from the start of one row to the end of another. */
export function sourceOf(text: string, from: Row, to: Row = from): string {
  return text.slice(from.first.from, to.last.to);
}

/** Whether a cut parts the two rows, and no line ending. */
export function sharesLine(above: Row | undefined, below: Row | undefined): boolean {
  return above !== undefined && above.last.id === below?.first.id;
}

/** A heading, a fence or a table in Markdown, which nobody types by chance. */
export function isAnchorRow({ role, kind, marker }: Row): boolean {
  if (kind === 'code' || kind === 'table') return true;
  return role !== 'code' && marker?.type === 'heading' && marker.form === 'markdown';
}

/** Neither decided nor marked. */
export function isPlain(row: Row): boolean {
  return !row.role && !row.marker;
}

/** Nothing but `#tags` and `@mentions`. */
export function isTagLine({ text }: Row): boolean {
  return /^[#@][^\s#@(]+(?:\s+[#@][^\s#@(]+)*$/.test(text);
}

function isQuotedText({ marker, text }: Row): boolean {
  return marker?.type === 'quote' && /^[^\s>#`|]/.test(text) && !readMarker(text);
}

/** Whether the row could be the rest of the one above it. */
export function mayJoin(above: Row | undefined, row: Row): above is Row {
  if (!above || above.role || row.role || row.first.gap) return false;
  if (row.marker) return isQuotedText(above) && isQuotedText(row);
  if (isTagLine(row) || opensParagraph(above, row)) return false;
  return !above.marker || isListMarker(above.marker);
}

/** Whether the row has the next number or letter after that of `above`, in the same style. */
export function countsOn({ marker: before }: Row, { marker }: Row): boolean {
  return (
    isListMarker(marker) && marker?.style === before?.style && marker?.value === (before?.value ?? NaN) + 1
  );
}

export function isListMarker(marker: Marker | undefined): boolean {
  return marker?.type === 'bullet' || marker?.type === 'number' || marker?.type === 'letter';
}

/** Print opens a paragraph with an indent, and has no blank line before it. */
export function opensParagraph(above: Row | undefined, { first, marker }: Row): boolean {
  if (marker) return false;
  if (first.raw.startsWith('\u3000\u3000')) return true;
  return (
    above !== undefined &&
    !above.marker &&
    !above.last.indent &&
    first.indent > 1 &&
    above.text.length > 30 &&
    above.text.endsWith('.')
  );
}

/** Cuts a list into runs, starting a new one wherever `continues` is false. */
export function runsOf<Item>(
  items: readonly Item[],
  continues: (above: Item, item: Item) => boolean,
): Item[][] {
  const runs: Item[][] = [];
  let run: Item[] = [];
  let above: Item | undefined;
  for (const item of items) {
    if (above === undefined || !continues(above, item)) runs.push((run = []));
    run.push(item);
    above = item;
  }
  return runs;
}

/** Lets `rule` replace each run of two or more rows that pass `test` and have no blank line between them. */
export function reviseRuns(
  rows: readonly Row[],
  test: (row: Row) => boolean,
  rule: (run: Row[], above: Row | undefined) => Row[] | undefined,
): Row[] {
  const revised: Row[] = [];
  let run: Row[] = [];
  const close = (): void => {
    const replacement = run.length > 1 ? rule(run, revised.at(-1)) : undefined;
    for (const row of replacement ?? run) revised.push(row);
    run = [];
  };
  for (const row of rows) {
    const passes = test(row);
    if (run.length && (row.first.gap || !passes)) close();
    (passes ? run : revised).push(row);
  }
  close();
  return revised;
}
