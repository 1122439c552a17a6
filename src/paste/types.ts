import type { Range } from '../text/types.js';

/** What a paste brought, and the rest of the line that it was pasted into. */
export interface Clipboard {
  readonly html: string;
  readonly text: string;
  /** The language of the file that it was copied from, where a code editor says so. */
  readonly language?: string | undefined;
  readonly before?: string;
  readonly after?: string;
}

export interface Marks {
  readonly link?: string | undefined;
  readonly strike?: boolean;
  readonly bold?: boolean;
  readonly italic?: boolean;
  readonly code?: boolean;
}

/** One text node of the markup. */
export interface Run {
  readonly text: string;
  readonly marks: Marks;
}

/** What stands round a leaf. An item's `label` is its number or letter, with its stop. */
export type Container =
  { readonly kind: 'quote' } | { readonly kind: 'item'; readonly label?: string | undefined };

export interface Cell {
  readonly table: object;
  readonly row: number;
  readonly column: number;
  readonly isHeader: boolean;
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
  readonly runs: Run[];
}

/** A leaf with its place in the pasted text, and the marks of each character there. */
export interface Passage extends Omit<Leaf, 'runs'>, Range {
  /** The text in front of the first word that the markup has, which may be a list's marker. */
  readonly lead: string;
  /** How many tabs part it from the passage before it on its line, or from the line's start. */
  readonly tabs: number;
  readonly text: string;
  readonly marks: readonly Marks[];
}

export interface PasteOptions {
  readonly headingLevel: number;
  readonly breaks: boolean;
}
