import { joinBlocks, tickChange } from '../../proposal/index.js';
import type { Block, FormatOptions, Proposal } from '../../proposal/types.js';
import type { CorrectedBlock, Correction } from '../../review/types.js';
import type { Reviewing } from '../session.js';
import { corrected } from './corrections.js';

/** Ticks or unticks a block, with any that share its tick. Unticking also lets go of the words taken in it. */
export function withTick({ proposal, review }: Reviewing, index: number, ticked: boolean): Proposal {
  const shares = sharesTick(proposal, index);
  return withBlocks(
    proposal,
    proposal.blocks.map((block, at) =>
      shares(at) ? { ...((block.changes && review.proposed.blocks[at]) ?? block), ticked } : block,
    ),
  );
}

/** Takes or leaves one of a formatter's changes to the words. Taking one ticks its block. */
export function withChange(
  { proposal }: Reviewing,
  index: number,
  change: number,
  ticked: boolean,
): Proposal {
  return withBlocks(
    proposal,
    proposal.blocks.map((block, at) =>
      at === index ? { ...tickChange(block, change, ticked), ticked: ticked || block.ticked } : block,
    ),
  );
}

/**
 * Renders a block anew from its source. An empty correction brings back what the formatter proposed, which is
 * ticked only if the block was so both before its correction and after.
 */
export function withCorrection(
  session: Reviewing,
  index: number,
  correction: Correction,
  options: FormatOptions,
): Proposal {
  const { proposal, review } = session;
  const shares = sharesTick(review.proposed, index);
  const corrects = Object.values(correction).some((value) => value !== undefined);
  const { ticked = false, wasTicked = ticked }: Partial<CorrectedBlock> = proposal.blocks[index] ?? {};

  const blocks = review.proposed.blocks.map((proposed, at): CorrectedBlock => {
    const current = proposal.blocks[at] ?? proposed;
    if (!shares(at)) return current;
    if (!corrects) return { ...proposed, ticked: ticked && wasTicked };
    const alone = { ...proposed, group: undefined };
    const asTyped = { ...alone, markdown: alone.source, findings: [] };
    // Beside a corrected line, the others stay as they were shown, which in an unticked block is as typed.
    const shown = correction.byLine && !wasTicked ? asTyped : alone;
    if (at === index) return { ...corrected(session, shown, index, correction, options), wasTicked };
    // Correcting one end of a move undoes the move, so the other end goes back to its source too.
    return current.group === undefined ? current : asTyped;
  });
  return withBlocks(proposal, blocks);
}

function sharesTick({ blocks }: Proposal, index: number): (other: number) => boolean {
  const group = blocks[index]?.group;
  return (other) => other === index || (group !== undefined && blocks[other]?.group === group);
}

function withBlocks(proposal: Proposal, blocks: readonly Block[]): Proposal {
  const findings = blocks.flatMap((block) => block.findings);
  return { ...proposal, blocks, findings, markdown: joinBlocks(blocks).join('') };
}

/** A new proposal for the same text, with the ticks and corrections that the writer made on the last. */
export function carryChoices({ proposal, review }: Reviewing, next: Proposal): Proposal {
  const chosen = proposal.blocks.filter(
    (block, index) =>
      !!block.corrected ||
      !!block.changes?.some(({ ticked }) => ticked) ||
      block.ticked !== review.proposed.blocks[index]?.ticked,
  );
  if (!chosen.length) return next;

  const blocks = next.blocks.map((block) => {
    const same = chosen.find((old) => sameRange(old, block));
    // A correction is carried over, except to one end of a move, where words would be lost or doubled.
    if (same?.corrected && block.group === undefined) return same;
    // Words that were taken singly are taken again, where the same ones are on offer.
    if (same?.changes && block.changes) {
      const taken = same.changes.reduce((last, { ticked }, at) => tickChange(last, at, ticked), block);
      if (taken.markdown === same.markdown) return { ...taken, ticked: same.ticked };
    }
    // A tick holds only for the same Markdown. An untick holds for any block on the same lines.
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
