import { literal } from './literal.js';
import type { ContextStyle } from './types.js';

/** What the writers of files and chats share. */
export interface Layout {
  readonly style: ContextStyle;
  readonly level: number;
  readonly breaks: boolean;
  /** The memo's own line ending. */
  readonly eol: string;
}

/** With the blank line below it. */
export function heading(title: string, { level, eol }: Layout): string {
  // A last `#` would be read as closing the heading.
  return `${'#'.repeat(level)} ${literal(title).replace(/#$/, '\\#')}${eol}${eol}`;
}
