import type { ActionChoice, ActionResult, Block, Proposal } from '../proposal/types.js';
import type { Correction } from '../structure/correct.js';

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
  readonly action?: { readonly label: string };
}

export interface PlannedBlock {
  readonly block: Block;
  /** What Accept writes in its place. */
  readonly piece: string;
  /** Where `piece` starts in the result, which is all the pieces end to end. */
  readonly start: number;
  /** The writer has edited its lines since, so it is left alone. */
  readonly stale: boolean;
}

export interface PreviewOptions {
  readonly breaks: boolean;
  readonly images: boolean;
  readonly definitions?: Definitions;
  readonly render?: (markdown: string) => string | Promise<string>;
  readonly renderInto?: (markdown: string, container: HTMLElement) => unknown;
}

/** All that the review draws. */
export interface ReviewModel {
  readonly review: Review;
  readonly blocks: readonly PlannedBlock[];
  /** The editor's number for the first line under review. */
  readonly firstLine: number;
  /** Its number for the last line, where the review covers only a selection. */
  readonly lastSelectedLine?: number;
  /** The host has a formatter, which the writer expects to have done the work. */
  readonly hasFormatter?: boolean;
  readonly preview: PreviewOptions;
  readonly warning?: string;
  /** A place in the result, in the line that the writer is correcting. */
  readonly line?: number;
  readonly canUndo: boolean;
}

/** One of a formatter's changes to the words: the index of its block, and its own among that block's `changes`. */
export type ChangeId = readonly [block: number, change: number];

/** How the review reports the writer's choices. Blocks are named by their index. */
export interface ReviewHost {
  readonly phrase: Phrase;
  announce(text: string): void;
  /** Takes an error that the host's own code threw. */
  readonly report: (error: unknown) => void;
  tick(index: number, ticked: boolean): void;
  take(changes: readonly ChangeId[], taken: boolean): void;
  select(line: number | undefined): void;
  /** Corrects the selected line. */
  correct(correction: Correction): void;
  undo(): void;
  pick(picks: Picks): void;
  point(index: number | undefined): void;
  /** What the writer can do when part of the job failed. */
  readonly remedies: readonly Remedy[];
}

export interface Remedy {
  readonly label: string;
  readonly run: () => void;
}

export function resultOf(blocks: readonly PlannedBlock[]): string {
  return blocks.map(({ piece }) => piece).join('');
}

export function isChanged(block: Block): boolean {
  return block.markdown !== block.source;
}

/** There is something to decide: a change, or single words on offer. */
export function needsReview(block: Block): boolean {
  return isChanged(block) || !!block.changes?.length;
}

/** A close call of the formatter's, in which the check found nothing wrong. */
export function isGuess(block: Block): boolean {
  return block.uncertain && isChanged(block) && !isFlagged(block);
}

/** The check found a change of words that the writer did not ask for. */
export function isFlagged(block: Block): boolean {
  return block.findings.some((finding) => !finding.expected);
}
