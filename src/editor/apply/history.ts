import { StateEffect, type ChangeDesc, type ChangeSet, type Text, type Transaction } from '@codemirror/state';
import { IDLE, type Applied, type Idle, type Session } from '../session.js';
import { currentSession, setSession } from '../state.js';

/** What an undo or a redo brings back: the session that holds once its `changes` are made. */
const restoreSession = StateEffect.define<{ session: Applied | Idle; changes: ChangeDesc }>({
  // `mapping` applies to the document before the undo, so it is rebased over `changes` to extend the drift.
  map({ session, changes }, mapping) {
    if (session.status === 'idle' || mapping.length !== changes.length) return { session: IDLE, changes };
    const drift = session.drift.composeDesc(mapping.mapDesc(changes, true));
    return { session: { ...session, drift }, changes: changes.mapDesc(mapping) };
  },
});

/** What the history keeps with an Accept or a Revert, so that the status follows its undo and redo. */
export function undoEffects(tr: Transaction): StateEffect<unknown>[] {
  const ours = tr.effects.some((effect) => effect.is(setSession) || effect.is(restoreSession));
  if (!ours || !tr.docChanged) return [];
  const before = currentSession(tr.startState);
  const session = before.status === 'applied' ? before : IDLE;
  return [restoreSession.of({ session, changes: tr.changes.invertedDesc })];
}

/** The session after an edit that undoes or redoes one of ours. During a wait or a review, it counts as any edit. */
export function afterUndo(session: Session, tr: Transaction): Session | undefined {
  if (session.status === 'pending' || session.status === 'reviewing') return undefined;
  const restored = tr.effects.find((effect) => effect.is(restoreSession))?.value.session;
  if (restored)
    return restored.status === 'applied' && restored.drift.newLength === tr.newDoc.length ? restored : IDLE;
  // An undo by another history, such as Yjs's, carries no effect of ours.
  return session.status === 'applied' && takesBack(session, tr) ? IDLE : undefined;
}

/** Whether an edit is the inverse of the Accept, wherever others' edits have moved its parts since. */
function takesBack({ before, after, inverse, drift }: Applied, tr: Transaction): boolean {
  if (tr.newDoc.eq(before)) return true;
  if (tr.newDoc.length - tr.startState.doc.length !== before.length - after.length) return false;
  const [made, wanted] = [contentOf(tr.changes, tr.startState.doc), contentOf(inverse, after)];
  return (
    made.removed === wanted.removed &&
    made.inserted === wanted.inserted &&
    made.from >= drift.mapPos(wanted.from, -1) &&
    made.from <= drift.mapPos(wanted.from, 1)
  );
}

/** Where changes start, and all the text that they take out and put in. */
function contentOf(changes: ChangeSet, doc: Text): { from: number; removed: string; inserted: string } {
  const content = { from: doc.length, removed: '', inserted: '' };
  changes.iterChanges((from, to, _fromAfter, _toAfter, text) => {
    content.from = Math.min(content.from, from);
    content.removed += doc.sliceString(from, to);
    content.inserted += text.toString();
  });
  return content;
}
