import type { Block, Finding } from './types.js';

interface End {
  readonly block: Block;
  readonly finding: Finding;
}

/** Words dropped in one place and added in another are a move, and its two ends share one tick. */
export function markMoves(blocks: Block[]): Block[] {
  const waiting = new Map<string, End[]>();
  const groups = new Map<Block, Block[]>();
  for (const block of blocks) {
    for (const finding of block.findings) {
      if (finding.expected || finding.kind === 'changed') continue;
      // Sorted, since a diff may draw the edges of a moved stretch at different words.
      const words =
        (finding.before + finding.after).match(/\p{L}/gu)?.sort().join('') ?? finding.before + finding.after;
      const other = waiting.get(`${finding.kind === 'added' ? 'dropped' : 'added'} ${words}`)?.pop();
      if (other) {
        finding.kind = other.finding.kind = 'moved';
        if (other.block !== block) unite(groups, other.block, block);
      } else {
        const key = `${finding.kind} ${words}`;
        waiting
          .set(key, waiting.get(key) ?? [])
          .get(key)
          ?.push({ block, finding });
      }
    }
  }
  for (const [group, members] of [...new Set(groups.values())].entries())
    for (const block of members) block.group = group;
  return blocks;
}

function unite(groups: Map<Block, Block[]>, first: Block, second: Block): void {
  const members = groups.get(first) ?? [first];
  const others = groups.get(second) ?? [second];
  if (members === others) return;
  groups.set(first, members);
  for (const block of others) {
    members.push(block);
    groups.set(block, members);
  }
}
