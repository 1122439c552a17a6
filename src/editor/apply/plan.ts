import type { EditorState } from '@codemirror/state';
import { joinBlocks } from '../../proposal/index.js';
import type { Proposal } from '../../proposal/types.js';
import { summarize } from '../../review/summary.js';
import type { PlannedBlock } from '../../review/types.js';
import type { Reviewing } from '../session.js';
import { locate } from './locate.js';
import { tiedGroups } from './ties.js';

type Choice = Parameters<typeof joinBlocks>[0][number];

export interface PlacedBlock extends PlannedBlock {
  /** Where it starts in the document now, or null if it is out of date. */
  readonly at: number | null;
  /** Blocks of one group are applied, and reverted, together or not at all. */
  readonly group?: number;
}

/** The bar, the review and the highlight all ask for the same plan in one update. */
const lastPlans = new WeakMap<Proposal, { drift: Reviewing['drift']; blocks: readonly PlacedBlock[] }>();

/** What Accept would do now, block by block. The preview is drawn from it too, so the two cannot differ. */
export function plan(state: EditorState, { request, proposal, drift }: Reviewing): readonly PlacedBlock[] {
  const last = lastPlans.get(proposal);
  if (last?.drift === drift) return last.blocks;

  const groups = tiedGroups(proposal.blocks);
  const spans = proposal.blocks.map(({ from, source }, index) => ({
    from: request.from + from,
    source,
    group: groups.get(index),
  }));
  const places = locate(spans, request.doc, drift, state.doc);
  const { doc } = state;
  // The text around the blocks is joined along with them, so that blank lines part them from it where needed.
  // That text is what has been typed since, and the line on either side of a selection.
  let reached = doc.lineAt(Math.max(0, drift.mapPos(request.from, -1) - 1)).from;
  const below = doc.lineAt(Math.min(doc.length, drift.mapPos(request.to, 1) + 1)).to;
  const choices = proposal.blocks.flatMap((block, index) => {
    const at = places[index] ?? null;
    // An edited block is left empty here: its text is taken in with the text before the next block.
    if (at === null) return [asTyped(''), { ...block, source: '', ticked: false }];
    const before = asTyped(doc.sliceString(reached, at));
    reached = at + block.source.length;
    return [before, block];
  });
  const pieces = joinBlocks([...choices, asTyped(doc.sliceString(reached, below))]);
  let end = 0;
  const blocks = proposal.blocks.map((block, index) => {
    const at = places[index] ?? null;
    // Each block follows the text before it, so blocks are at the odd indices.
    const piece = (at === null ? undefined : pieces[2 * index + 1]) ?? block.source;
    end += piece.length;
    return { block, at, group: groups.get(index), stale: at === null, piece, start: end - piece.length };
  });
  lastPlans.set(proposal, { drift, blocks });
  return blocks;
}

/** Text that is no part of the proposal, as a block that the writer has unticked. */
function asTyped(source: string): Choice {
  return { source, markdown: '', ticked: false };
}

export function summary(state: EditorState, session: Reviewing): string {
  return summarize(plan(state, session), session.review, state.phrase.bind(state));
}
