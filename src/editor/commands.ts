import { ChangeSet, type EditorState } from '@codemirror/state';
import type { Command, EditorView } from '@codemirror/view';
import type { Range } from '../text/types.js';
import { requestPlugin } from './requests.js';
import { IDLE, requestedLines, type Job } from './session.js';
import { currentSession, enter, runtimeField } from './state.js';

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
    const { from, to } = lines(state);
    const request = { ...job, doc: state.doc, from, to };
    const drift = ChangeSet.empty(state.doc.length).desc;
    view.dispatch(
      enter({ status: 'pending', request, drift }, 'beautify.start', state.phrase('Formatting…')),
    );
  });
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
  const { status } = currentSession(state);
  if (status === 'pending') view.dispatch(enter(IDLE, 'beautify.cancel', state.phrase('Cancelled.')));
  else if (status === 'reviewing') view.dispatch(enter(IDLE, 'beautify.discard', state.phrase('Discarded.')));
  else if (status === 'failed') dismiss(view);
  else return false;
  return true;
};

export function dismiss(view: EditorView): void {
  view.dispatch(enter(IDLE, 'beautify.dismiss'));
}

/** The selected lines where there are several, else the whole text. */
function chosenLines({ doc, selection }: EditorState): Range {
  const { from, to } = selection.main;
  const first = doc.lineAt(from);
  // A selection that ends at the start of a line does not include that line.
  const last = doc.lineAt(Math.max(from, to - 1));
  const several = last.number > first.number && to - from < doc.length;
  return several ? { from: first.from, to: last.to } : { from: 0, to: doc.length };
}

/** The lines that a second try takes, wherever the selection has gone since. */
function lastLines(state: EditorState): Range {
  const session = currentSession(state);
  if ('request' in session) return requestedLines(state, session);
  return ('skipped' in session && session.skipped) || chosenLines(state);
}
