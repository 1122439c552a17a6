// The writer's ticks: one for each block, and one for each of a formatter's changes to its words.
import type { Block, WordChange } from './types.js';

/** The block with just those of its `changes` taken that `takes` is true of. Its own tick is not touched. */
export function takeChanges(block: Block, takes: (change: WordChange, index: number) => boolean): Block {
  const { changes: before = [] } = block;
  if (before.every((change, index) => change.ticked === takes(change, index))) return block;
  let [markdown, copied] = ['', 0];
  const changes = before.map((change, index) => {
    const { at, typed, proposed } = change;
    const ticked = takes(change, index);
    const place = (markdown += block.markdown.slice(copied, at)).length;
    markdown += ticked ? proposed : typed;
    copied = at + (change.ticked ? proposed : typed).length;
    return { ...change, ticked, at: place };
  });
  return { ...block, markdown: markdown + block.markdown.slice(copied), changes };
}

/** Whether the block's `markdown`, as it stands, has a change to the words that was not expected. */
export function changesWords({ findings, changes }: Pick<Block, 'findings' | 'changes'>): boolean {
  return changes ? changes.some(({ ticked }) => ticked) : findings.some(({ expected }) => !expected);
}

/** Ticks or unticks a block, with any that share its tick. That also lets go of the words taken in it. */
export function withTick(blocks: readonly Block[], index: number, ticked: boolean): Block[] {
  const group = blocks[index]?.group;
  return blocks.map((block, at) =>
    at === index || (group !== undefined && block.group === group)
      ? { ...takeChanges(block, () => false), ticked }
      : block,
  );
}

/** Takes or leaves some of the blocks' changes. Taking one ticks its block. */
export function withChanges(
  blocks: readonly Block[],
  changes: readonly WordChange[],
  taken: boolean,
): Block[] {
  const named = new Set(changes);
  return blocks.map((block) => {
    const next = takeChanges(block, (change) => (named.has(change) ? taken : change.ticked));
    return next === block ? block : { ...next, ticked: taken || block.ticked };
  });
}
