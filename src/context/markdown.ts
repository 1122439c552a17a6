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

/** What could start Markdown or HTML. An underscore inside a word, or a star between spaces, cannot. */
const SIGN =
  /\\(?![\p{L}\p{N}])|`|(?<! )\*|\*(?! )|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|~(?![\s/])|(?<=\S)~|<(?=[^\s=])|&(?=#?\w+;)|(?<=\])\(/gu;
const CODE_OR_LINK = /((?<![`\\])`[^`]+`(?!`)|\bhttps?:\/\/[\w./?=&%#:+@~-]+(?!\S))/;
/** What would start a block, or make a heading or a table of the line above. The backslash goes at its end. */
const BLOCK_START = /^(?:\d+(?=[.)](?:\s|$))|(?=[-+](?:\s|$)|#+(?:\s|$)|>|\[.*\]:|[-=:|][-=:|\s]*$))/;

/** A path or a name that shows exactly as typed. Prose keeps the emphasis that was meant, but these mean none. */
export function literal(text: string): string {
  return text.replace(SIGN, '\\$&');
}

/** One line of a message. Its inline code and links stay whole, and nothing in it reaches the next line. */
export function literalLine(text: string): string {
  const parts = text.split(CODE_OR_LINK).map((part, index) => (index % 2 ? part : literal(part)));
  return parts.join('').replace(BLOCK_START, '$&\\');
}
