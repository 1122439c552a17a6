import { closesFence, isQuoted, type Fence } from '../../text/fences.js';
import { countBreaks, splitLines, type Line } from '../../text/lines.js';
import { COMPARISON, readFrame, readMarker } from '../../text/markers.js';
import type { Range } from '../../text/types.js';
import { readVerbatim } from '../../text/verbatim.js';
import { readInline } from './inline.js';
import { LANGUAGE } from './markdown.js';
import { CODE_BLOCK, FIXED, HIDDEN, LITERAL, MARKUP, Reading, TEXT } from './reading.js';
import { readRow, type Row } from './records.js';

/** HTML whose content is not shown as prose. */
const OPAQUE_HTML = /^\s*<(?:!--|pre|script|style|textarea)/i;

/** A divider, an underline, the line under a table's header, a bullet alone, or a spreadsheet's blank row. */
const RULE =
  /^(?=[^]*[-_*=~—–─━═]\W?[-_*=~—–─━═]|\+{4}|[\s|:]*-[\s:]*\|)[-_*=~—–─━═\s|｜:+]+$|^\s*(?:[-=•·・]|--?>|[;,]{2,})\s*$/;

/** A table's row with a dash in its first cells, which is neither a divider nor a bullet. */
const DASHED_ROW = /^[-–—]+(?:\t+|\s{3,})[-–—](?!\S)/;
/** The same with pipes. Only straight under the header is it the rule. */
const PIPED_DASHES = /^[\s|]*[-–—]{1,2}\s*\|/;

