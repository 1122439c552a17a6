import type { ChangeDesc, ChangeSet, EditorState, Text } from '@codemirror/state';
import type { Action, Proposal } from '../proposal/types.js';
import type { Review } from '../review/types.js';
import type { Range } from '../text/types.js';

/** How a request differs from a plain press of the button. */
export interface Job {
  readonly force?: boolean;
  readonly onDevice?: boolean;
  readonly action?: Action;
}

/** An immutable snapshot, and the whole lines of it to work on. Its identity tells replies apart. */
export interface Request extends Job, Range {
  readonly doc: Text;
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

export interface Idle {
  readonly status: 'idle';
  /** Shown until the next edit. */
  readonly message?: string;
  /** The lines that "Beautify anyway" takes. */
  readonly skipped?: Range;
}

export interface Pending extends Tracking {
  readonly status: 'pending';
  readonly request: Request;
}

export interface Failed extends Tracking {
  readonly status: 'failed';
  readonly request: Request;
  readonly message: string;
}

export interface Reviewing extends Tracking {
  readonly status: 'reviewing';
  readonly request: Request;
  readonly review: Review;
  /** With the writer's ticks and corrections. */
  readonly proposal: Proposal;
  /** The index of the block whose lines are highlighted. */
  readonly pointed?: number;
  /** Why the last thing that the writer tried did not happen. */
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
  readonly message: string;
}

export type Session = Idle | Pending | Failed | Reviewing | Applied;

export const IDLE: Idle = { status: 'idle' };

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
