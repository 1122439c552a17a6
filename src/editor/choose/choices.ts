import { correctBlock, joinBlocks } from '../../proposal/index.js';
import type { Block, FormatOptions, Proposal } from '../../proposal/types.js';
import type { CorrectedBlock, Correction } from '../../review/types.js';
import type { Reviewing } from '../session.js';

/** Ticks or unticks a block, with any that share its tick. */
export function withTick({ proposal }: Reviewing, index: number, ticked: boolean): Proposal {
  const shares = sharesTick(proposal, index);
  return withBlocks(
    proposal,
    proposal.blocks.map((block, at) => (shares(at) ? { ...block, ticked } : block)),
  );
}

/** Renders a block anew from its source. An empty correction brings back what the formatter proposed. */
export function withCorrection(
  { proposal, review, request }: Reviewing,
  index: number,
  correction: Correction,
  options: FormatOptions,
): Proposal {
  const shares = sharesTick(review.proposed, index);
  const corrects = Object.values(correction).some((value) => value !== undefined);
  const firstLine = request.doc.lineAt(request.from).number;

  const blocks = review.proposed.blocks.map((proposed, at): CorrectedBlock => {
    const current = proposal.blocks[at] ?? proposed;
    if (!shares(at)) return current;
    if (!corrects) return proposed;
    const alone = { ...proposed, group: undefined };
    // Splitting a paragraph's lines must not invite the rules to take one of them for a heading.
    const label = correction.label ?? (proposed.kind === 'paragraph' ? 'paragraph' : undefined);
    if (at === index) {
      const start = request.from + proposed.from;
      const { number, from } = request.doc.lineAt(start);
      const corrected = correctBlock(
        alone,
        { ...correction, label },
        options,
        number - firstLine + 1,
        start > from,
      );
      return { ...corrected, correction };
    }
    // Correcting one end of a move undoes the move, so the other end goes back to its source too.
    return current.group === undefined ? current : { ...alone, markdown: alone.source, findings: [] };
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
    (block, index) => !!block.corrected || block.ticked !== review.proposed.blocks[index]?.ticked,
  );
  if (!chosen.length) return next;

  const blocks = next.blocks.map((block) => {
    const same = chosen.find((old) => sameRange(old, block));
    // A correction is carried over, except to one end of a move, where words would be lost or doubled.
    if (same?.corrected && block.group === undefined) return same;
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
