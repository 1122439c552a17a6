import { closesFence } from '../../text/fences.js';
import { countBreaks, type Line } from '../../text/lines.js';
import { matchAt } from '../../text/words.js';
import { fencedBody } from '../fenced-code.js';
import { startsSection } from '../heads.js';
import { bareAt, findLine, openingFence, skipBlank, stepOver } from '../lines.js';
import { remarkStart } from '../remark.js';
import type { Body, PastedFile } from '../types.js';
import { FORMATS, isPath, type Format } from './formats.js';

/** `named` and `start` are the indices of the line that gives the title, and of the line after the mark. */
interface Mark {
  readonly role: string;
  readonly title: string;
  readonly named: number;
  readonly start: number;
}

/** Anything longer holds more than the tool's own words, and is kept. */
const LONGEST_SUMMARY = 60;
const BRANCH = /^[\s│]*[├└]── /;

/** Reads the dumps of a memo. They must be asked for in order. */
export class Dumps {
  /** The lines without the blanks at their ends, and where each starts in that. */
  readonly #text: string = '';
  readonly #starts: number[] = [];
  /** Lines that turned out to be no dump of a format are not tried again, which keeps the work linear. */
  readonly #triedTo = new Map<Format, number>();
  #searched = 0;

  constructor(private readonly lines: readonly Line[]) {
    for (const { text } of lines) {
      this.#starts.push(this.#text.length);
      this.#text += `${text.trimEnd()}\n`;
    }
  }

