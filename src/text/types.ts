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
