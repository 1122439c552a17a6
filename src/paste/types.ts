import type { Range } from '../text/types.js';

export interface Marks {
  readonly link?: string | undefined;
  readonly strike?: boolean;
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly code?: boolean;
  readonly script?: 'super' | 'sub' | undefined;
  /** The checkbox in front of these words. Each has an object of its own. */
  readonly box?: { readonly isDone: boolean } | undefined;
  /** The character is the writer's own, and did not come with the paste. */
  readonly isTyped?: boolean;
}

/** Some characters, each with its marks. */
export interface Words {
  readonly text: string;
  readonly marks: readonly Marks[];
}

/** What stands round a leaf. An item's `label` is its number or letter, with its stop. */
export interface Container {
  readonly kind: 'quote' | 'item';
  readonly label?: string | undefined;
}

export interface Cell {
  /** All the cells of its table, row by row. */
  readonly table: readonly (readonly Cell[])[];
  readonly row: number;
  readonly column: number;
  readonly isHeader: boolean;
  /** Set where it holds a checkbox and no words. */
  readonly isDone: boolean | undefined;
}

/** A stretch of the markup with no block inside it. */
export interface Leaf {
  /** `typed` is a paragraph in a code font, whose spacing may matter. */
  readonly role: 'paragraph' | 'typed' | 'heading' | 'code' | 'cell';
  /** From the outermost. Leaves in one item or quote share its object. */
  readonly path: readonly Container[];
  readonly level?: number;
  readonly language?: string | undefined;
  readonly cell?: Cell;
  /** Its text nodes. */
  readonly runs: { readonly text: string; marks: Marks }[];
}

/** A leaf as the memo has it now: its whole lines, or for a cell, all that stands between its tabs. */
export interface Passage extends Omit<Leaf, 'runs'>, Range, Words {
  /** How many characters stand in front of the first that the markup has. They may be a list's marker. */
  readonly lead: number;
}
