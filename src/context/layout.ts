import { escapeText } from '../structure/index.js';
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
  return `${'#'.repeat(level)} ${escapeText(title)}${eol}${eol}`;
}
