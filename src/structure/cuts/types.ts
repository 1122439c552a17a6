import type { Vocabulary } from '../../languages/index.js';
import type { Range } from '../../text/types.js';

/** A range of a line's trimmed text that becomes an entry of its own. */
export interface Piece extends Range {
  readonly form: 'text' | 'list' | 'steps';
}

export interface Cut {
  readonly pieces: readonly Piece[];
  /** The writer typed no mark there, or no label that says it is a list. So it is offered. */
  readonly isGuess?: boolean;
}

/** What stands round a line. */
export interface Setting {
  /** It starts with a marker. */
  readonly isMarked?: boolean;
  /** The words of the heading or lead-in straight above it. */
  readonly label?: string | undefined;
  /** The words of the peers beside it. */
  readonly peers?: readonly string[];
  /** It is an item among others. */
  readonly isItem?: boolean;
  /** The number of the step below it. */
  readonly nextNumber?: number | undefined;
}

export type Cutter = (text: string, vocabulary: Vocabulary, setting: Setting) => Cut | undefined;
