import type { EditorState, TransactionSpec } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { errorText } from '../../review/summary.js';
import { isChanged, type Review } from '../../review/types.js';
import { summary } from '../apply/plan.js';
import { requestedLines, type Pending, type Request, type Reviewing } from '../session.js';
import { currentSession, enter } from '../state.js';
import { propose } from './propose.js';
import { widen } from './widen.js';

/** Runs a pending request and shows its outcome, unless the editor has stopped waiting for it. */
export async function answer(view: EditorView, request: Request, signal: AbortSignal): Promise<void> {
  const widened = widen(request);
  const outcome = await propose(view.state, widened, {}, signal).catch(messageOf);
  const { state } = view;
  const session = currentSession(state);
  if (signal.aborted || session.status !== 'pending' || session.request !== request) return;
  view.dispatch(
    typeof outcome === 'string'
      ? fail(session, state.phrase(outcome))
      : show(state, { ...session, request: widened }, outcome),
  );
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function fail(pending: Pending, message: string): TransactionSpec {
  return enter({ ...pending, status: 'failed', message }, 'beautify.fail');
}

function show(state: EditorState, pending: Pending, review: Review): TransactionSpec {
  const proposal = review.proposed;
  const phrase = state.phrase.bind(state);
  if (proposal.blocks.some(isChanged)) {
    const warning = proposal.error && errorText(proposal.error, phrase);
    const session: Reviewing = { ...pending, status: 'reviewing', review, proposal };
    const ready = state.phrase('Preview ready: $', summary(state, session));
    return enter(session, 'beautify.review', warning ? `${ready}. ${warning}` : ready);
  }
  if (proposal.error) return fail(pending, errorText(proposal.error, phrase));
  if (proposal.skipped === 'well-formatted') {
    const message = state.phrase('This is already well formatted.');
    return enter({ status: 'idle', message, skipped: requestedLines(state, pending) }, 'beautify.skip');
  }
  const message =
    proposal.skipped === 'empty'
      ? state.phrase('The memo is empty. Write something first.')
      : state.phrase('Nothing to change.');
  return enter({ status: 'idle', message }, 'beautify.skip');
}
