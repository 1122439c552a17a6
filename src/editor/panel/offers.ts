import type { EditorState } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { acceptBeautify, discardBeautify, dismiss, repeatJob, revertBeautify } from '../commands.js';
import { config } from '../config.js';
import { noticeOf, type Job } from '../session.js';
import { currentSession } from '../state.js';

/** A button that the bar shows in some states. */
export interface Offer {
  /** An English phrase. */
  readonly label: string;
  readonly run: (view: EditorView) => unknown;
  readonly look?: 'primary' | 'quiet close';
  /** It leads to an edit, so a read-only editor disables it. */
  readonly writes?: boolean;
}

const ACCEPT: Offer = { label: 'Accept', run: acceptBeautify, look: 'primary', writes: true };
const DISCARD: Offer = { label: 'Discard', run: discardBeautify };
const CANCEL: Offer = { label: 'Cancel', run: discardBeautify };
const REVERT: Offer = { label: 'Revert', run: revertBeautify, writes: true };
const DISMISS: Offer = { label: 'Dismiss', run: dismiss, look: 'quiet close' };
const ANYWAY = again('Beautify anyway', { force: true });
const ADJUST = again('Adjust', { onDevice: true, adjust: true });
export const ON_DEVICE = again('Use on-device result', { onDevice: true });
export const RETRY: Offer = {
  label: 'Retry',
  run(view) {
    const session = currentSession(view.state);
    return 'request' in session && repeatJob(view, session.request);
  },
  writes: true,
};

function again(label: string, job: Job): Offer {
  return { label, run: (view) => repeatJob(view, job), writes: true };
}

export function currentOffers(state: EditorState): readonly Offer[] {
  const session = currentSession(state);
  if (session.status === 'reviewing') return [DISCARD, ACCEPT];
  const { message, skipped } = noticeOf(session);
  const anyway = skipped ? [...(skipped.unasked ? [ANYWAY] : []), ADJUST] : [];
  if (session.status === 'applied') return [...anyway, REVERT, DISMISS];
  if (session.status === 'idle') return message ? [...anyway, DISMISS] : [];
  if (session.status === 'failed' && session.lasting) return [DISMISS];
  const { onDevice, action } = session.request;
  const fallback = state.facet(config).formatter && !onDevice && !action ? [ON_DEVICE] : [];
  return session.status === 'pending' ? [...fallback, CANCEL] : [RETRY, ...fallback, DISMISS];
}
