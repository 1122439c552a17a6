import { logException, type EditorView } from '@codemirror/view';
import type { Block, Proposal } from '../../proposal/types.js';
import { errorText, MARKUP_UNUSED } from '../../review/summary.js';
import { needsReview, type Review } from '../../review/types.js';
import { summary } from '../apply/plan.js';
import { noteCaret } from '../choose/caret.js';
import { carryChoices, chosenBlocks } from '../choose/choices.js';
import { config } from '../config.js';
import {
  atRest,
  requestedLines,
  say,
  type Idle,
  type Message,
  type Pending,
  type Request,
  type Reviewing,
} from '../session.js';
import { currentSession, enter } from '../state.js';
import { propose } from './propose.js';
import { widen } from './widen.js';

/** Runs a pending request and shows its outcome, unless the editor has stopped waiting for it. */
export async function answer(view: EditorView, request: Request, signal: AbortSignal): Promise<void> {
  const widened = widen(request);
  const waiting = currentSession(view.state);
  const reviewed = waiting.status === 'pending' ? waiting.reviewed : undefined;
  const earlier = reviewed?.request.action === request.action ? reviewed : undefined;
  const outcome = await propose(view.state, widened, earlier?.review.picks ?? {}, signal).catch(asError);
  const session = currentSession(view.state);
  if (signal.aborted || session.status !== 'pending' || session.request !== request) return;
  const cause = outcome instanceof Error ? outcome.cause : outcome.proposed.error?.cause;
  if (cause) logException(view.state, cause, 'Beautify');
  if (outcome instanceof Error) fail(view, session, say(outcome.message));
  else show(view, { ...session, request: widened, reviewed: earlier }, outcome);
}

export function asError(thrown: unknown): Error {
  return thrown instanceof Error ? thrown : new Error(String(thrown));
}

function fail(view: EditorView, pending: Pending, message: Message): void {
  enter(view, { ...pending, status: 'failed', message }, 'beautify.fail');
}

function show(view: EditorView, pending: Pending, review: Review): void {
  const { blocks, error } = review.proposed;
  if (blocks.some(needsReview) || (pending.request.adjust && !error)) open(view, pending, review);
  else if (error) fail(view, pending, (state) => errorText(error, state.phrase.bind(state)));
  else enter(view, atRest(pending, noChange(view, pending, review.proposed)), 'beautify.skip');
}

function open(view: EditorView, { reviewed, ...pending }: Pending, review: Review): void {
  const { state } = view;
  const { proposed } = review;
  const proposal = reviewed ? carryChoices(rebased(reviewed, pending.request), proposed) : proposed;
  const session: Reviewing = { ...pending, status: 'reviewing', review, proposal };
  const sentences = [
    `${state.phrase('Preview ready: $', summary(state, session))}.`,
    proposed.error && errorText(proposed.error, state.phrase.bind(state)),
    state.facet(config).defaultKeymap && state.phrase('F6 moves to the review.'),
  ];
  noteCaret(view);
  enter(view, session, 'beautify.review', sentences.filter(Boolean).join(' '));
}

/** The blocks that the writer chose in an earlier review, where they stand in the text of a later request. */
function rebased(reviewed: Reviewing, later: Request): Block[] {
  const { request, drift } = reviewed;
  return chosenBlocks(reviewed).flatMap((block) => {
    const from = drift.mapPos(request.from + block.from, 1);
    const to = Math.max(from, drift.mapPos(request.from + block.to, -1));
    const moved = { ...block, from: from - later.from, to: to - later.from };
    // Of a block that has been edited, only an untick still holds.
    if (later.doc.sliceString(from, to) === block.source) return moved;
    return block.ticked ? [] : { ...moved, corrected: false };
  });
}

function noChange({ state }: EditorView, pending: Pending, { skipped, markupUnused }: Proposal): Idle {
  const { from, to, doc } = pending.request;
  if (skipped === 'empty')
    return { status: 'idle', message: say('The memo is empty. Write something first.') };
  const unasked = skipped === 'well-formatted';
  const nothing = to - from < doc.length ? 'Nothing to change in the selection.' : 'Nothing to change.';
  return {
    status: 'idle',
    message: say(markupUnused ? MARKUP_UNUSED : unasked ? 'This is already well formatted.' : nothing),
    skipped: { ...requestedLines(state, pending), unasked },
  };
}
