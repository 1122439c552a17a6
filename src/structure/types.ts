import type { Edit, Range } from '../text/types.js';
import type { Entry, Form } from './outline.js';

export interface StructureOptions {
  /** Level of the top heading that is added, 1 to 6. */
  readonly headingLevel: number;
  /** The host shows a single newline as a break. */
  readonly breaks: boolean;
  /** Match punctuation to the sentence's language. */
  readonly punctuation: boolean;
}

/** What a model may say of a line. `join` is the rest of the line above, and `cut` wants it cut as the device would. */
export type Label = Form | 'chat' | 'join' | 'cut';

/** What is known of a text from elsewhere. */
export interface Hints {
  /** Whole lines that a paste's markup or a dump has settled, in order. */
  readonly given?: readonly Entry[];
  /** A model's votes, which take the place of the labeller's, by line number from 1. */
  readonly labels?: ReadonlyMap<number, Label>;
}

/** What stands for a range of a memo while it is formatted: words with their links put in, or a file of a dump. */
export interface Patch extends Range {
  readonly text: string;
  /** With ranges in `text`. Without any, the formatter decides. */
  readonly entries: readonly Entry[];
  /** What it adds or removes on purpose. By default, each is on its first line. */
  readonly edits: readonly (Omit<Edit, 'line'> & Partial<Edit>)[];
}
