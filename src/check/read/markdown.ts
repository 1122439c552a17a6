import type { MarkedToken, Tokens } from 'marked';
import { frontMatterOf } from '../../text/front-matter.js';
import { splitLines } from '../../text/lines.js';
import { readVerbatim } from '../../text/verbatim.js';
import { readInline } from './inline.js';
import { lexBlocks } from './lexer.js';
import { CODE_BLOCK, EDGE, FIXED, HIDDEN, MARKER, RAW, Reading, TEXT } from './reading.js';

/** The start of a fence's info string that is only a language tag. */
export const LANGUAGE = /^[ \t]*(?:[\w+#.-]{1,20}(?!\S))?/;

export interface Item {
  readonly parent: Item | undefined;
}

/** A paragraph, a heading or the like, and what it stands in. */
export interface Leaf {
  readonly from: number;
  readonly type: string;
  readonly item: Item | undefined;
  readonly quotes: number;
}

/** Markdown as a host renders it: what a reader sees, and whatever is kept from view. */
export class Rendering extends Reading {
  /** Each numbered item's marker as written, the number that it shows, and whether its list is all `1.`. */
  readonly numbers: { written: number; shown: number; isLazy: boolean }[] = [];
  /** Where a marker is that is written as a higher number than it shows. */
  readonly overstated = new Set<number>();
  readonly leaves: Leaf[] = [];
  /** Where each cell of each table row starts, and where the last one ends. */
  readonly rows: number[][] = [];
  hasQuote = false;
  fenceOpen = false;
  #item: Item | undefined;
  #quotes = 0;

  /** Takes LF line endings. Only a text at the top of the memo can have front matter. */
  constructor(markdown: string, atTop: boolean, aboveList = false) {
    super();
    const frontMatter = atTop ? frontMatterOf(markdown) : '';
    this.add(frontMatter, FIXED);
    const body = markdown.slice(frontMatter.length);
    const { tokens, tooDeep } = lexBlocks(body);
    if (tooDeep) this.add(body, FIXED);
    else this.#addBlocks(tokens, TEXT, aboveList);
  }

  /** `ending` is the role of the line break after a paragraph. */
  #addBlocks(tokens: readonly MarkedToken[], ending: string, aboveList = false): void {
    const blocks = tokens.filter(({ type }) => type !== 'space');
    for (const [index, token] of blocks.entries()) {
      const { type } = token;
      const next = blocks[index + 1];
      // What leads in to a list ends as a heading does.
      const leadsIn = next ? next.type === 'list' : aboveList;
      this.leaves.push({ from: this.text.length, type, item: this.#item, quotes: this.#quotes });
      if (type === 'heading') {
        this.add(' ', MARKER);
        this.#addText(token.text, '\n', EDGE);
      } else if (type === 'paragraph' || type === 'text')
        this.#addText(token.text, '\n', leadsIn ? EDGE : ending);
      else if (type === 'blockquote') this.#addQuote(token, ending);
      else if (type === 'list') this.#addList(token);
      else if (type === 'table') this.#addTable(token);
      else if (type === 'code') this.#addCode(token);
      else if (type === 'html' || type === 'def') {
        this.add(token.raw.trim(), RAW);
        this.add('\n', TEXT);
      }
    }
  }

  #addText(text: string, end: string, role: string): void {
    readInline(this, text, false);
    this.add(end, role);
  }

  #addQuote({ tokens }: Tokens.Blockquote, ending: string): void {
    this.hasQuote = true;
    this.#quotes++;
    this.#addBlocks(tokens as MarkedToken[], ending);
    this.#quotes--;
  }

  #addList({ items, ordered, start }: Tokens.List): void {
    const parent = this.#item;
    const isLazy = Number(start) < 2 && items.every(({ raw }) => raw.trimStart().startsWith(`${start}.`));
    for (const [index, item] of items.entries()) {
      this.#item = { parent };
      this.add(' ', MARKER);
      if (ordered) {
        const shown = Number(start) + index;
        const written = parseInt(item.raw);
        this.numbers.push({ written, shown, isLazy });
        if (written > shown) this.overstated.add(this.text.length);
        this.add(`${shown}.`, MARKER);
      }
      const [first] = item.tokens as MarkedToken[];
      if (item.task) {
        this.add(item.checked ? '[x]' : '[ ]', MARKER);
        // In a loose list, marked puts the box back in front of the text.
        if (first?.type === 'paragraph') first.text = first.text.replace(/^\[.\] /, '');
      }
      this.add(' ', TEXT);
      this.#addBlocks(item.tokens as MarkedToken[], EDGE);
    }
    this.#item = parent;
  }

  #addTable({ raw, header, rows }: Tokens.Table): void {
    const lines = raw.split('\n');
    for (const [index, cells] of [header, ...rows].entries()) {
      const starts = [this.text.length];
      for (const { text } of cells) {
        this.#addText(text, '\t', EDGE);
        starts.push(this.text.length);
      }
      this.rows.push(starts);
      // Cells beyond the header's are not shown.
      const written = index ? (lines[index + 1] ?? '') : '';
      const beyond = written.trim().replace(/^\|/, '').replace(/\\./g, '__').split('|').slice(cells.length);
      this.add(beyond.join('').trim() && `|${beyond.join('|')}`, FIXED);
      this.add('\n', TEXT);
    }
  }

  #addCode({ raw, text, lang = '', codeBlockStyle }: Tokens.Code): void {
    this.add(lang.replace(LANGUAGE, ''), HIDDEN);
    this.add(`\n${text}\n`, CODE_BLOCK);
    this.add('\n', TEXT);
    if (!codeBlockStyle && !readVerbatim(splitLines(raw), 0)?.closed) this.fenceOpen = true;
  }
}
