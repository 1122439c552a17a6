import { readMarker } from '../../structure/markers.js';
import { readInline, SYNTAX } from './inline.js';
import { LANGUAGE } from './markdown.js';
import { CODE_BLOCK, FIXED, HIDDEN, MARKUP, Reading, TEXT } from './reading.js';

const FRONT_MATTER = /^---[ \t]*\n(?=[^\n:]+:)[^]*?\n(?:---|\.\.\.)[ \t]*(?=\n|$)/;

/** A long row of tildes is a divider to whoever typed it. */
const FENCE = /^([ \t>]*(?:[-*+] +|\d+[.)] +)?)(`{3,}(?=[^`]*$)|~{3,4}(?!~))(.*)/;

/** HTML that runs on past blank lines. */
const HTML_START = /^ {0,3}<(?:!--|(?:pre|script|style|textarea)\b)/i;
const HTML_END = /-->|<\/(?:pre|script|style|textarea)>/i;

/** A divider, an underline, or the line under a table's header. */
const RULE = /^(?=[^]*[-_*=~—–─━═]\W?[-_*=~—–─━═]|[\s|:]*-[\s:]*\|)[-_*=~—–─━═\s|｜:+]+$|^\s*[-=]\s*$/;

/** A table's row with a dash in its first cells, which is neither a divider nor a bullet. */
const DASHED_ROW = /^[-–—]+(?:\t+|\s{3,})[-–—](?!\S)/;
/** The same with pipes. Only straight under the header is it the rule. */
const PIPED_DASHES = /^[\s|]*[-–—]{1,2}\s*\|/;

