import type { EditorState } from '@codemirror/state';
import { joinBlocks } from '../../proposal/index.js';
import type { Proposal } from '../../proposal/types.js';
import { summarize } from '../../review/summary.js';
import type { PlannedBlock } from '../../review/types.js';
import type { Request, Reviewing } from '../session.js';
import { locate } from './locate.js';

type Choice = Parameters<typeof joinBlocks>[0][number];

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
  const choices = proposal.blocks.map((block, index) =>
    places[index] === null ? { ...block, ticked: false } : block,
  );
  const [above, below] = neighbours(request);
  const pieces = joinBlocks([above, ...choices, below]).slice(1);
  const blocks = proposal.blocks.map((block, index) => {
    const at = places[index] ?? null;
    return { block, at, stale: at === null, piece: pieces[index] ?? block.source };
  });
  lastPlans.set(proposal, { drift, blocks });
  return blocks;
}

/** The lines round a selection, as blocks that the writer has unticked, so that the result keeps apart from them. */
function neighbours({ doc, from, to }: Request): [Choice, Choice] {
  const unticked = (source: string): Choice => ({ source, markdown: '', ticked: false });
  const above = doc.sliceString(doc.lineAt(Math.max(0, from - 1)).from, from);
  const below = doc.sliceString(to, doc.lineAt(Math.min(doc.length, to + 1)).to);
  return [unticked(above), unticked(below)];
}

export function summary(state: EditorState, session: Reviewing): string {
  return summarize(plan(state, session), session.review, state.phrase.bind(state));
}
