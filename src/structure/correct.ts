import { lineEndingOf, splitLines, withLineEnding } from '../text/lines.js';
import { atOnce } from '../text/work.js';
import { groupRows } from './blocks.js';
import { cutRows } from './cuts/index.js';
import { joinRows } from './joins.js';
import { withChoice } from './labels.js';
import { readRows } from './read-rows.js';
import { guessRows } from './model/index.js';
import { relabel } from './relabel.js';
import { renderBlock } from './render/index.js';
import { isListMarker, mayJoin, openRow, segmentsOf, type Row } from './rows.js';
import { findDecoratedHeadings } from './rules/decorated-heading.js';
import { markFields } from './rules/fields.js';
import { findMarkers } from './rules/markers.js';
import { decideRows, explicitRows } from './stages.js';
import type { Correction, Label, StructureOptions } from './types.js';

/** The rows with every guess set aside: only markers count, and the writer's label overrides those. */
function relabelledRows(source: string, label: Label, joins?: Map<number, boolean>): Row[] {
  const lines = segmentsOf(splitLines(source));
  const kept = readRows(source);
  if (label === 'code') {
    return kept.every((row) => row.kind === 'code')
      ? kept
      : lines.map((line) => relabel(openRow(line), label, 0));
  }
  // Hard breaks keep a paragraph from the formatter, but not from the writer.
  const hasHardBreaks = kept.some((row) => row.kind === 'paragraph');
  const marked = findDecoratedHeadings(findMarkers(hasHardBreaks ? lines.map(openRow) : kept));
  const guesses = atOnce(guessRows(marked));
  const isJoined = marked.map(
    (row, i) =>
      mayJoin(marked[i - 1], row) && (joins?.get(row.first.id) ?? (guesses[i]?.chances.join ?? 0) > 0.7),
  );
  const literal = marked.map((row) => withChoice(row, isListMarker(row.marker) ? 'item' : 'paragraph'));
  return withLabels(cutRows(joinRows(literal, isJoined)), (row) =>
    row.role === 'divider' ? undefined : label,
  );
}

/** The rows with a label of the writer's on some lines, and the whole block's, or the proposal's, on the rest. */
function rowsByLine(source: string, { label, lines, byLine, otherLines }: Correction): Row[] {
  const chosen = (row: Row | undefined): Label | undefined => byLine?.get(row?.first.id ?? 0)?.label;
  const labelOf = (row: Row): Label | undefined =>
    chosen(row) ?? (row.role ? undefined : (label ?? otherLines?.get(row.first.id)?.label));
  // A line that leaves a table or a chat is read afresh.
  const rows = atOnce(explicitRows(source)).map((row) =>
    chosen(row) && (row.role === 'table' || row.role === 'chat')
      ? (findMarkers([openRow(row.first)])[0] ?? row)
      : row,
  );
  const labels = new Map(rows.map((row) => [row.first.id, labelOf(row)]));
  const isJoined = rows.map((row, i) => {
    const above = rows[i - 1];
    if (!mayJoin(above, row) || chosen(row) || ['heading', 'code'].includes(labelOf(above) ?? ''))
      return false;
    return lines ? lines === 'join' : (otherLines?.get(row.first.id)?.isJoined ?? false);
  });
  // Where a marker was not taken for one, it is one of the line's words.
  const isText = (row: Row): boolean => !label && !chosen(row) && labels.get(row.first.id) === 'paragraph';
  const literal = rows.map((row) =>
    withChoice(row, isListMarker(row.marker) && !isText(row) ? 'item' : 'paragraph'),
  );
  // Bold keys are for the lines that were typed with no marker, so they are found before those get one.
  const items = joinRows(literal, isJoined).map((row): Row =>
    labels.get(row.first.id) === 'list' ? { ...row, role: 'item' } : row,
  );
  // A new bullet takes the style of the others, since another style would nest it.
  const bullet = items.find(({ marker }) => marker?.type === 'bullet')?.marker;
  const marked = markFields(items).map((row) =>
    bullet && chosen(row) && !row.marker ? { ...row, marker: { ...bullet, length: 0, box: '' } } : row,
  );
  const isInList = ['list', 'steps', 'tasks'].includes(otherLines?.values().next().value?.label ?? '');
  const placed = marked.map((row) => (isInList && isText(row) ? { ...row, hangs: true } : row));
  // Text, and an item with its own marker, need no label to stay as they were.
  return withLabels(placed, (row) => {
    const own = labels.get(row.first.id);
    const isTypedItem = isListMarker(row.marker) && own !== 'code' && own !== 'heading';
    return isText(row) || (isTypedItem && !label && !chosen(row)) ? undefined : own;
  });
}

function withLabels(rows: readonly Row[], labelOf: (row: Row) => Label | undefined): Row[] {
  const steps = new Map<number, number>();
  return rows.map((row) => {
    const label = labelOf(row);
    if (!label || row.role === 'kept') return row;
    const { marker, first } = row;
    const isNumbered = marker?.type === 'number';
    for (const indent of steps.keys())
      if (indent > first.indent || (indent === first.indent && label !== 'steps')) steps.delete(indent);
    if (label === 'steps')
      steps.set(first.indent, isNumbered ? marker.value : (steps.get(first.indent) ?? 0) + 1);
    // The writer who turns steps into a list means their numbers to go.
    const plain: Row =
      label === 'list' && isNumbered ? { ...row, marker: { ...marker, type: 'bullet', style: '-' } } : row;
    return relabel(plain, label, steps.get(first.indent) ?? 1);
  });
}

/** Markdown for one block's source, with no blank line before or after it and no last line ending. */
export function correctStructure(source: string, correction: Correction, options: StructureOptions): string {
  const { label, lines, level = options.headingLevel, byLine, otherLines } = correction;
  const joins = lines && new Map(splitLines(source).map(({ number }) => [number, lines === 'join']));
  const chosen = label ?? (correction.level ? 'heading' : undefined);
  let rows: readonly Row[];
  if (byLine) rows = rowsByLine(source, correction);
  else rows = chosen ? relabelledRows(source, chosen, joins) : atOnce(decideRows(source, { joins }));
  const blocks = groupRows(rows).map((block) => {
    const { id } = block.rows[0].first;
    return renderBlock(block, source, (byLine?.get(id) ?? otherLines?.get(id))?.level ?? level, options);
  });
  return withLineEnding(blocks.join('\n\n'), lineEndingOf(source));
}
