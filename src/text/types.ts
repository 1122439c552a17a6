/** Characters of a text, from `from` up to but not including `to`. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** `other` is a divider, front matter, HTML or blank space. */
export type BlockKind = 'heading' | 'paragraph' | 'list' | 'quote' | 'table' | 'code' | 'other';

/**
 * New Markdown for one range of a text, not yet checked. A range may start or end inside a line. Drafts tile
 * the text, each with the white space that follows it, and their `markdown` put end to end is the whole
 * result. A draft that changes nothing has its own source as `markdown`.
 */
export interface Draft extends Range {
  readonly markdown: string;
  readonly kind: BlockKind;
  /** A line break or a label in it was a close call. */
  readonly uncertain: boolean;
  /** Offers with the same group are one series, and share a tick. */
  readonly group?: number;
}

/** Something added or removed on purpose. */
export interface Edit {
  readonly kind: 'added' | 'dropped' | 'changed' | 'moved';
  readonly before: string;
  readonly after: string;
  /** In the whole text, from 1. */
  readonly line: number;
}

/** A draft with `edits` was rewritten on purpose. One without is checked like any other. */
export interface EditedDraft extends Draft {
  readonly edits?: readonly Edit[];
  readonly carried?: Carried;
}

/** The writer's own text, which a rewritten draft has moved and formatted. It is checked like any other. */
export interface Carried {
  readonly text: string;
  /** With ranges in `text`. */
  readonly drafts: readonly Draft[];
  /** For each line of `text`, its number in the memo. */
  readonly lines: readonly number[];
}

/** A link, a list's numbers or a strike: what the markup shows and the pasted text does not. */
export interface Gain {
  readonly before: string;
  readonly after: string;
  /** In the block, from 0. */
  readonly line: number;
}

/** Markdown that was written from a paste's markup. */
export interface Written {
  readonly markdown: string;
  /** The same without its gains, which must therefore pass the check with no finding. */
  readonly bare: string;
  readonly gains: readonly Gain[];
}

/** Markdown for a range of the memo. Without a `kind` it has only inline marks, and may be part of a line. */
export interface Marked extends Range, Written {
  readonly kind?: BlockKind | undefined;
  /** The text to check against, where line breaks in it are known to stand inside cells. */
  readonly unbroken?: string;
}
