import type { EditorState } from '@codemirror/state';
import { joinBlocks } from '../../proposal/index.js';
import type { Proposal } from '../../proposal/types.js';
import { summarize } from '../../review/summary.js';
import type { PlannedBlock } from '../../review/types.js';
import type { Reviewing } from '../session.js';
import { locate } from './locate.js';

export interface PlacedBlock extends PlannedBlock {
  /** Where it starts in the document now, or null if it is out of date. */
  readonly at: number | null;
}

/** The bar, the review and the highlight all ask for the same plan in one update. */
const lastPlans = new WeakMap<Proposal, { drift: Reviewing['drift']; blocks: readonly PlacedBlock[] }>();

/** What Accept would do now, block by block. The preview is drawn from it too, so the two cannot differ. */
export function plan(state: EditorState, { request, proposal, drift }: Reviewing): readonly PlacedBlock[] {
  const last = lastPlans.get(proposal);
  if (last?.drift === drift) return last.blocks;

  const spans = proposal.blocks.map(({ from, source, group }) => ({
    from: request.from + from,
    source,
    group,
  }));
  const places = locate(spans, request.doc, drift, state.doc);
  const pieces = joinBlocks(
    proposal.blocks.map((block, index) => (places[index] === null ? { ...block, ticked: false } : block)),
  );
  const blocks = proposal.blocks.map((block, index) => {
    const at = places[index] ?? null;
    return { block, at, stale: at === null, piece: pieces[index] ?? block.source };
  });
  lastPlans.set(proposal, { drift, blocks });
  return blocks;
}

export function summary(state: EditorState, session: Reviewing): string {
  return summarize(plan(state, session), session.review, state.phrase.bind(state));
}
