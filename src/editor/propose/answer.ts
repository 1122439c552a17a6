import type { EditorView } from '@codemirror/view';
import type { Proposal } from '../../proposal/types.js';
import { errorText } from '../../review/summary.js';
import { needsReview, type Review } from '../../review/types.js';
import { summary } from '../apply/plan.js';
import { noteCaret } from '../choose/caret.js';
import { carryChoices } from '../choose/choices.js';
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
  const outcome = await propose(view.state, widened, earlier?.review.picks ?? {}, signal).catch(messageOf);
  const session = currentSession(view.state);
  if (signal.aborted || session.status !== 'pending' || session.request !== request) return;
  if (typeof outcome === 'string') fail(view, session, say(outcome));
  else show(view, { ...session, request: widened, reviewed: earlier }, outcome);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function fail(view: EditorView, pending: Pending, message: Message): void {
  enter(view, { ...pending, status: 'failed', message }, 'beautify.fail');
}

function show(view: EditorView, pending: Pending, review: Review): void {
  const { blocks, error } = review.proposed;
  if (blocks.some(needsReview)) open(view, pending, review);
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

/** An earlier review, with its blocks where they stand in the text of a later request. */
function rebased(reviewed: Reviewing, later: Request): Reviewing {
  const { request, drift, proposal, review } = reviewed;
  const blocks = proposal.blocks.map((block, index) => {
    const from = drift.mapPos(request.from + block.from, 1);
    const to = Math.max(from, drift.mapPos(request.from + block.to, -1));
    // Of a block that has been edited, only an untick still holds.
    const proposed = review.proposed.blocks[index] ?? block;
    const kept =
      later.doc.sliceString(from, to) === block.source
        ? block
        : { ...proposed, ticked: block.ticked && proposed.ticked };
    return { ...kept, from: from - later.from, to: to - later.from };
  });
  return { ...reviewed, proposal: { ...proposal, blocks } };
}

function noChange({ state }: EditorView, pending: Pending, { skipped }: Proposal): Idle {
  const { from, to, doc } = pending.request;
  if (skipped === 'well-formatted')
    return {
      status: 'idle',
      message: say('This is already well formatted.'),
      skipped: requestedLines(state, pending),
    };
  if (skipped === 'empty')
    return { status: 'idle', message: say('The memo is empty. Write something first.') };
  return {
    status: 'idle',
    message: say(to - from < doc.length ? 'Nothing to change in the selection.' : 'Nothing to change.'),
  };
}
