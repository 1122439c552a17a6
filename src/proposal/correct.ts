import { checkBlock } from '../check/block.js';
import { correctStructure } from '../structure/index.js';
import type { Correction, Label } from '../structure/types.js';
import { trailingSpace } from '../text/lines.js';
import { readMarker } from '../text/markers.js';
import type { BlockKind } from '../text/types.js';
import { changesWords } from './changes.js';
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
  const draw = (asked: Correction): string => correctStructure(source, asked, structureOptions(options));
  let markdown = draw(correction) + ending;
  if (correction.byLine && !correction.label && !correction.lines && !changesWords(block))
    markdown = keepOtherLines(block.markdown, draw({ ...correction, byLine: new Map() }), markdown);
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

const FILLED_LINE = /^[ \t]*\S.*/gm;
const LEAD = /^\s*(?:[-*+] )?/;

/**
 * A block that is drawn again loses what no label holds, such as bold words or its depth in a list. So a line
 * that the correction has left as it is in `uncorrected` goes back to what was proposed, if the three pair up.
 */
function keepOtherLines(proposed: string, uncorrected: string, corrected: string): string {
  const [wanted, plain, made] = [proposed, uncorrected, corrected].map((text) => text.match(FILLED_LINE));
  if (wanted?.length !== made?.length || plain?.length !== made?.length) return corrected;
  let at = 0;
  let isParted = false;
  return corrected.replace(FILLED_LINE, (line, from: number) => {
    const [own = '', base = ''] = [wanted?.[at], plain?.[at++]];
    const [ownLead = '', baseLead, lead = ''] = [own, base, line].map((text) => LEAD.exec(text)?.[0]);
    const staysInList = line === base || (lead === baseLead && lead.trim() && ownLead.trim());
    isParted ||= !staysInList || corrected.endsWith('\n\n', from);
    // Once the list is parted, an old indent could make code.
    if (isParted) return line === base && own.search(/\S/) === line.search(/\S/) ? own : line;
    return line === base ? own : ownLead + line.slice(lead.length);
  });
}

function withoutMarkers(text: string): string {
  return text.replace(/^[ \t>#]*(.+)/gm, (_, line: string) => {
    const marker = readMarker(line);
    return marker?.type === 'bullet' || marker?.type === 'number' ? line.slice(marker.length) : line;
  });
}
