import { checkBlock } from '../check/block.js';
import { correctStructure } from '../structure/index.js';
import type { Correction, Label } from '../structure/types.js';
import { trailingSpace } from '../text/lines.js';
import { readMarker } from '../text/markers.js';
import type { BlockKind } from '../text/types.js';
import { structureOptions } from './options.js';
import type { Block, FormatOptions } from './types.js';

const KINDS: Record<Label, BlockKind> = {
  heading: 'heading',
  paragraph: 'paragraph',
  list: 'list',
  steps: 'list',
  tasks: 'list',
  quote: 'quote',
  code: 'code',
};

/**
 * The block written again from its own source, as the writer says. `firstLine` is its first line's number, and
 * `midLine` says that it starts inside that line.
 */
export function correctBlock(
  block: Block,
  correction: Correction,
  options: FormatOptions,
  firstLine: number,
  midLine = false,
): Block {
  const { from, to, source } = block;
  if (!source.trim()) return block;
  const ending = trailingSpace(block.markdown || source).replace(/^[^\r\n]+/, '');
  const markdown = correctStructure(source, correction, structureOptions(options)) + ending;
  let findings = checkBlock(source, markdown, { line: firstLine, midLine });
  // The writer who relabels a list means its markers to go. That is shown, and leaves the tick on.
  if (
    (correction.label ?? correction.byLine) &&
    !checkBlock(withoutMarkers(source), withoutMarkers(markdown), { line: firstLine }).length
  ) {
    findings = findings.map((finding) => ({ ...finding, expected: true }));
  }
  const kind = correction.label ? KINDS[correction.label] : block.kind;
  const ticked = findings.every((finding) => finding.expected);
  return { from, to, source, markdown, kind, ticked, uncertain: false, findings, corrected: true };
}

function withoutMarkers(text: string): string {
  return text.replace(/^[ \t>#]*(.+)/gm, (_, line: string) => {
    const marker = readMarker(line);
    return marker?.type === 'bullet' || marker?.type === 'number' ? line.slice(marker.length) : line;
  });
}
