import type { Range } from '../text/types.js';

export interface StructureOptions {
  /** Level of the top heading that is added, 1 to 6. */
  readonly headingLevel: number;
  /** The host shows a single newline as a break. */
  readonly breaks: boolean;
  /** Match punctuation to the sentence's language. */
  readonly punctuation: boolean;
}

/** What a model or the writer may call a line. `list` has bullets and `steps` has numbers. */
export const LABELS = ['heading', 'paragraph', 'list', 'steps', 'tasks', 'quote', 'code'] as const;
export type Label = (typeof LABELS)[number];

/** A range of a line's trimmed text that becomes a row of its own. */
export interface Piece extends Range {
  readonly label: Label;
}

/** Decisions made elsewhere, by line id (the line's number, from 1). The rules make any that is missing. */
export interface Decisions {
  /** Whether the line continues the one above it. */
  readonly joins?: ReadonlyMap<number, boolean>;
  /** The pieces of the line, in order. With none, it stays whole. */
  readonly cuts?: ReadonlyMap<number, readonly Piece[]>;
  /** By the id of a row's first line. */
  readonly labels?: ReadonlyMap<number, Label>;
}

/** The writer's correction of one block. The rules decide what is left out. */
export interface Correction {
  readonly label?: Label;
  /** `join` joins every line that has no marker of its own; `split` keeps every line as typed. */
  readonly lines?: 'join' | 'split';
  /** For a heading, 1 to 6. */
  readonly level?: number;
  /** Labels for single lines, by their number in the block, from 1. */
  readonly byLine?: ReadonlyMap<number, Pick<Correction, 'label' | 'level'>>;
  /** What was proposed for each line. Beside `byLine`, and with no `label`, the other lines stay so. */
  readonly otherLines?: ReadonlyMap<number, ProposedLine>;
}

export interface ProposedLine extends Pick<Correction, 'label' | 'level'> {
  /** It continues the line above it. */
  readonly isJoined: boolean;
}
