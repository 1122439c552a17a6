import type { EditorState } from '@codemirror/state';
import type { Failed, Pending, Range, Reviewing } from './session.js';
import { currentSession } from './state.js';

/** The selected lines where there are several, else the whole text. */
export function chosenLines({ doc, selection }: EditorState): Range {
  const { from, to } = selection.main;
  const first = doc.lineAt(from);
  // A selection that ends at the start of a line has none of that line.
  const last = doc.lineAt(Math.max(from, to - 1));
  const several = last.number > first.number && to - from < doc.length;
  return several ? { from: first.from, to: last.to } : { from: 0, to: doc.length };
}

/** The lines of a request, as they stand now. */
export function requestedLines(
  { doc }: EditorState,
  { request, drift }: Pending | Failed | Reviewing,
): Range {
  return {
    from: doc.lineAt(drift.mapPos(request.from, -1)).from,
    to: doc.lineAt(drift.mapPos(request.to, 1)).to,
  };
}

/** The lines that a second try takes, wherever the selection has gone since. */
export function lastLines(state: EditorState): Range {
  const session = currentSession(state);
  if ('request' in session) return requestedLines(state, session);
  return ('skipped' in session && session.skipped) || chosenLines(state);
}
