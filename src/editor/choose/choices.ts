import { checkMix, takeChanges, toProposal } from '../../proposal/index.js';
import { touches } from '../../proposal/patched.js';
import type { Block, Proposal } from '../../proposal/types.js';
import type { Reviewing } from '../session.js';

export function withBlocks(proposal: Proposal, chosen: readonly Block[]): Proposal {
  return { ...proposal, ...toProposal(proposal.source, checkMix(chosen)) };
}

/** The blocks that the writer has ticked, unticked or corrected, or taken words in. */
export function chosenBlocks({ proposal, review }: Reviewing): Block[] {
  const proposed = new Set(review.proposed.blocks.map(choiceIn));
  return proposal.blocks.filter((block) => !proposed.has(choiceIn(block)));
}

function choiceIn({ source, markdown, ticked }: Block): string {
  return JSON.stringify([source, markdown, ticked]);
}

/** A new proposal for the same text, with the choices that the writer made on the last. */
export function carryChoices(chosen: readonly Block[], next: Proposal): Proposal {
  if (!chosen.length) return next;
  const blocks = chosen.reduce(withCorrected, next.blocks).map((block) => {
    const same = chosen.find(({ from, to }) => from === block.from && to === block.to);
    if (same === block) return block;
    // Words that were taken singly are taken again, where the same ones are on offer.
    const taken = takeChanges(block, (_, at) => same?.changes?.[at]?.ticked === true);
    // A tick holds only for the same Markdown. An untick holds for any block on the same lines.
    if (same?.markdown === taken.markdown) return { ...taken, ticked: same.ticked };
    const refused = chosen.some((old) => !old.ticked && (old === same || touches([old], block)));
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

/** A corrected block takes the place of whole ones, but not of one end of a move, which would lose or double words. */
function withCorrected(blocks: readonly Block[], old: Block): readonly Block[] {
  if (!old.corrected) return blocks;
  const first = blocks.findIndex(({ from, source }) => from === old.from && source);
  const last = blocks.findIndex(({ to }) => to === old.to);
  const moves = [old, ...blocks.slice(first, last + 1)].some(
    ({ group, uncertain }) => group !== undefined && !uncertain,
  );
  return first < 0 || last < first || moves ? blocks : blocks.toSpliced(first, last - first + 1, old);
}
