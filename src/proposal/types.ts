import type { ChangeKind } from '../check/changes.js';
import type { Finding } from '../check/findings.js';
import type { WordChange } from '../check/restore/restore.js';
import type { BlockKind } from '../text/types.js';

export type { ChangeKind, Finding, WordChange };

/** Turns a memo into Markdown. Its answer is checked, never trusted. */
export type Formatter = (text: string, context: FormatContext) => Answer | Promise<Answer>;

/** Markdown, with an `error` where part of the job failed. */
export type Answer = string | { markdown: string; error?: FormatError };

export interface FormatContext {
  /** Aborts when the writer cancels or the time is up. */
  signal: AbortSignal;
  /** With `polish`, the writer has asked for the wording to be mended too. A formatter may ignore that. */
  task: 'format' | 'polish';
  headingLevel: number;
  breaks: boolean;
  punctuation: boolean;
  force: boolean;
  /** The host's time limit in milliseconds, where it set one. A formatter that stops in time can propose what it has. */
  timeout?: number;
}

export interface FormatError {
  /** Such as `timeout`, `too-large` or `unrelated`. */
  code: string;
  message: string;
  /** The seconds that a busy server, or its model's provider, asked to wait. */
  retryAfter?: number;
  /** With `not-loaded`, what the import threw. */
  cause?: unknown;
}

export interface FormatOptions {
  /** Defaults to the on-device formatter. */
  formatter?: Formatter;
  /** `polish` asks the formatter to mend the wording too, and implies `force`. Defaults to `format`. */
  task?: FormatContext['task'];
  /** How long the formatter may take, in milliseconds. Defaults to 30,000. */
  timeout?: number;
  /** Ask the formatter even if the text is well formatted. Defaults to false. */
  force?: boolean;
  /** Level of the top heading that is added, 1 to 6. Defaults to 1, and to 3 for files and chats. */
  headingLevel?: number;
  /** Whether the host shows a single newline as a break. Defaults to true. */
  breaks?: boolean;
  /** Whether to match punctuation to the sentence's language. Defaults to true. */
  punctuation?: boolean;
  /** How pasted files and chats are written. Defaults to `balanced`. */
  style?: 'balanced' | 'full' | 'minimal' | 'strict';
  signal?: AbortSignal;
}

export interface Proposal {
  /** What Accept writes if the writer changes no tick. */
  markdown: string;
  source: 'device' | 'formatter' | 'passthrough';
  /** In order, and together exactly the text. */
  blocks: readonly Block[];
  findings: readonly Finding[];
  error?: FormatError;
  /** Why the formatter was not asked, where it was not. */
  skipped?: 'empty' | 'well-formatted';
  /** Some of a rich paste's markup could not be used, so that text was formatted as plain. */
  markupUnused?: boolean;
  /** Set where the memo holds pasted files or chats. `partial` says that some of a dump could not be read as files. */
  context?: { tokensBefore: number; tokensAfter: number; hashesMissing: boolean; partial?: boolean };
}

export interface Block {
  from: number;
  to: number;
  /**
   * The text from `from` to `to`, with the white space that follows it. It may be part of a line, and is
   * empty for a pure addition.
   */
  source: string;
  /** What is proposed in its place, blank lines included. Equal to `source` where nothing changes. */
  markdown: string;
  kind: BlockKind;
  ticked: boolean;
  /** It was a close call, so it is offered unticked. */
  uncertain: boolean;
  findings: readonly Finding[];
  /**
   * Set where the writer's words were put back into the answer's structure. `findings` then tells what the answer
   * changed, and `markdown` has only the changes that are ticked here.
   */
  changes?: readonly WordChange[];
  /** One of `findings`: with the ticks that its neighbours have, it would renumber or hide a line. */
  clash?: Finding;
  /** Blocks with the same group, such as the two ends of a move, share one tick. */
  group?: number;
  /** The writer has corrected it, so its `markdown` is no longer the formatter's. */
  corrected?: boolean;
}

/** A job that the menu beside the button offers. It states its choices as data, and the review draws them. */
export interface Action {
  /** Every label and message is an English phrase, which the review translates. */
  readonly label: string;
  readonly choices: readonly ActionChoice[];
  /** `picks` has a value for each choice's name. Throws an error whose message is shown to the writer. */
  run(text: string, picks: Readonly<Record<string, string>>): ActionResult;
}

export interface ActionChoice {
  readonly name: string;
  readonly label: string;
  readonly options: readonly { readonly value: string; readonly label: string }[];
  readonly initial: string;
}

export interface ActionResult {
  /** Replaces the whole text. The review offers Copy as well as Accept. */
  readonly text: string;
  readonly facts: readonly { readonly label: string; readonly value: string }[];
}

/** An entry of the menu that gives the configured formatter another task. */
export interface TaskAction {
  readonly label: string;
  readonly task: FormatContext['task'];
}

declare const opaque: unique symbol;

/** An entry for the menu beside the button, such as `promptAction()` returns. What it holds is private. */
export interface BeautifyAction {
  readonly [opaque]: true;
}
