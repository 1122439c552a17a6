import { restoreWords } from '../check/restore/restore.js';
import type { Work } from '../text/work.js';
import type { Checked } from './blocks.js';
import type { Block } from './types.js';

/**
 * Where an answer changed words but its structure can stand, the block with the writer's words. What was added or
 * moved whole has no structure to keep.
 */
export function* restoreBlock({ block, place }: Checked): Work<Block> {
  const { source, findings } = block;
  if (!findings.length || !source.trim() || findings.some(({ kind }) => kind === 'moved')) return block;
  const restored = yield* restoreWords(place, block.markdown);
  if (!restored || restored.findings.length < findings.length) return block;
  // With no structure to keep, one change of no kind is better told by the block's own tick.
  const isAsTyped =
    restored.markdown.trim() === source.trim() &&
    /[\r\n]$|^$/.test(place.source.text.charAt(place.range.to) && source);
  const [first, second] = restored.changes;
  return isAsTyped && !second && !first?.kind ? block : { ...block, ...restored };
}
