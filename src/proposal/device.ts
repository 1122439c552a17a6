import { draftStructure, settle, textOf, withOffers, type StructureOptions } from '../structure/index.js';
import type { Draft, EditedDraft } from '../text/types.js';
import type { Work } from '../text/work.js';
import { toBlocks } from './blocks.js';
import { joinBlocks } from './join.js';
import type { Block } from './types.js';

/** Settling joins drafts, and the check may hold back a joined one whose parts passed. A second round frees them. */
const MOST_ROUNDS = 2;

/** The on-device formatter's blocks, checked. */
export function* deviceBlocks(text: string, options: StructureOptions): Work<Block[]> {
  return yield* stableBlocks(text, yield* draftStructure(text, options), options);
}

/** Checks the device's drafts, and makes sure that a second run leaves alone what a plain Accept writes. */
export function* stableBlocks(
  text: string,
  drafts: readonly EditedDraft[],
  options: StructureOptions,
): Work<Block[]> {
  let blocks = yield* toBlocks(text, drafts);
  if (blocks.every(({ ticked, uncertain }) => ticked || uncertain)) return blocks;

  // The check held a block back, so what Accept writes is not the text that the formatter found stable.
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const accepted = acceptedDrafts(blocks);
    const settled = yield* settle(text, accepted, function* (result) {
      return acceptedDrafts(yield* toBlocks(result, yield* draftStructure(result, options)));
    });
    const revised = settled !== accepted && withRewrites(withOffers(text, settled, blocks), drafts);
    if (!revised) break;
    blocks = yield* toBlocks(text, revised);
    if (textOf(acceptedDrafts(blocks)) === textOf(settled)) break;
  }
  return blocks;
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

/**
 * Puts back the drafts of files and chats, which alone know their edits. Undefined if one of them has been
 * joined to the text beside it.
 */
function withRewrites(settled: readonly Draft[], first: readonly EditedDraft[]): EditedDraft[] | undefined {
  const rewrites = new Map(first.filter(({ edits }) => edits).map((draft) => [draft.from, draft]));
  const drafts = settled.map((draft): EditedDraft => {
    const rewrite = rewrites.get(draft.from);
    return rewrite?.to === draft.to ? rewrite : draft;
  });
  return drafts.filter(({ edits }) => edits).length === rewrites.size ? drafts : undefined;
}
