import type { EditorState } from '@codemirror/state';
import type { Command, EditorView } from '@codemirror/view';
import type { Range } from '../text/types.js';
import { requestPlugin } from './requests.js';
import {
  atRest,
  IDLE,
  lastAccept,
  noticeOf,
  requestedLines,
  snapshot,
  type Job,
  type Reviewing,
  type Session,
} from './session.js';
import { currentSession, enter, runtimeField, setSession } from './state.js';

/** Runs `task` outside any composition, unless the editor is read-only or has moved on by then. */
function whenWritable(view: EditorView, task: () => void): boolean {
  const plugin = view.plugin(requestPlugin);
  if (!plugin || view.state.readOnly) return false;
  const { status } = currentSession(view.state);
  plugin.afterComposition(() => {
    if (!view.state.readOnly && currentSession(view.state).status === status) task();
  });
  return true;
}

export function startJob(view: EditorView, job: Job, lines = chosenLines): boolean {
  return whenWritable(view, () => {
    const { state } = view;
    const session = currentSession(state);
    const run = {
      ...snapshot(state, job, lines(state)),
      accepted: lastAccept(session),
      reviewed: lastReview(session),
    };
    enter(view, { status: 'pending', ...run }, 'beautify.start', state.phrase('Formatting…'));
  });
}

/** The review that is open, or that the run under way has closed, with every edit up to now. */
function lastReview(session: Session): Reviewing | undefined {
  if (session.status === 'reviewing') return session;
  if (!('request' in session) || !session.reviewed) return undefined;
  return { ...session.reviewed, drift: session.reviewed.drift.composeDesc(session.drift) };
}

/** Starts over on the lines of the last request. */
export function repeatJob(view: EditorView, job: Job): boolean {
  return startJob(view, job, lastLines);
}

/** Formats the selected lines, or the whole text, and opens the review. */
export const runBeautify: Command = (view) =>
  currentSession(view.state).status !== 'pending' && startJob(view, {});

/** Applies the ticked blocks of the review, as one undo step. */
export const acceptBeautify: Command = (view) =>
  currentSession(view.state).status === 'reviewing' &&
  whenWritable(view, () => view.state.field(runtimeField)?.accept(view));

/** Restores each accepted block that has not been edited since. */
export const revertBeautify: Command = (view) =>
  currentSession(view.state).status === 'applied' &&
  whenWritable(view, () => view.state.field(runtimeField)?.revert(view));

/** Ends a wait, a review or a failure, and leaves the text as it is. */
export const discardBeautify: Command = (view) => {
  const { state } = view;
  const session = currentSession(state);
  const { status } = session;
  if (status === 'pending') enter(view, atRest(session), 'beautify.cancel', state.phrase('Cancelled.'));
  else if (status === 'reviewing')
    enter(view, atRest(session), 'beautify.discard', state.phrase('Discarded.'));
  else if (status === 'failed') dismiss(view);
  else return false;
  return true;
};

/** Closes the buttons for a line, if they are open, or else discards. */
export const backOut: Command = (view) => {
  const session = currentSession(view.state);
  if (session.status !== 'reviewing' || session.line === undefined) return discardBeautify(view);
  view.dispatch({ effects: setSession.of({ ...session, line: undefined }), filter: false });
  return true;
};

export function dismiss(view: EditorView): void {
  const session = currentSession(view.state);
  enter(view, session.status === 'failed' ? atRest(session) : IDLE, 'beautify.dismiss', '');
}

const WORD = /^[\p{L}\p{M}\p{N}]{1,30}$/u;

/** What a double click leaves selected, which is seldom meant as the part to format. */
function isOneWord(text: string): boolean {
  // Only a dictionary can tell where a word ends in a script that has no spaces.
  const words = (): Intl.Segments => new Intl.Segmenter(undefined, { granularity: 'word' }).segment(text);
  return WORD.test(text) && (!('Segmenter' in Intl) || words().containing(0)?.segment === text);
}

/** The selected lines, or the whole text if no more than one word of a line is selected. */
function chosenLines({ doc, selection }: EditorState): Range {
  const { from, to } = selection.main;
  const first = doc.lineAt(from);
  // A selection that ends at the start of a line does not include that line.
  const last = doc.lineAt(Math.max(from, to - 1));
  const selected = doc.sliceString(from, to).trim();
  const stray = !selected || (isOneWord(selected) && selected !== first.text.trim());
  return stray ? { from: 0, to: doc.length } : { from: first.from, to: last.to };
}

/** The lines that a second try takes, wherever the selection has gone since. */
function lastLines(state: EditorState): Range {
  const session = currentSession(state);
  if ('request' in session) return requestedLines(state, session);
  return noticeOf(session).skipped ?? chosenLines(state);
}
