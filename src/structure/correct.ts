import { lineEndingOf, splitLines, withLineEnding } from '../text/lines.js';
import { groupRows } from './blocks.js';
import { cutRows } from './cuts/index.js';
import { joinRows } from './joins.js';
import { withChoice } from './labels.js';
import { readRows } from './kept.js';
import { guessRows } from './model/index.js';
import { relabel } from './relabel.js';
import { renderBlock } from './render/index.js';
import { isListMarker, mayJoin, openRow, segmentsOf, type Row } from './rows.js';
import { findDecoratedHeadings } from './rules/decorated-heading.js';
import { findMarkers } from './rules/markers.js';
import { decideRows, readText } from './stages.js';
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
  const guesses = guessRows(marked);
  const isJoined = marked.map(
    (row, i) =>
      mayJoin(marked[i - 1], row) && (joins?.get(row.first.id) ?? (guesses[i]?.chances.join ?? 0) > 0.7),
  );
  const literal = marked.map((row) => withChoice(row, isListMarker(row.marker) ? 'item' : 'paragraph'));
  const joined = cutRows(joinRows(literal, isJoined));
  const steps = new Map<number, number>();
  return joined.map((row) => {
    if (row.role === 'kept' || row.role === 'divider') return row;
    const { indent } = row.first;
    for (const deeper of steps.keys()) if (deeper > indent) steps.delete(deeper);
    steps.set(indent, row.marker?.type === 'number' ? row.marker.value : (steps.get(indent) ?? 0) + 1);
    return relabel(row, label, steps.get(indent) ?? 1);
  });
}

/** Markdown for one block's source, with no blank line before or after it and no last line ending. */
export function correctStructure(source: string, correction: Correction, options: StructureOptions): string {
  const { label, lines, level = options.headingLevel } = correction;
  const joins = lines && new Map(splitLines(source).map(({ number }) => [number, lines === 'join']));
  const chosen = label ?? (correction.level ? 'heading' : undefined);
  const rows = chosen ? relabelledRows(source, chosen, joins) : decideRows(readText(source), { joins });
  const blocks = groupRows(rows).map((block) => renderBlock(block, source, level, options));
  return withLineEnding(blocks.join('\n\n'), lineEndingOf(source));
}