  /** The files of the dump that starts at an index, if one does. */
  readAt(index: number): PastedFile[] | undefined {
    for (const format of FORMATS) {
      if (index < (this.#triedTo.get(format) ?? 0) || !this.#opens(format, index)) continue;
      this.#searched = index;
      const files = this.#read(format, index);
      // A tree in tags is known for one even where typed text parts it from the files.
      const isDump = files.some(
        ({ kind, unclosed }) => kind === 'file' || (format.endsAt === 'tags' && !unclosed),
      );
      if (files[0] && isDump && format.confirms?.(files[0], files) !== false) return files;
      this.#triedTo.set(format, this.#searched);
    }
  }

  #markAt({ mark }: Format, index: number): Mark | undefined {
    const { 0: typed = '', groups = {} } = matchAt(mark, this.#text, this.#starts[index] ?? Infinity) ?? {};
    const [role, found] = Object.entries<string | undefined>(groups).find(([, text]) => text) ?? [];
    if (!role || !found || (role === 'path' && !isPath(found))) return;
    const titled = (tag: string): string =>
      tag.replace(/(^|_)(.)/g, (_, gap: string, first: string) => (gap && ' ') + first.toUpperCase());
    const title = role === 'part' || role === 'summary' ? titled(found) : found;
    const named = index + Number(/^(?:=+|<document.*)\n/.test(typed));
    return { role: role === 'path' ? 'file' : role, title, named, start: index + 1 + countBreaks(typed) };
  }

  #opens(format: Format, index: number): boolean {
    const mark = this.#markAt(format, index);
    const typed = mark && this.#text.slice(this.#starts[index], this.#starts[mark.start + 2]);
    return !!mark && format.opens?.(mark.title, typed ?? '') !== false;
  }

  #read(format: Format, start: number): PastedFile[] {
    const { lines } = this;
    const files: PastedFile[] = [];
    // Frames and the summary belong to the file below them, or to the last.
    let [first, end] = [start, start];
    for (let mark; (mark = this.#markAt(format, skipBlank(lines, end)));) {
      const body = mark.role === 'frame' ? undefined : this.#bodyOf(format, mark);
      end = body?.end ?? mark.start;
      const [head, named] = [lines[first], lines[mark.named]];
      if (!body || !head || (mark.role === 'summary' && end - mark.start <= LONGEST_SUMMARY)) continue;
      const { from, to, opener, unclosed } = body;
      const frame = [...lines.slice(first, from), ...lines.slice(to, end)].filter(
        (line) => line !== named && line !== opener,
      );
      const kind = mark.role === 'file' ? 'file' : 'tree';
      files.push({
        kind,
        path: mark.title,
        head,
        named,
        opener,
        code: lines.slice(from, to),
        frame,
        unclosed,
        end,
      });
      first = skipBlank(lines, end);
    }
    this.#searched = Math.max(end, this.#searched);
    const last = files.pop();
    return last ? [...files, { ...last, frame: [...last.frame, ...lines.slice(last.end, end)], end }] : [];
  }

  #bodyOf(format: Format, mark: Mark): Body {
    const { lines } = this;
    const { role, title, start } = mark;
    const { endsAt, padding } = format;
    const find = (passes: (index: number) => unknown, from = start): number | undefined =>
      findLine(lines, from, passes);
    const upTo = (stop: number, blanks = padding, from = start): Body => {
      let to = stop;
      while (to > from && stop - to < blanks && !bareAt(lines, to - 1)) to--;
      return { from, to, end: stop };
    };
    const cutOff = (body = upTo(lines.length, 0)): Body => ({ ...body, unclosed: true });

    if (role === 'tree') return upTo(find((at) => !BRANCH.test(bareAt(lines, at))) ?? lines.length, 0);
    if (endsAt === 'tags') {
      const tag = bareAt(lines, start - 1).replace(/^<(\w+).*/, '</$1>');
      const closers = tag === '</document_content>' ? [tag, '</document>'] : [tag];
      const stop = this.#closingTag(format, start, closers);
      return stop === undefined ? cutOff() : { ...upTo(stop), end: stop + closers.length };
    }
    if (endsAt === 'rule') {
      // A file may have rules of its own, so only one above the next path closes it, or else the last.
      const isRule = (at: number): boolean => bareAt(lines, at) === '---' && !bareAt(lines, at - 1);
      const linked = find((at) => isRule(at) && this.#markAt(format, at + 1));
      let stop = linked ?? this.#openEnd(mark) - 1;
      const rest = upTo(stop + 1, 0);
      while (stop >= start && !isRule(stop)) stop--;
      return stop < start ? cutOff(rest) : { ...upTo(stop), end: stop + 1 };
    }
    const fence = endsAt === 'long fence' && openingFence(bareAt(lines, start));
    if (fence) {
      const stop = find((at) => closesFence(bareAt(lines, at), fence), start + 1);
      const body = { ...upTo(stop ?? lines.length, 1, start + 1), opener: lines[start] };
      return stop ? { ...body, end: stop + 1 } : cutOff(body);
    }
    const next = find((at) => (this.#markAt(format, at)?.role ?? 'tree') !== 'tree');
    const fenced = endsAt === 'fence' ? fencedBody(lines, start, title, next) : undefined;
    const stop = fenced?.end ?? next ?? this.#openEnd(mark);
    // One of the blank lines only parts a file from what follows it.
    return fenced ?? upTo(stop, padding - Number(stop === lines.length));
  }

  /** No tool escapes the code. It may hold the tags, in pairs or only the closing one, so the last before a mark ends it. */
  #closingTag(format: Format, from: number, closers: readonly string[]): number | undefined {
    let closer: number | undefined;
    for (let [index, depth] = [from, 0]; index < this.lines.length; index++) {
      const mark = this.#markAt(format, index);
      if (mark && closer !== undefined) break;
      if (mark?.role === 'file') depth++;
      if (!closers.every((tag, at) => bareAt(this.lines, index + at) === tag)) continue;
      if (depth) depth--;
      else closer = index;
    }
    return closer;
  }

  /** A last file that nothing closes runs to the writer's own words, or to a dump or a chat below a blank line. */
  #openEnd({ title, start }: Mark): number {
    const { lines } = this;
    const startsNext = (at: number): boolean =>
      startsSection(lines, at) || FORMATS.some((other) => other.isDistinct && this.#opens(other, at));
    let index = start;
    while (index < lines.length && (bareAt(lines, index - 1) || !startsNext(index)))
      index = stepOver(lines, index);
    this.#searched = index;
    return remarkStart(lines, start, index, title);
  }
}
