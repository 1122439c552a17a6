import type { EditorState } from '@codemirror/state';
import { asTyped, correctBlocks } from '../../proposal/index.js';
import type { Block, Finding } from '../../proposal/types.js';
import { diff, mapPlace } from '../../text/edits.js';
import { resultOf, type Correction } from '../../review/types.js';
import { plan } from '../apply/plan.js';
import { requestedLines, snapshot, type Reviewing } from '../session.js';
import { withBlocks } from './choices.js';

/** The review with its selected line corrected, if the correction changes anything. */
export function corrected(
  state: EditorState,
  session: Reviewing,
  correction: Correction,
): Reviewing | undefined {
  if (session.line === undefined) return;
  const now = session.drift.empty ? session : upToDate(state, session);
  const { proposal, review } = now;
  const shown = resultOf(plan(state, session));
  const at = mapPlace(diff(shown, proposal.markdown), session.line);
  const blocks = correctBlocks(proposal.blocks, at, correction, review.options);
  return blocks && { ...now, proposal: withBlocks(proposal, blocks), pointed: undefined };
}

/** The review on a new snapshot, so that a series can take in what has been typed since. That stands as typed. */
function upToDate(state: EditorState, session: Reviewing): Reviewing {
  const { doc } = state;
  const { request, drift } = snapshot(state, session.request, requestedLines(state, session));
  const blocks: Block[] = [];
  let reached = request.from;
  const addTyped = (end: number): void => {
    if (reached < end)
      blocks.push({ ...asTyped(doc.sliceString(reached, end), reached - request.from), kind: 'paragraph' });
  };
  const lineIn = ({ doc: text, from }: Reviewing['request'], at: number): number =>
    text.lineAt(from + at).number - text.lineAt(from).number;
  for (const { block, at, piece } of plan(state, session)) {
    if (at === null) continue;
    addTyped(at);
    reached = at + block.source.length;
    const from = at - request.from;
    const lines = lineIn(request, from) - lineIn(session.request, block.from);
    // The blank line that parts it from a typed line below stays.
    const markdown = block.ticked && piece.startsWith(block.markdown) ? piece : block.markdown;
    blocks.push({ ...movedDown(block, lines), markdown, from, to: reached - request.from });
  }
  addTyped(request.to);
  return { ...session, request, drift, proposal: withBlocks(session.proposal, blocks) };
}

function movedDown(block: Block, lines: number): Block {
  const moved = new Map(
    block.findings.map((old): [Finding, Finding] => [old, { ...old, line: old.line + lines }]),
  );
  const changes = block.changes?.map((one) => ({ ...one, finding: moved.get(one.finding) ?? one.finding }));
  return { ...block, findings: [...moved.values()], changes };
}
