import { restoreWords, type Restored } from '../check/restore/restore.js';
import type { Work } from '../text/work.js';
import { checkDrafts, type Checked } from './blocks.js';
import type { Block } from './types.js';

/**
 * The blocks of a formatter's answer. Where it changed words but its structure can stand, a block has the
 * writer's words and is ticked. What was added, dropped or moved whole has no structure to keep, and
 * nor has the block in which an answer was cut off.
 */
export function* restoreBlocks(text: string, checked: readonly Checked[], isCutOff: boolean): Work<Block[]> {
  const blocks = checked.map(({ block }) => block);
  const restored = new Map<Block, Restored>();
  for (const { block, place } of isCutOff ? checked.slice(0, -1) : checked) {
    const { source, markdown, findings } = block;
    if (
      !findings.length ||
      !source.trim() ||
      !markdown.trim() ||
      findings.some(({ kind }) => kind === 'moved')
    )
      continue;
    const result = yield* restoreWords(source, markdown, place);
    if (!result) continue;
    // With no structure to keep, one change is better told by the block's own tick.
    const endsLine = block.to === text.length || /[\r\n]$/.test(source);
    const isAsTyped = endsLine && result.markdown.trim() === source.trim();
    if (!isAsTyped || result.changes.length > 1) restored.set(block, result);
  }
  if (!restored.size) return blocks;

  // Neighbours were tried against the answer's blocks, and must be tried again against these.
  const parts = blocks.map((block) => ({ ...block, ...restored.get(block) }));
  const withWords = parts.map(({ from, to, markdown, kind, uncertain }) => ({
    from,
    to,
    markdown,
    kind,
    uncertain,
  }));
  let next = 0;
  return (yield* checkDrafts(text, withWords)).flatMap(({ block, count }) => {
    const members = parts.slice(next, next + count);
    const answered = blocks.slice(next, next + count);
    next += count;
    if (!block.ticked || members.some(({ group }) => group !== undefined)) return answered;
    return members.some(({ changes }) => changes) ? united(block, members) : block;
  });
}

function united(block: Block, members: readonly Block[]): Block {
  let offset = 0;
  const changes = members.flatMap(({ markdown, changes = [] }) => {
    const start = offset;
    offset += markdown.length;
    return changes.map((change) => ({ ...change, at: start + change.at }));
  });
  return {
    ...block,
    changes,
    findings: members.flatMap(({ changes, findings }) => (changes ? findings : [])),
  };
}
