import type { EditorView } from '@codemirror/view';
import { currentSession, enter } from '../state.js';

/** Takes back the writer's last tick or correction. In the text, whatever was typed since comes first. */
export function undoChoice(view: EditorView, evenAfterTyping = !view.hasFocus): boolean {
  const { state } = view;
  const session = currentSession(state);
  if (session.status !== 'reviewing' || !session.undo) return false;
  const { session: last, doc } = session.undo;
  const isEdited = !doc.eq(state.doc);
  if (isEdited && !evenAfterTyping) return false;
  // A correction takes a new snapshot if the text has been edited.
  const drift = last.request === session.request ? session.drift : last.drift.composeDesc(session.drift);
  const line = session.line === undefined || isEdited ? undefined : last.line;
  enter(view, { ...last, drift, line, pointed: undefined }, 'beautify.revise', state.phrase('Undone.'));
  return true;
}
