import { invertedEffects } from '@codemirror/commands';
import { IDLE } from './session.js';
import { currentSession, restoreSession, setSession } from './state.js';

/** Makes the status follow the undo and redo of an Accept or a Revert. */
export const followHistory = invertedEffects.of((tr) => {
  const ours = tr.effects.some((effect) => effect.is(setSession) || effect.is(restoreSession));
  if (!ours || !tr.docChanged) return [];
  const before = currentSession(tr.startState);
  const session = before.status === 'applied' ? before : IDLE;
  return [restoreSession.of({ session, changes: tr.changes.invertedDesc })];
});
