import { draftStructure, settle, withOffers, type StructureOptions } from '../structure/index.js';
import type { Draft } from '../text/types.js';
import type { Work } from '../text/work.js';
import { toBlocks } from './blocks.js';
import { joinBlocks } from './neighbours.js';
import type { Block } from './types.js';

/** The on-device formatter's blocks, checked. */
export function* deviceBlocks(text: string, options: StructureOptions): Work<Block[]> {
  function* format(memo: string): Work<Block[]> {
    return yield* toBlocks(memo, yield* draftStructure(memo, options));
  }
  const blocks = yield* format(text);
  if (blocks.every(({ ticked, uncertain }) => ticked || uncertain)) return blocks;

  // The check held a block back, so what Accept writes is not the text that the formatter found stable.
  const accepted = acceptedDrafts(blocks);
  const settled = yield* settle(text, accepted, function* (result) {
    return acceptedDrafts(yield* format(result));
  });
  return settled === accepted ? blocks : yield* toBlocks(text, withOffers(text, settled, blocks));
}

/** What a plain Accept writes for each block. */
function acceptedDrafts(blocks: readonly Block[]): Draft[] {
  const pieces = joinBlocks(blocks);
  return blocks.map(({ from, to, kind }, i) => ({
    from,
    to,
    kind,
    markdown: pieces[i] ?? '',
    uncertain: false,
  }));
}
