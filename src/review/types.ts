import type {
  ActionChoice,
  ActionResult,
  Block,
  ChangeKind,
  Finding,
  FormatOptions,
  Proposal,
} from '../proposal/types.js';
import type { Correction, Scope, Selected } from '../structure/correct.js';
import type { Range } from '../text/types.js';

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
  /** What it was formatted with, which a correction follows. */
  readonly options?: FormatOptions;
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

/** All that the review draws, and how it reports the writer's choices. */
export interface ReviewModel {
  readonly review: Review;
  readonly blocks: readonly PlannedBlock[];
  /** The writer's latest, which `review` has only once they are answered. */
  readonly picks: Picks;
  /** The editor's number for the first line under review. */
  readonly firstLine: number;
  /** Its number for the last line, where the review covers only a selection. */
  readonly lastSelectedLine?: number;
  /** Of the host's options. */
  readonly config: Pick<FormatOptions, 'formatter' | 'breaks'> & {
    readonly images: boolean;
    readonly render?: (markdown: string) => string | Promise<string>;
    readonly renderInto?: (markdown: string, container: HTMLElement) => unknown;
  };
  readonly warning?: string;
  /** A place in the result, in the line that the writer is correcting. */
  readonly line?: number;
  /** What the writer can do when part of the job failed. */
  readonly remedies: readonly Remedy[];
  readonly phrase: Phrase;
  readonly announce: (text: string) => void;
  /** Takes an error that the host's own code threw. */
  readonly report: (error: unknown) => void;
  readonly choose: (change: (blocks: readonly Block[]) => Block[]) => void;
  readonly select: (line: number | undefined) => void;
  /** Corrects the selected line. */
  readonly correct: (correction: Correction) => void;
  /** Unset while there is nothing to undo. */
  readonly undo?: () => void;
  readonly pick: (picks: Picks) => void;
  /** Takes the index of the block that is pointed at or focused. */
  readonly point: (index: number | undefined) => void;
}

export interface Remedy {
  readonly label: string;
  readonly run: () => void;
}

/** How the writer has chosen to look at the review. None of it bears on what Accept writes. */
export interface Look {
  /** By default the result is shown, and a correction is for the whole series. */
  readonly side?: 'typed' | 'diff';
  readonly scope?: Scope;
  readonly isSplitting?: boolean;
  /** The kind of change that is listed singly. */
  readonly kind?: ChangeKind;
  /** What came of Copy. */
  readonly copied?: string;
  /** The ranges of the source that are not to be folded. */
  readonly unfolded: readonly Range[];
  /** The findings that are quoted in full. */
  readonly whole: readonly Finding[];
  /** How far each long list of findings has been read, by its first. */
  readonly reached: ReadonlyMap<Finding, number>;
}

/** What each part of the review is drawn from. */
export interface Scene extends ReviewModel, Look {
  readonly selected?: Selected;
  readonly look: (change: Partial<Look>) => void;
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
