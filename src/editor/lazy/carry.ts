import type { Block, Proposal } from '../../proposal/types.js';
import type { Reviewing } from '../session.js';
import { withBlocks } from './decide.js';

/** A new proposal for the same text, with the ticks and corrections that the writer made on the last. */
export function carryChoices({ proposal, review }: Reviewing, next: Proposal): Proposal {
  const chosen = proposal.blocks.filter(
    (block, index) => !!block.corrected || block.ticked !== review.proposed.blocks[index]?.ticked,
  );
  if (!chosen.length) return next;

  const blocks = next.blocks.map((block) => {
    const same = chosen.find((old) => sameRange(old, block));
    // A corrected block keeps its own words, which the other end of a move would lose or double.
    if (same?.corrected && block.group === undefined) return same;
    // A tick allowed that very text, but a refusal covers the lines however they are cut now.
    if (same?.markdown === block.markdown) return { ...block, ticked: same.ticked };
    const refused = chosen.some((old) => !old.ticked && (old === same || overlaps(old, block)));
    return refused ? { ...block, ticked: false } : block;
  });
  const held = new Set(blocks.flatMap(({ ticked, group }) => (ticked || group === undefined ? [] : [group])));
  return withBlocks(
    next,
    blocks.map((block) =>
      block.group !== undefined && held.has(block.group) ? { ...block, ticked: false } : block,
    ),
  );
}

function sameRange(a: Block, b: Block): boolean {
  return a.from === b.from && a.to === b.to;
}

function overlaps(a: Block, b: Block): boolean {
  return a.from < b.to && b.from < a.to;
}