/** Markdown's own markers. `>5` compares and `#tag` is a tag, but `##Title` and `#Two words` are headings. */
const PREFIX =
  /^(?:\s*(?:>(?![\d=])|[-*+](?!\S))){0,40}\s*(?:#{1,6}(?!\S)|#{2,6}(?!#)|#(?=\p{Lu}[^#]*\s[^#]*$))?/u;

/** Decoration on both sides of a heading. */
const FRAME =
  /^(\s*(?:【|[=~—–─━═■◆-]{2,40}|[*#]{3,40}\s))([^【】]*?[^\s【】])(\s{0,9}(?:】|[=~—–─━═■◆-]{2,40}|\s[*#]{3,40})[:：]?\s*)$/;

/** `[10:02] Ana:`, `Ana (10:02):`, `14/02/25 09.33 - Ana:` and the like. */
const CHAT =
  /^[^:：\n]{0,50}?\d[:.]\d\d(?:[:.]\d\d)?(?:\s?[AP]M)?(?:[^:：[(]{0,50}?[:：](?!\d)|[\d\s:.,/-]{0,20}(?:[AP]M)?[\])]|(?!\S))/i;
/** A head that is a chat's even where the answer does not quote it. */
const PLAINLY_CHAT = /^\[(?!.?\])|[\])][:：]$|^\d+[/.-]\d+[/.-].*\s-\s/;
const CHAT_MARKS = /((?:,\s)?[[\]()]|[:：]$|\s—\s|\s-\s(?!\d))/;

/**
 * A source as it was typed, line for line. It may be plain text or Markdown, so whatever could be a marker
 * keeps its characters, and the answer decides.
 */
export class Source extends Reading {
  fenceOpen = false;
  #paragraph = '';
  /** How many lines in a row, up to here, have a pipe. */
  #pipedLines = 0;
  readonly #asChat: boolean;

  /** Takes LF line endings. `asChat` says that the answer is a quote with bold names. */
  constructor(text: string, atTop: boolean, asChat = false) {
    super();
    this.#asChat = asChat;
    const frontMatter = (atTop && FRONT_MATTER.exec(text)?.[0]) || '';
    this.add(frontMatter, FIXED);
    const lines = text.slice(frontMatter.length).split('\n').values();
    for (const line of lines) {
      const fence = FENCE.exec(line);
      if (fence) this.#addFence(fence, lines);
      else if (HTML_START.test(line)) this.#addHtml(line, lines);
      else this.#addLine(line);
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

  #addLine(line: string): void {
    // Inline syntax may run over a line break, but not into a line with a marker of its own.
    if (readMarker(line.trimStart())) this.#flush();
    this.#pipedLines = line.includes('|') ? this.#pipedLines + 1 : 0;
    const isRow = DASHED_ROW.test(line) || (this.#pipedLines > 2 && PIPED_DASHES.test(line));
    if (!line.trim() || (RULE.test(line) && !isRow)) {
      this.#addMarkup(line);
      this.add('\n', TEXT);
      return;
    }
    const prefix = (!isRow && PREFIX.exec(line)?.[0]) || '';
    const isMarked = prefix.trim() !== '';
    if (isMarked) this.#addMarkup(prefix);
    const text = isMarked ? line.slice(prefix.length) : line;
    const [, open = '', title, close = ''] = (text.length < 200 && FRAME.exec(text)) || [];
    const closingHashes = prefix.includes('#') ? (/\s#{1,6}\s?$/.exec(text)?.[0] ?? '') : '';
    if (title && !(open.trim() === '~~' && /^\S/.test(title))) this.#addFramed(open, title, close);
    else if (closingHashes) this.#addFramed('', text.slice(0, -closingHashes.length), closingHashes);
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
    if (head && (SYNTAX.test(head) || /[(/]/.test(text.charAt(head.length)))) head = '';
    if (head) this.#flush();
    head.split(CHAT_MARKS).forEach((part, index) => {
      this.add(part, index % 2 ? MARKUP : TEXT);
    });
    this.#paragraph += text.slice(head.length);
  }

  #addFence([, prefix = '', opener = '', info = '']: RegExpExecArray, lines: Iterator<string>): void {
    this.#flush();
    this.add(prefix, /\d/.test(prefix) ? TEXT : MARKUP);
    this.add(info.replace(LANGUAGE, ''), HIDDEN);
    const margin = new RegExp(`^[ \\t${prefix.includes('>') ? '>' : ''}]{0,${prefix.length}}`);
    const closer = new RegExp(`^ {0,3}${opener}+[ \\t]*$`);
    let code = '';
    this.fenceOpen = true;
    for (let line = lines.next(); !line.done; line = lines.next()) {
      const text = line.value.replace(margin, '');
      this.fenceOpen = !closer.test(text);
      code += `\n${this.fenceOpen ? text : ''}`;
      if (!this.fenceOpen) break;
    }
    this.add(code, CODE_BLOCK);
    this.add('\n', TEXT);
  }

  #addHtml(first: string, lines: Iterator<string>): void {
    this.#flush();
    let html = first;
    for (let last = first; !HTML_END.test(last); html += `\n${last}`) {
      const line = lines.next();
      if (line.done) break;
      last = line.value;
    }
    this.add(html, HIDDEN);
    this.add('\n', TEXT);
  }
}

/** A drive, a share, a dot file, or a backslash that escapes nothing. */
const LITERAL = /\b[A-Za-z]:\\(?!\\)|(?<![^\s"'(])\\\\[\p{L}\d]|(?<!\\)\\\.?[\p{L}\d]/u;

/** The roles of a typed text, where on a line with a path such as `C:\me\.ssh` no backslash may go. */
function withPathBackslashes({ text, roles }: Reading): string {
  if (!text.includes('\\')) return roles;
  let from = 0;
  return text.replace(/[^\n]*\n?/g, (line) => {
    const own = roles.slice(from, (from += line.length));
    if (!LITERAL.test(line)) return own;
    return own.replaceAll(MARKUP, (role, at: number) =>
      line[at] === '\\' && line[at + 1] !== '\n' ? HIDDEN : role,
    );
  });
}
