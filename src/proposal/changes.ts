// A formatter's changes to the words, each with a tick of its own.
import type { Block } from './types.js';

/** The block with one of its `changes` taken or left. Its own tick is not touched. */
export function tickChange(block: Block, index: number, ticked: boolean): Block {
  const { markdown, changes = [] } = block;
  const change = changes[index];
  if (!change || change.ticked === ticked) return block;
  const { at, typed, proposed } = change;
  const [old, text] = ticked ? [typed, proposed] : [proposed, typed];
  return {
    ...block,
    markdown: markdown.slice(0, at) + text + markdown.slice(at + old.length),
    changes: changes.map((other, place) => {
      if (place === index) return { ...other, ticked };
      return place < index ? other : { ...other, at: other.at + text.length - old.length };
    }),
  };
}

/** Whether the block's `markdown`, as it stands, has a change to the words that was not expected. */
export function changesWords({ findings, changes }: Pick<Block, 'findings' | 'changes'>): boolean {
  return changes ? changes.some(({ ticked }) => ticked) : findings.some(({ expected }) => !expected);
}
