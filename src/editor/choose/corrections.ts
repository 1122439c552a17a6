import { ChangeSet, type EditorState } from '@codemirror/state';
import { correctBlocks, joinBlocks } from '../../proposal/index.js';
import type { Block, Finding } from '../../proposal/types.js';
import { diff, mapPlace } from '../../text/edits.js';
import { resultOf, type Correction } from '../../review/types.js';
import { plan } from '../apply/plan.js';
import { pastesField } from '../pastes.js';
import { formatOptions } from '../propose/propose.js';
import { requestedLines, type Reviewing } from '../session.js';
import { withBlocks } from './choices.js';

/** The review with its selected line corrected, if the correction changes anything. */
export function corrected(
  state: EditorState,
  session: Reviewing,
  correction: Correction,
): Reviewing | undefined {
  if (session.line === undefined) return;
  const now = session.drift.empty ? session : upToDate(state, session);
  const { proposal, request } = now;
  const at = mapPlace(
    diff(resultOf(plan(state, session)), joinBlocks(proposal.blocks).join('')),
    session.line,
  );
  const blocks = correctBlocks(proposal.blocks, at, correction, formatOptions(state, request));
  return blocks && { ...now, proposal: withBlocks(proposal, blocks), pointed: undefined };
}

/** The review on a new snapshot, so that a series can take in what has been typed since. That stands as typed. */
function upToDate(state: EditorState, session: Reviewing): Reviewing {
  const { doc } = state;
  const request = {
    ...session.request,
    ...requestedLines(state, session),
    doc,
    pastes: state.field(pastesField),
  };
  const blocks: Block[] = [];
  let reached = request.from;
  const addTyped = (end: number): void => {
    const source = doc.sliceString(reached, end);
    const range = { from: reached - request.from, to: end - request.from };
    const rest = { kind: 'paragraph', ticked: true, uncertain: false, findings: [] } as const;
    if (source) blocks.push({ ...range, ...rest, source, markdown: source });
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
  const drift = ChangeSet.empty(doc.length).desc;
  return { ...session, request, drift, proposal: withBlocks(session.proposal, blocks) };
}

function movedDown(block: Block, lines: number): Block {
  const moved = new Map(
    block.findings.map((old): [Finding, Finding] => [old, { ...old, line: old.line + lines }]),
  );
  const changes = block.changes?.map((one) => ({ ...one, finding: moved.get(one.finding) ?? one.finding }));
  return { ...block, findings: [...moved.values()], changes };
}
