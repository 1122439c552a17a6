import type { Line } from '../text/lines.js';
import type { ContextStyle, Edit, Section } from './types.js';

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

export function dropped(before: string, line: number): Edit {
  return { kind: 'dropped', before, after: '', line };
}

/** The banner that became `title`, and the lines that closed the section. */
export function frameEdits({ head, tail }: Section, title: string): Edit[] {
  const edits = tail.map((line) => dropped(line.text, line.number));
  const before = head.text.replace(/^#+\s/, '').trim();
  return before === title ? edits : [{ kind: 'changed', before, after: title, line: head.number }, ...edits];
}

/** One edit for each run of lines. A run of blank lines, which would show as nothing, is a `⏎` for each. */
export function droppedRuns(lines: readonly Line[]): Edit[] {
  const runs: { texts: string[]; line: number }[] = [];
  lines.forEach(({ text, number }, index) => {
    if (lines[index - 1]?.number === number - 1) runs.at(-1)?.texts.push(text);
    else runs.push({ texts: [text], line: number });
  });
  return runs.map(({ texts, line }) => {
    const text = texts.join('\n');
    return dropped(text.trim() ? text : '⏎'.repeat(texts.length), line);
  });
}
