import type { Entry } from '../structure/index.js';
import type { Line } from '../text/lines.js';
import type { Run } from '../text/runs.js';
import type { Edit } from '../text/types.js';

export const STYLES = ['balanced', 'full', 'minimal', 'strict'] as const;
export type ContextStyle = (typeof STYLES)[number];

interface Pasted {
  /** The banner or heading. */
  readonly head: Line;
  /** In a dump, whose `head` may be a rule or a tag: the line that names it. */
  readonly named?: Line | undefined;
  /** The other lines that only wrap it, which no style keeps. */
  readonly frame: readonly Line[];
  /** Index of the line after it. */
  readonly end: number;
}

export interface PastedFile extends Pasted {
  /** A `tree` is any part of a dump that is no file. */
  readonly kind: 'file' | 'tree';
  readonly path: string;
  /** As the banner gave it. */
  readonly hash?: string | undefined;
  readonly modified?: { readonly time: string; readonly line: Line };
  /** The line that opened its fence, where it came in one. */
  readonly opener?: Line | undefined;
  readonly code: readonly Line[];
  /** What should close it is missing, so its end is a guess. */
  readonly unclosed?: boolean | undefined;
}

/** What stands under a head: the lines from `from` up to `to`. Its closing lines end at `end`. */
export interface Body extends Pick<PastedFile, 'opener' | 'unclosed' | 'end'> {
  readonly from: number;
  readonly to: number;
}

export interface Message {
  /** Empty, as is `time`, for lines that stand before the first message. */
  readonly name: string;
  readonly time: string;
  readonly lines: string[];
  readonly line: number;
}

export interface PastedChat extends Pasted {
  readonly kind: 'chat';
  /** The digest's ISO time, or nothing. */
  readonly time: string;
  /** Whatever else its banner says. */
  readonly note: string;
  readonly messages: readonly Message[];
}

export type Section = PastedFile | PastedChat;

/** An entry of the outline, whose range is yet to be known. Its words are Markdown. */
export type Content = Pick<Entry, 'form' | 'words'> & Partial<Entry>;

/** What a section becomes, and how that differs from its source. */
export interface Rewrite {
  readonly blocks: readonly Run<Content>[];
  readonly edits: readonly Edit[];
}