/** Markdown's own markers. `>5` compares and `#tag` is a tag, but `##Title` and `#Two words` are headings. */
const PREFIX =
  /^(?:\s*(?:>(?![\d=])|[-*+](?!\S))){0,40}\s*(?:#{1,6}(?!\S)|#{2,6}(?!#)|#(?=\p{Lu}[^#]*\s[^#]*$))?/u;
/** `[Ana]: no` is no definition of a link, though Markdown would hide it as one. */
const LABELLED = /^\s*\[[^^[\]][^[\]]*\]:\s*(?!\S*(?:[/#@]|\.[a-z]))\S+(?:\s+["'(].*["')])?\s*$/;

/** Decoration that the formatter leaves to a model: brackets round a whole line, a rule or blank cells beside a title, or the tail of `:-`. */
const FRAMES = [
  /^([[＜])(?![ xX]?\]|\d+\])([^[\]＜＞]+)([\]＞])$/,
  /^([=~■◆*#-][=~■◆*#_-]{2,}\s*|[■◆]{2})([^\s=~■◆*#_-].*?)(\s*[=~■◆*#_-]{2,}[=■◆#-])$/,
  /^([=—─━═-]{4,}\s*)((?<=\s)\d.*|[^\s\d=—─━═>-].*)()$/,
  /^()(?!.*(?::\/\/|\w=\w)\S*$)(.*?[^\s=—─━═<|-])(\s*[=—─━═-]{4,}|(?<=:):*[->]|(?<![;,])(?:;;+|,,+))$/,
];

function frameOf(text: string): ReturnType<typeof readFrame> {
  const [, open = '', title, close = ''] =
    (text.length < 300 && FRAMES.map((frame) => frame.exec(text)).find(Boolean)) || [];
  return readFrame(text) ?? (title ? { open, title, close } : undefined);
}

/** `[10:02] Ana:`, `Ana (10:02):`, `14/02/25 09.33 - Ana:` and the like. */
const CHAT =
  /^[^:：\n]{0,50}?\d[:.]\d\d(?:[:.]\d\d)?(?:\s?[AP]M)?(?:[^:：[(]{0,50}?[:：](?!\d)|[\d\s:.,/-]{0,20}(?:[AP]M)?[\])]|(?!\S))/i;
/** A head that is a chat's even where the answer does not quote it. */
const PLAINLY_CHAT = /^\[(?!.?\])|[\])][:：]$|^\d+[/.-]\d+[/.-].*\s-\s/;
/** A head that may hold any is read with the rest of its line. */
const INLINE_SYNTAX = /[\\`*~<@]|(?<![a-z\d])_|&#?\w+;|\]\(|:\/\/|www\./i;
const CHAT_MARKS = /((?:,\s)?[[\]()]|[:：]$|\s—\s|\s-\s(?!\d))/;

interface Setting {
  /** It starts the memo, so it may have front matter. */
  readonly atTop?: boolean;
  /** It starts inside a line, where nothing is a marker. */
  readonly midLine?: boolean;
  /** The answer is a quote with bold names. */
  readonly asChat?: boolean;
  /** Of the answer's table, if it has one. */
  readonly columns?: number;
  /** Its first line is a heading if it starts with `#`, even with no space. */
  readonly tightTitle?: boolean;
}

/**
 * A source as it was typed, line for line. It may be plain text or Markdown, so whatever could be a marker
 * keeps its characters, and the answer decides.
 */
export class Source extends Reading {
  fenceOpen = false;
  /** The cells of each row that was saved by a spreadsheet, by where the row starts. */
  readonly rows = new Map<number, readonly Range[]>();
  #paragraph = '';
  #inQuote = false;
  /** How many lines in a row, up to here, have a pipe. */
  #pipedLines = 0;
  readonly #asChat: boolean;

  /** Takes LF line endings. */
  constructor(text: string, { atTop, midLine, asChat = false, columns, tightTitle }: Setting) {
    super(midLine);
    this.#asChat = asChat;
    const lines = splitLines(text);
    if (midLine) this.#paragraph = `${lines[0]?.text ?? ''}\n`;
    let row: Row | undefined;
    for (let index = midLine ? 1 : 0; index < lines.length; index++) {
      const { text: line = '', from = 0 } = lines[index] ?? {};
      const block = readVerbatim(lines, index);
      row =
        columns && !block && !line.startsWith('|') ? readRow(text, from, columns, row?.delimiter) : undefined;
      if (block?.fence) this.#addFence(block.fence, lines.slice(index + 1, block.last + 1));
      else if (block?.kind === 'front-matter' && atTop)
        this.#addWhole(text.slice(block.from, block.to), FIXED);
      else if (block?.kind === 'html' && OPAQUE_HTML.test(line))
        this.#addWhole(text.slice(block.from, block.to), HIDDEN);
      else {
        if (row) index += this.#addRow(text, row);
        else if (tightTitle && !index && /^#[^\s#]+$/.test(line)) this.#addLine(line, '#');
        else this.#addLine(line);
        continue;
      }
      index = block.last;
    }
    this.#flush();
    this.roles = withPathBackslashes(this);
  }

  #flush(): void {
    readInline(this, this.#paragraph, true);
    this.#paragraph = '';
  }

  #addMarkup(markup: string): void {
    this.#flush();
    this.add(markup, MARKUP);
  }

  /** Returns how many more lines than one the row takes. */
  #addRow(text: string, { cells, delimiter }: Row): number {
    this.#flush();
    const start = this.text.length;
    const ranges = cells.map(({ from, to }, index) => {
      this.add(index ? delimiter : '', MARKUP);
      const cellStart = this.text.length;
      const cell = text.slice(from, to);
      // Of two quotes in a row, the second is the cell's own.
      const parts = /^ *"[^]*" *$/.test(cell) ? cell.split(/(^ *"|" *$|"(?="(?:"")*(?:[^"]|" *$)))/) : [cell];
      parts.forEach((part, at) => {
        if (at % 2) this.add(part, MARKUP);
        else readInline(this, part, true);
      });
      return { from: cellStart, to: this.text.length };
    });
    this.rows.set(start, ranges);
    const breaks = countBreaks(this.text.slice(start));
    this.add('\n', TEXT);
    return breaks;
  }

  #addLine(line: string, marker?: string): void {
    // Inline syntax may run over a line break, but not into a line with a marker of its own.
    if (readMarker(line.trimStart())) this.#flush();
    this.#pipedLines = line.includes('|') ? this.#pipedLines + 1 : 0;
    const isRow = DASHED_ROW.test(line) || (this.#pipedLines > 2 && PIPED_DASHES.test(line));
    this.#inQuote &&= line.trim() !== '';
    if (!line.trim() || (RULE.test(line) && !isRow)) {
      this.#addMarkup(line);
      this.add('\n', TEXT);
      return;
    }
    const compares = !this.#inQuote && COMPARISON.test(line);
    const prefix = marker ?? ((!isRow && !compares && PREFIX.exec(line)?.[0]) || '');
    this.#inQuote = prefix.includes('>');
    const isMarked = prefix.trim() !== '';
    if (isMarked) this.#addMarkup(prefix);
    const text = isMarked ? line.slice(prefix.length) : line;
    const frame = frameOf(text.trim());
    const closingHashes = prefix.includes('#') ? (/\s#{1,6}\s?$/.exec(text)?.[0] ?? '') : '';
    if (LABELLED.test(text) || (isMarked && RULE.test(text) && text.length > 3)) {
      this.#flush();
      this.add(text, RULE.test(text) ? MARKUP : LITERAL);
    } else if (frame) {
      const from = text.search(/\S/) + frame.open.length;
      this.#addFramed(text.slice(0, from), frame.title, text.slice(from + frame.title.length));
    } else if (closingHashes) this.#addFramed('', text.slice(0, -closingHashes.length), closingHashes);
    else this.#addWords(text);
    this.#paragraph += '\n';
  }

  #addFramed(open: string, title: string, close: string): void {
    this.#addMarkup(open);
    this.#paragraph = title;
    this.#addMarkup(close);
  }

  /** The brackets and the colon of a chat line may go. */
  #addWords(text: string): void {
    let head = CHAT.exec(text)?.[0] ?? '';
    if (head && !this.#asChat && !PLAINLY_CHAT.test(head)) head = '';
    if (head && (INLINE_SYNTAX.test(head.replace(/[~@]/, '')) || /[(/]/.test(text.charAt(head.length))))
      head = '';
    if (head) this.#flush();
    head.split(CHAT_MARKS).forEach((part, index) => {
      this.add(part, index % 2 ? MARKUP : TEXT);
    });
    this.#paragraph += text.slice(head.length);
  }

  /** `lines` are those below the opening one. */
  #addFence(fence: Fence, lines: readonly Line[]): void {
    const { prefix, info } = fence;
    this.#flush();
    this.add(prefix, /\d/.test(prefix) ? TEXT : MARKUP);
    this.add(info.replace(LANGUAGE, ''), HIDDEN);
    const margin = new RegExp(`^[ \\t${isQuoted(fence) ? '>' : ''}]{0,${prefix.length}}`);
    const code = lines.map(({ text }) => (closesFence(text, fence) ? '\n' : `\n${text.replace(margin, '')}`));
    this.fenceOpen = !closesFence(lines.at(-1)?.text ?? '', fence);
    this.#addWhole(code.join(''), CODE_BLOCK);
  }

  #addWhole(lines: string, role: string): void {
    this.#flush();
    this.add(lines, role);
    this.add('\n', TEXT);
  }
}

/** A drive, a share, a dot file, a backslash that escapes nothing, or the arm of a shrug. */
const PATH = /\b[A-Za-z]:\\(?!\\)|(?<![^\s"'(])\\\\[\p{L}\d]|(?<!\\)\\\.?[\p{L}\d]|¯\\_/u;

/** The roles of a typed text, where on a line with a path such as `C:\me\.ssh` no backslash may go. */
function withPathBackslashes({ text, roles }: Reading): string {
  let from = 0;
  return text.replace(/[^\n]*\n?/g, (line) => {
    const own = roles.slice(from, from + line.length);
    from += line.length;
    if (!PATH.test(line)) return own;
    return own.replaceAll(MARKUP, (role, at: number) =>
      line[at] === '\\' && line[at + 1] !== '\n' ? LITERAL : role,
    );
  });
}
