import { StateEffect, StateField, type EditorState, type Transaction } from '@codemirror/state';
import { EditorView, type DecorationSet } from '@codemirror/view';
import type { Proposal } from '../proposal/types.js';
import type { Remedy } from '../review/types.js';
import { IDLE, lastAccept, noticeOf, type Request, type Reviewing, type Session } from './session.js';

/** The work that a page does not need until Beautify is used. It is fetched on the editor's first focus. */
export interface Runtime {
  warmUp(view: EditorView): Promise<void>;
  answer(view: EditorView, request: Request, signal: AbortSignal): Promise<void>;
  accept(view: EditorView): void;
  revert(view: EditorView): void;
  afterUndo(session: Session, tr: Transaction): Session | undefined;
  undoEffects(tr: Transaction): StateEffect<unknown>[];
  summary(state: EditorState, session: Reviewing): string;
  highlight(state: EditorState): DecorationSet;
  openReview(view: EditorView, panel: HTMLElement, remedies: readonly Remedy[]): ReviewHandle;
  undoChoice(view: EditorView): boolean;
  switchFocus(view: EditorView): boolean;
  readonly styles: readonly Parameters<typeof EditorView.styleModule.of>[0][];
}

export interface ReviewHandle {
  update(session: Reviewing): void;
  destroy(): void;
}

export const setSession = StateEffect.define<Session>();
export const setRuntime = StateEffect.define<Runtime>();

export const sessionField = StateField.define<Session>({
  create: () => IDLE,
  update(session, tr) {
    for (const effect of tr.effects) if (effect.is(setSession)) return effect.value;
    return tr.docChanged ? followEdit(session, tr) : session;
  },
});

/** The runtime, once it has arrived. It is kept in a field so that it survives the host's reconfiguration. */
export const runtimeField = StateField.define<Runtime | null>({
  create: () => null,
  update: (runtime, tr) => tr.effects.find((effect) => effect.is(setRuntime))?.value ?? runtime,
});

function followEdit(session: Session, tr: Transaction): Session {
  const undone = tr.startState.field(runtimeField, false)?.afterUndo(session, tr);
  if (undone) return undone;
  if (session.status === 'idle' || replacesText(tr)) return IDLE;
  const drift = session.drift.composeDesc(tr.changes.desc);
  if (session.status === 'applied') return { ...session, drift, notice: undefined };
  const accepted = session.accepted && lastAccept(followEdit(session.accepted, tr));
  return { ...session, drift, accepted, ...(session.status === 'reviewing' && { line: undefined }) };
}

function replacesText(tr: Transaction): boolean {
  let kept = 0;
  tr.changes.iterGaps((_from, _to, length) => (kept += length));
  return kept === 0;
}

export function currentSession(state: EditorState): Session {
  return state.field(sessionField, false) ?? IDLE;
}

/** Moves to a session, and reads out its message. That edits nothing, so it needs no filter. */
export function enter(
  view: EditorView,
  session: Session,
  userEvent: string,
  announcement = noticeOf(session).message?.(view.state),
): void {
  const effects = [setSession.of(session), ...(announcement ? [EditorView.announce.of(announcement)] : [])];
  view.dispatch({ effects, userEvent, filter: false });
}

/** Where Beautify stands in this state. */
export function beautifyStatus(state: EditorState): 'idle' | 'pending' | 'reviewing' | 'applied' | 'failed' {
  return currentSession(state).status;
}

/** The proposal under review, with the writer's ticks and corrections, or null outside a review. */
export function beautifyProposal(state: EditorState): Proposal | null {
  const session = currentSession(state);
  return session.status === 'reviewing' ? session.proposal : null;
}
