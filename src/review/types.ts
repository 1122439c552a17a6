import type { ActionChoice, ActionResult, Block, Proposal } from '../proposal/types.js';
import type { Correction } from '../structure/types.js';

export type { Correction };

/** A memo's link definitions, by their label in brackets and in lower case. */
export type Definitions = ReadonlyMap<string, string>;

/** The value chosen for each choice, by its name. */
export type Picks = Readonly<Record<string, string>>;

/** Translates an English phrase and fills in its `$` values, as `EditorState.phrase` does. */
export type Phrase = (text: string, ...values: (string | number)[]) => string;

/** What one run of a formatter or an action puts up for review. */
export interface Review {
  /** As it came, before any tick or correction. */
  readonly proposed: Proposal;
  readonly choices: readonly ActionChoice[];
  readonly picks: Picks;
  readonly facts: ActionResult['facts'];
  readonly definitions?: Definitions;
  /** Set where an action made it. Its text is shown as it is, and can be copied. */
  readonly action?: { readonly label: string; readonly text: string };
}

export interface CorrectedBlock extends Block {
  /** What the writer asked for, if anything, so that a row drawn anew can show it. */
  readonly correction?: Correction;
}

export interface PlannedBlock {
  readonly block: CorrectedBlock;
  /** What Accept writes in its place. */
  readonly piece: string;
  /** The writer has edited its lines since, so it is left alone. */
  readonly stale: boolean;
}

export interface PreviewOptions {
  readonly breaks: boolean;
  readonly images: boolean;
  readonly definitions?: Definitions;
  readonly render?: (markdown: string) => string | Promise<string>;
}

/** All that the review draws. */
export interface ReviewModel {
  readonly review: Review;
  readonly blocks: readonly PlannedBlock[];
  /** The editor's number for the first line under review. */
  readonly firstLine: number;
  readonly preview: PreviewOptions;
  readonly warning?: string;
}

/** How the review reports the writer's choices. Blocks are named by their index. */
export interface ReviewHost {
  readonly phrase: Phrase;
  announce(text: string): void;
  tick(index: number, ticked: boolean): void;
  correct(index: number, correction: Correction): void;
  pick(picks: Picks): void;
  point(index: number | undefined): void;
  /** What the writer can do when part of the job failed. */
  readonly remedies: readonly Remedy[];
}

export interface Remedy {
  readonly label: string;
  readonly run: () => void;
}

export function isChanged(block: Block): boolean {
  return block.markdown !== block.source;
}

/** The check found a change of words that the writer did not ask for. */
export function isFlagged(block: Block): boolean {
  return block.findings.some((finding) => !finding.expected);
}
