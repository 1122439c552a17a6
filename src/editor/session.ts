import { ChangeSet, type ChangeDesc, type EditorState, type Text } from '@codemirror/state';
import type { Action, Proposal, TaskAction } from '../proposal/types.js';
import type { Review } from '../review/types.js';
import type { Range } from '../text/types.js';
import { pastesField, type Paste } from './pastes.js';

/** How a request differs from a plain press of the button. */
export interface Job {
  readonly force?: boolean;
  readonly onDevice?: boolean;
  readonly action?: Action | TaskAction;
  /** Open the review on the note as typed, even with nothing to change. */
  readonly adjust?: boolean;
}

/** Words for the writer. They are put together when shown, so that they follow the editor's language. */
export type Message = (state: EditorState) => string;

/** An immutable snapshot, and the whole lines of it to work on. Its identity tells replies apart. */
export interface Request extends Job, Range {
  readonly doc: Text;
  /** As they stood in `doc`. */
  readonly pastes?: readonly Paste[];
}

/** Text that stood at `from`, and what is to take its place. */
export interface Swap {
  readonly from: number;
  readonly source: string;
  readonly replacement: string;
  /** Swaps of one group are made together or not at all. */
  readonly group?: number;
}

interface Tracking {
  /** Every edit since the document that the session's positions refer to. */
  readonly drift: ChangeDesc;
}

/** A request under way: awaited, failed or in review. */
interface Run extends Tracking {
  readonly request: Request;
  /** The Accept before it, whose Revert is offered again if this run writes nothing. */
  readonly accepted?: Applied;
  /** The review that it took the place of, as it stood at the snapshot. Its ticks are carried over. */
  readonly reviewed?: Reviewing;
}

export interface Idle {
  readonly status: 'idle';
  /** Shown until the next edit. */
  readonly message?: Message;
  /** The lines in which nothing was found to change, and whether that was without asking the formatter. */
  readonly skipped?: Range & { readonly unasked: boolean };
}

export interface Pending extends Run {
  readonly status: 'pending';
}

export interface Failed extends Run {
  readonly status: 'failed';
  readonly message: Message;
  /** Trying again would not help. */
  readonly lasting?: boolean;
}

export interface Reviewing extends Run {
  readonly status: 'reviewing';
  readonly review: Review;
  /** With the writer's ticks and corrections. */
  readonly proposal: Proposal;
  /** The index of the block whose lines are highlighted. */
  readonly pointed?: number;
  /** A place in the result, in the line whose buttons are open. */
  readonly line?: number;
  /** The review before the writer's last choice, and the document when that was made. */
  readonly undo?: { readonly session: Reviewing; readonly doc: Text };
  /** Why the last thing that the writer tried did not happen, as an English phrase. */
  readonly warning?: string;
}

export interface Applied extends Tracking {
  readonly status: 'applied';
  readonly before: Text;
  readonly after: Text;
  /** The changes from `after` back to `before`. */
  readonly inverse: ChangeSet;
  /** What Revert does to `after`. */
  readonly swaps: readonly Swap[];
  readonly message: Message;
  /** What has come of a later run or Revert. It is shown in place of `message` until the next edit. */
  readonly notice?: Idle;
}

export type Session = Idle | Pending | Failed | Reviewing | Applied;

export const IDLE: Idle = { status: 'idle' };

export function say(phrase: string): Message {
  return (state) => state.phrase(phrase);
}

/** The Accept that can still be reverted, now or once the run under way has ended. */
export function lastAccept(session: Session): Applied | undefined {
  return session.status === 'applied' ? session : 'request' in session ? session.accepted : undefined;
}

/** Where a run that wrote nothing leaves the editor. */
export function atRest({ accepted }: Run, notice?: Idle): Idle | Applied {
  return accepted ? { ...accepted, notice } : (notice ?? IDLE);
}

/** What the bar tells the writer, outside a wait or a review. */
export function noticeOf(session: Session): Omit<Idle, 'status'> {
  if (session.status === 'applied') return session.notice ?? session;
  return session.status === 'idle' || session.status === 'failed' ? session : {};
}

/** Starts a job on these lines of the document as it is now. */
export function snapshot(state: EditorState, job: Job, { from, to }: Range): Pick<Run, 'request' | 'drift'> {
  const request = { ...job, from, to, doc: state.doc, pastes: state.field(pastesField, false) };
  return { request, drift: ChangeSet.empty(state.doc.length).desc };
}

/** The lines of a request, as they stand now. */
export function requestedLines({ doc }: EditorState, { request, drift }: Run): Range {
  return {
    from: doc.lineAt(drift.mapPos(request.from, -1)).from,
    to: doc.lineAt(drift.mapPos(request.to, 1)).to,
  };
}
