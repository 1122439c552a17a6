import { restoreWords } from '../check/restore/restore.js';
import { countBreaks, lineEndingOf, trailingSpace } from '../text/lines.js';
import type { Work } from '../text/work.js';
import type { Checked } from './blocks.js';
import type { Block } from './types.js';

/**
 * Where an answer changed words but its structure can stand, the block with the writer's words. What was added or
 * moved whole has no structure to keep.
 */
export function* restoreBlock(checked: Checked, above?: Block): Work<Block> {
  const { block, place, verdict } = checked;
  const { source, findings } = block;
  if (!findings.length || !source.trim() || findings.some(({ kind }) => kind === 'moved')) return block;
  if (!block.markdown && above?.ticked) return restoreFiller(checked, above);
  const restored = yield* restoreWords(place, block.markdown, verdict);
  if (!restored || restored.findings.length < findings.length) return block;
  // With no structure to keep, one change of no kind is better told by the block's own tick.
  const isAsTyped =
    restored.markdown.trim() === source.trim() &&
    /[\r\n]$|^$/.test(place.source.text.charAt(place.range.to) && source);
  const [first, second] = restored.changes;
  return isAsTyped && !second && !first?.kind ? block : { ...block, ...restored };
}

/** A dropped block that is only filler comes back as a paragraph, so that it can go with the other fillers. */
function restoreFiller({ block, place, verdict }: Checked, above: Block): Block {
  const [change, ...more] = verdict.changes;
  const [finding] = block.findings;
  if (change?.kind !== 'filler' || more.length || !finding) return block;
  const eol = lineEndingOf(above.source + block.source);
  const gapAfter = (text: string): string => eol.repeat(Math.max(0, 2 - countBreaks(trailingSpace(text))));
  const isLast = place.range.to === place.source.text.length;
  const typed = gapAfter(above.markdown) + block.source + (isLast ? '' : gapAfter(block.source));
  const changes = [{ finding, kind: change.kind, ticked: false, at: 0, typed, proposed: '' }];
  return { ...block, markdown: typed, ticked: true, changes };
}
