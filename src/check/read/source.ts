import { vocabularyOf } from '../../languages/index.js';
import { findChats, type Message } from '../../text/chats.js';
import { addTo, bisect } from '../../text/collections.js';
import { isQuoted } from '../../text/fences.js';
import { findKept, type Kept } from '../../text/kept.js';
import { isRule, readLeads, type Lead } from '../../text/leads.js';
import { indentOf, splitLines, type Line } from '../../text/lines.js';
import { readMarker, stepOf } from '../../text/markers.js';
import type { Range } from '../../text/types.js';
import { findVerbatim, type Verbatim } from '../../text/verbatim.js';
import { mapEach, type Work } from '../../text/work.js';
import { exactParts } from './exact.js';
import { readInline } from './inline.js';
import { Reading, type Code } from './reading.js';

export interface TypedLine extends Range {
  /** From 0. */
  readonly index: number;
  readonly text: string;
  /** Quote marks apart. */
  readonly indent: number;
  /** The signs in front of its words that may be markers. */
  readonly marks: readonly Lead[];
  /** Where it goes on after them. */
  readonly start: number;
  /** The first marks of the unbroken list that it stands in, at its own depth. */
  readonly siblings: ReadonlySet<string>;
}

/** HTML whose content is not shown as prose. */
const OPAQUE_HTML = /^\s*<(?:!--|pre|script|style|textarea)/i;
/** `[Ana]: no` is no definition of a link, though Markdown would hide it as one. */
const LABELLED = /^\s*\[[^^[\]][^[\]]*\]:\s*(?!\S*(?:[/#@]|\.[a-z]))\S+(?:\s+["'(].*["')])?\s*$/;
const BLANK = { from: 0, to: 0, text: '', indent: 0, marks: [], start: 0, siblings: new Set<string>() };
const NO_LINE: TypedLine = { ...BLANK, index: -1 };

/**
 * A memo as it was typed. It may be plain text or Markdown, so whatever could be a marker keeps its characters,
 * and the answer decides.
 */
export class Source extends Reading {
  readonly lines: TypedLine[] = [];
  readonly fences: Code[] = [];
  /** The lines that have each mark. */
  readonly series = new Map<string, TypedLine[]>();
  readonly atTop: boolean = true;
  readonly vocabulary = vocabularyOf(this.text);
  /** The marks of each list that is open, by its indentation. */
  #lists: Set<string>[] = [];
  /** The lines whose inline syntax is yet to be read. It may run over a line break, but not into a marker. */
  #paragraph: TypedLine[] = [];
  #messages: Message[] | undefined;
  #kept: Kept[] | undefined;

  /** Takes LF line endings. Only a text at the top of the memo can have front matter. */
  static *read(text: string, atTop: boolean): Work<Source> {
    const source = Object.assign(new Source(text, 'text'), { atTop });
    const lines = splitLines(text);
    const blocks = findVerbatim(lines);
    const fences = blocks.filter(({ fence }) => fence);
    let next = 0;
    yield* mapEach(lines, (line, index) => {
      if ((fences[next]?.last ?? Infinity) < index) next++;
      source.#addLine(line, (fences[next]?.first ?? Infinity) - index);
    });
    source.#flush();
    for (const block of blocks) source.#addBlock(block);
    source.markKept(blocks, atTop);
    return source;
  }

  /** Past either end of the memo, a line is blank. */
  line(index: number): TypedLine {
    return this.lines[index] ?? NO_LINE;
  }

  lineAt(at: number): TypedLine {
    const index = bisect(this.lines, ({ to }) => to < at);
    return this.line(Math.min(index, this.lines.length - 1));
  }

  /** The line without its marks and the white space at its ends. */
  wordsOn({ start, to }: TypedLine): string {
    return this.text.slice(start, to).trim();
  }

  /** The message of a chat that a line is part of. */
  messageOn({ index }: TypedLine): Message | undefined {
    this.#messages ??= findChats(splitLines(this.text), () => true).flatMap(({ messages }) => messages);
    const message = this.#messages[bisect(this.#messages, ({ last }) => last < index)];
    return message && message.first <= index ? message : undefined;
  }

  /** The block that is laid out already, of which a line is part. */
  keptOn({ from }: TypedLine): Kept | undefined {
    this.#kept ??= findKept(splitLines(this.text));
    const block = this.#kept[bisect(this.#kept, ({ to }) => to < from)];
    return block && block.from <= from ? block : undefined;
  }

  /** `toFence` is the number of lines until the next fence opens, and below 0 inside it. */
  #addLine({ text, from, number }: Line, toFence: number): void {
    const isBare = toFence < 0 || isRule(text);
    const marks = isBare ? [] : readLeads(text, from);
    const indent = indentOf(marks[0]?.text === '>' ? text.replace(/> ?/g, '') : text);
    this.#lists.length = marks.length || indent ? Math.min(this.#lists.length, indent + 1) : 0;
    const siblings = marks[0] ? (this.#lists[indent] ??= new Set()).add(marks[0].text) : NO_LINE.siblings;
    const [start, to] = [marks.at(-1)?.to ?? from, from + text.length];
    const line = { index: number - 1, from, to, text, indent, marks, start, siblings };
    this.lines.push(line);
    for (const mark of marks) {
      this.roles.fill('marker', mark.from, mark.to);
      addTo(this.series, mark.text, line);
    }
    const isLabelled = text.includes(']:') && LABELLED.test(this.wordsOn(line));
    const isProse = !isBare && toFence > 0 && !isLabelled && text.trim() !== '';
    if (!isProse || marks.length || (this.#paragraph.length && readMarker(text.trimStart()))) this.#flush();
    if (isProse) this.#paragraph.push(line);
    else this.roles.fill(isLabelled ? 'literal' : 'marker', start, isBare || isLabelled ? to : start);
  }

  #flush(): void {
    const { roles } = this;
    const [from = 0, to = 0] = [this.#paragraph[0]?.start, this.#paragraph.at(-1)?.to];
    readInline(this.text.slice(from, to), true).forEach((role, at) => (roles[from + at] = role));
    for (const line of this.#paragraph) {
      const step = stepOf(line.text).trimEnd();
      if (step) roles[line.from + step.length - 1] = 'marker';
      const words = this.wordsOn(line);
      const start = this.text.indexOf(words, line.start);
      for (const { at, length, marks } of exactParts(words, this.vocabulary))
        for (let index = start + at; index < start + at + length; index++) {
          const isSign = roles[index] === 'markup' && marks.includes(this.text.charAt(index));
          if (isSign || roles[index] === 'text') roles[index] = 'literal';
        }
    }
    this.#paragraph = [];
  }

  #addBlock({ kind, fence, first, last, closed, from, to }: Verbatim): void {
    if (kind === 'html' && OPAQUE_HTML.test(this.line(first).text)) this.roles.fill('hidden', from, to);
    if (!fence) return;
    const lines = this.lines.slice(first + 1, last + Number(!closed));
    this.roles.fill('syntax', from + fence.prefix.length, to);
    for (const line of lines) {
      const margin = isQuoted(fence) ? line.text.slice(0, fence.prefix.length).search(/[^\s>]|$/) : 0;
      this.roles.fill('code', line.from + margin, line.to + 1);
    }
    this.fences.push({ from, to, tag: fence.info.trim(), isOpen: !closed });
  }
}
