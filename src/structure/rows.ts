import type { Line } from './lines.js';
import type { Marker } from './markers.js';
import type { BlockKind } from './types.js';

/** `kept` is Markdown that is not ours to touch, such as a fence. */
export type Role =
  'kept' | 'heading' | 'paragraph' | 'item' | 'quote' | 'chat' | 'table' | 'code' | 'divider';

/** A line, or several joined, with what has been decided about it. Every stage takes rows and gives rows. */
export interface Row {
  readonly first: Line;
  readonly last: Line;
  /** The words, without the marker. */
  readonly text: string;
  readonly marker: Marker | undefined;
  /** Undefined while the row is open. */
  readonly role: Role | undefined;
  /** The block that the row opens, where its role does not tell. */
  readonly kind: BlockKind | undefined;
  /** The cells of a table row, or the text before, in and after a name or key that is set in bold. */
  readonly parts: readonly string[] | undefined;
  /** How likely the least sure decision about the row is to be right, from 0 to 1. */
  readonly confidence: number;
}

/** The row with some decisions changed. Spelled out, since rows of one shape are much faster than a spread. */
export function revise(row: Row, changes: Partial<Row>): Row {
  return {
    first: changes.first ?? row.first,
    last: changes.last ?? row.last,
    text: changes.text ?? row.text,
    marker: changes.marker ?? row.marker,
    role: changes.role ?? row.role,
    kind: changes.kind ?? row.kind,
    parts: changes.parts ?? row.parts,
    confidence: Math.min(changes.confidence ?? 1, row.confidence),
  };
}

export function openRow(line: Line): Row {
  return {
    first: line,
    last: line,
    text: line.text,
    marker: undefined,
    role: undefined,
    kind: undefined,
    parts: undefined,
    confidence: 1,
  };
}

/** Neither decided nor marked. */
export function isPlain(row: Row): boolean {
  return !row.role && !row.marker;
}

/** Nothing but `#tags`. */
export function isTagLine({ text }: Row): boolean {
  return text.startsWith('#') && /^#[^\s#]+(?:\s+#[^\s#]+)*$/.test(text);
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
    for (const row of (run.length > 1 && rule(run, revised.at(-1))) || run) revised.push(row);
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
