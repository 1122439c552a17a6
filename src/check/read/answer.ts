import type { MarkedToken, Tokens } from 'marked';
import { bisect } from '../../text/collections.js';
import { splitLines } from '../../text/lines.js';
import type { Range } from '../../text/types.js';
import { findVerbatim, readVerbatim } from '../../text/verbatim.js';
import { readInline } from './inline.js';
import { lexBlocks } from './lexer.js';
import { Reading, type Code, type Role } from './reading.js';

export interface Item {
  readonly parent: Item | undefined;
  /** Its bullet or its number, as written. */
  readonly sign: string;
  /** The number that it shows, in a numbered list. */
  readonly number: number | undefined;
  readonly box: string;
}

/** A paragraph, a heading, a cell or the like, and what it stands in. The range is its content. */
export interface Leaf extends Range {
  readonly type: string;
  readonly item: Item | undefined;
  readonly quotes: number;
  /** It is the first of an outermost quote. */
  readonly opensQuote: boolean;
  /** How many items start with it, and one more for a heading. */
  readonly markers: number;
  readonly level?: number;
  readonly code?: Code;
  /** The cells of its row. */
  row?: readonly Leaf[];
}

const SYNTAX = /^[\s>|:=#*+_~`\\.)-]*$/;
/** marked takes the backslash from a pipe in a cell. */
const CHUNK = /\|?[^\s|]+|\||\n/g;
const QUOTE_MARK = /[ \t]*>/y;

/**
 * Markdown as a host renders it. marked keeps no places, so the content of each block is found again in the
 * text, in order. What lies between is syntax, unless it has words, which then are hidden from view.
 */
export class Answer extends Reading {
  readonly leaves: Leaf[] = [];
  /** The rows of each table. */
  readonly tables: Leaf[][][] = [];
  /** The number that each numbered item shows, by the place of its digits. */
  readonly numbers = new Map<number, number>();
  /** What the next leaf stands in. */
  readonly #next = { item: undefined as Item | undefined, quotes: 0, markers: 0, opensQuote: false };
  #at = 0;
  #isLost = false;

  /** Only a text at the top of the memo can have front matter. */
  constructor(text: string, atTop: boolean) {
    super(text, 'syntax');
    const { tokens, tooDeep } = lexBlocks(text);
    if (!tooDeep) this.#addBlocks(tokens);
    this.#skipTo(text.length);
    if (tooDeep || this.#isLost) this.roles.fill('fixed');
    this.markKept(findVerbatim(text), atTop);
  }

  /** The leaf of a character, or of the marker in front of it. */
  leafAt(at: number): Leaf | undefined {
    return this.leaves[bisect(this.leaves, ({ to }) => to <= at)];
  }

  #addBlocks(tokens: readonly MarkedToken[]): void {
    for (const token of tokens) {
      const { type, raw } = token;
      if (type === 'paragraph' || type === 'text') this.#addText('paragraph', token.text);
      else if (type === 'heading') this.#addHeading(token);
      else if (type === 'blockquote') this.#addQuote(token);
      else if (type === 'list') this.#addList(token);
      else if (type === 'table') this.#addTable(token);
      else if (type === 'code') this.#addCode(token);
      else if (type === 'hr') this.#lay(raw, 'syntax');
      else if (type === 'html' || type === 'def') this.#addLeaf(type, this.#lay(raw.trim(), 'raw'));
    }
  }

  #addLeaf(type: string, { from, to }: Range, more?: Pick<Leaf, 'level' | 'code'>): Leaf {
    const { item, quotes, markers, opensQuote } = this.#next;
    const leaf = { from, to, type, item, quotes, markers, opensQuote, level: more?.level, code: more?.code };
    this.leaves.push(leaf);
    [this.#next.markers, this.#next.opensQuote] = [0, false];
    return leaf;
  }

  #addText(type: string, text: string, level?: number): Leaf {
    return this.#addLeaf(type, this.#lay(text, readInline(text, false)), { level });
  }

  #addHeading({ raw, text, depth }: Tokens.Heading): void {
    const hashes = /^\s*(#{1,6})(?!\S)/.exec(raw)?.[1] ?? '';
    this.#lay(hashes, 'syntax');
    this.#next.markers++;
    this.#addText('heading', text, depth);
    const end = hashes
      ? raw.indexOf(text, raw.indexOf(hashes) + hashes.length) + text.length
      : raw.trimEnd().lastIndexOf('\n');
    this.#lay(raw.slice(end), 'syntax');
  }

  #addQuote({ tokens }: Tokens.Blockquote): void {
    this.#lay('>', 'syntax');
    this.#next.opensQuote ||= !this.#next.quotes;
    this.#next.quotes++;
    this.#addBlocks(tokens as MarkedToken[]);
    this.#next.quotes--;
  }

  #addList({ items, ordered, start }: Tokens.List): void {
    const parent = this.#next.item;
    for (const [index, { raw, task, tokens }] of items.entries()) {
      const sign = /\d+|\S/.exec(raw)?.[0] ?? '';
      const box = (task && /\[.\]/.exec(raw)?.[0]) || '';
      const number = ordered ? Number(start) + index : undefined;
      this.#next.item = { parent, sign, number, box };
      const { from } = this.#lay(sign, ordered ? 'marker' : 'syntax');
      if (number !== undefined) this.numbers.set(from, number);
      this.#at += Number(ordered);
      this.#lay(box, 'marker');
      this.#next.markers++;
      const [first] = tokens as MarkedToken[];
      // In a loose list, marked puts the box back in front of the text.
      if (task && first?.type === 'paragraph') first.text = first.text.replace(/^\[.\] /, '');
      this.#addBlocks(tokens as MarkedToken[]);
      if (this.#next.markers) this.#addText('paragraph', '');
    }
    this.#next.item = parent;
  }

  #addTable({ raw, header, rows }: Tokens.Table): void {
    this.#skipTo(this.text.indexOf(raw.trim().charAt(0), this.#at));
    const table = [header, ...rows].map((cells, index) => {
      const leaves = cells.map(({ text }) => {
        // A cell's own pipe must not be taken for the one in front of it.
        if (text.startsWith('|')) this.#lay('\\', 'syntax');
        return this.#addText('cell', text);
      });
      this.#skipLine();
      if (!index) this.#skipLine();
      for (const leaf of leaves) leaf.row = leaves;
      return leaves;
    });
    this.tables.push(table);
  }

  #addCode({ raw, text, codeBlockStyle }: Tokens.Code): void {
    const [, fence = '', tag = ''] = (!codeBlockStyle && /^\s*(`+|~+)(.*)/.exec(raw)) || [];
    const isOpen = fence !== '' && !readVerbatim(splitLines(raw), 0)?.closed;
    this.#lay(fence + tag, 'syntax');
    const range = this.#lay(fence ? `\n${text}` : text, 'code');
    this.#addLeaf('code', range, { code: { ...range, tag: tag.trim(), isOpen } });
    if (!isOpen) this.#lay(fence, 'syntax');
  }

  /** Finds the next content in the text, gives it its roles, and returns its range. */
  #lay(content: string, roles: Role | readonly Role[]): Range {
    const { text } = this;
    let from: number | undefined;
    for (const { 0: chunk, index } of content.matchAll(CHUNK)) {
      if (chunk === '\n') {
        if (roles === 'code') this.#passQuoteMarks();
        continue;
      }
      const at = text.indexOf(chunk, this.#at);
      this.#isLost ||= at < 0;
      if (this.#isLost) break;
      const roleAt = (offset: number): Role =>
        typeof roles === 'string' ? roles : (roles[index + offset] ?? 'text');
      for (let space = this.#at; from !== undefined && space < at; space++)
        if (text.charAt(space) <= ' ' || text.charAt(space) > '~') this.roles[space] = roleAt(-1);
      this.#skipTo(at);
      for (let offset = 0; offset < chunk.length; offset++) this.roles[this.#at++] = roleAt(offset);
      from ??= at;
    }
    return { from: from ?? this.#at, to: this.#at };
  }

  /** A line of code in a quote may start with a `>` of its own. */
  #passQuoteMarks(): void {
    let at = this.#next.quotes && this.text.indexOf('\n', this.#at) + 1;
    for (let depth = 0; at && depth < this.#next.quotes; depth++) {
      QUOTE_MARK.lastIndex = at;
      if (QUOTE_MARK.test(this.text)) this.#skipTo((at = QUOTE_MARK.lastIndex));
    }
  }

  #skipLine(): void {
    this.#skipTo(this.text.indexOf('\n', this.#at) + 1 || this.text.length);
  }

  #skipTo(at: number): void {
    if (!SYNTAX.test(this.text.slice(this.#at, at))) this.roles.fill('fixed', this.#at, at);
    this.#at = at;
  }
}
