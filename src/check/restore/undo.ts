// For each way in which words can differ, the edit to an answer's Markdown that undoes it.
import { indentOf, lineEndingOf, withLineEnding } from '../../text/lines.js';
import { readMarker } from '../../text/markers.js';
import type { Range } from '../../text/types.js';
import type { Difference } from '../compare/differences.js';
import { boxAt } from '../compare/markers.js';
import type { Rendering } from '../read/markdown.js';
import { EDGE, isCode, LITERAL, MARKER, MARKUP, type Reading } from '../read/reading.js';
import { locate } from './locate.js';

/** A range of the Markdown, and the writer's text for it. */
export interface Undo extends Range {
  readonly typed: string;
}

const ESCAPED = /[\\*_~<[]/;
/** What parts the things of a list that was typed on one line. */
const SEPARATOR = /[,，、;；:：]/;
const ITEM_PREFIX = /^([ \t>]*)(?:([-*+] +)|\d+([.)] +))?(\[.\] )?/;

export class Undoer {
  readonly #places: readonly number[];

  constructor(
    private readonly source: Reading,
    private readonly answer: Rendering,
    private readonly markdown: string,
  ) {
    this.#places = locate(answer, markdown);
  }

  /** The backslash that keeps a typed character from being syntax, if it needs one. */
  escape(at: number): Undo[] {
    const from = this.#place(at);
    return ESCAPED.test(this.answer.text.charAt(at)) ? [{ from, to: from, typed: '\\' }] : [];
  }

  /** Undefined where the structure itself would have to change. */
  undo({ before, after }: Difference): Undo | undefined {
    const [typed, written] = [shownIn(this.source, before), shownIn(this.answer, after)];
    if (typed.length && written.length) return this.#replace(typed, written);
    if (typed.length) return this.#insert(before, after.from);
    return written.length ? this.#remove(written[0] ?? 0, (written.at(-1) ?? 0) + 1) : undefined;
  }

  #place(at: number): number {
    return this.#places[at] ?? this.markdown.length;
  }

  /** The place in the Markdown just after what the reading has in front of `at`. */
  #placeAfter(at: number): number {
    return this.#place(at - 1) + 1;
  }

  /** Typed text as it must be written to show. */
  #typed(from: number, to: number, asCode: boolean): string {
    const { text, roles } = this.source;
    return text
      .slice(from, to)
      .replace(/[^]/g, (character, at: number) =>
        !asCode && roles[from + at] === LITERAL && ESCAPED.test(character) ? `\\${character}` : character,
      );
  }

  /** Only the characters that differ are replaced, so that emphasis round the word stays. */
  #replace(typed: number[], written: number[]): Undo | undefined {
    const { source, answer } = this;
    const box = answer.roles[written[0] ?? 0] === MARKER ? boxAt(source.text, typed[0] ?? 0) : undefined;
    if (box) {
      const from = this.#place(written[0] ?? 0);
      return { from, to: from + box.marker.length, typed: box.marker };
    }
    const agree = (index: number): boolean => {
      const [at = -1, answerAt = -1] = [typed.at(index), written.at(index)];
      return at > 0 && source.text[at] === answer.text[answerAt] && source.roles[at] !== LITERAL;
    };
    const most = Math.min(typed.length, written.length);
    let [head, tail] = [0, 0];
    while (head < most && agree(head)) head++;
    while (head + tail < most && agree(-1 - tail)) tail++;
    const [old, proposed] = [typed, written].map((places) => places.slice(head, places.length - tail)) as [
      number[],
      number[],
    ];
    if (proposed.some((at) => answer.text[at] === '\n' || answer.roles[at] === EDGE)) return;
    // Typed lines may have been one wrapped sentence, but not two items.
    const startsItem = (at: number): boolean =>
      source.text[at - 1] === '\n' &&
      readMarker(source.text.slice(at, source.lineEnd(at)).trim()) !== undefined;
    if (old.slice(1).some(startsItem)) return;
    const [first, last] = [proposed[0], proposed.at(-1)];
    const at = first ?? written[head - 1] ?? written[0] ?? 0;
    const asCode = isCode(answer.roles[at]);
    const from =
      first === undefined && head ? this.#placeAfter(at + 1) : this.#place(at - escapeBefore(answer, at));
    const start = old[0] ?? 0;
    const text = this.#typed(start - escapeBefore(source, start), (old.at(-1) ?? -1) + 1, asCode);
    return {
      from,
      to: last === undefined ? from : this.#placeAfter(last + 1),
      typed: this.#withEndings(text),
    };
  }

  #withEndings(text: string): string {
    return text.includes('\n') ? withLineEnding(text, lineEndingOf(this.markdown)) : text;
  }

  /** Takes out added words with their emphasis and one space, or with their lines if they fill them. */
  #remove(start: number, end: number): Undo {
    const { answer, markdown } = this;
    while (answer.roles[start - 1] === MARKUP && answer.roles[end] === MARKUP)
      [start, end] = [start - 1, end + 1];
    const startsLine = answer.lastShown(start, MARKUP + MARKER) < answer.lineStart(start);
    const endsLine = answer.lastShown(answer.lineEnd(end), MARKUP) <= end;
    let [from, to] = [this.#place(start), this.#placeAfter(end)];
    if (startsLine && endsLine) {
      from = markdown.lastIndexOf('\n', from) + 1;
      const next = markdown.indexOf('\n', to) + 1;
      // The last line takes the break in front of it instead.
      [from, to] = next ? [from, next] : [markdown.slice(0, from).trimEnd().length, markdown.length];
    } else if (!startsLine && answer.text[start - 1] === ' ') from--;
    else if (markdown[to] === ' ') to++;
    return { from, to, typed: '' };
  }

  /** Puts dropped words back on the line that they were typed on, and dropped lines on lines of their own. */
  #insert(dropped: Range, at: number): Undo | undefined {
    const { source, answer, markdown } = this;
    const end = source.lastShown(dropped.to, '');
    const above = answer.lastShown(at, MARKUP + MARKER);
    const below = above + answer.text.slice(above, at + 1).search(/\S?$/);
    const hasBelow = at < answer.text.length;
    const from = above ? this.#placeAfter(above) : 0;
    const to = hasBelow
      ? this.#place(below - escapeBefore(answer, below))
      : from + markdown.slice(from).search(/[\r\n]|$/);
    const between = markdown.slice(from, to);
    const isBreak = !above || !hasBelow || answer.text.slice(above, below).includes('\n');

    const front = source.text.slice(source.lineStart(dropped.from), dropped.from);
    const rest = source.text.slice(end, source.lineEnd(end));
    const startsLine = wordsOf(front + 'x') === 'x';
    const isParted = (mark = ''): boolean =>
      isBreak && SEPARATOR.test(mark) && answer.text[above - 1] !== mark;
    const pieces = this.#typed(dropped.from, end, isCode(answer.roles[above - 1])).split('\n');
    const gap = (text: string): string => (/^\s/.test(text) ? ' ' : '');
    const spaceBefore = gap(source.text.charAt(dropped.from - 1));
    const spaceAfter = gap(source.text.charAt(end));
    if (!isBreak) {
      if (pieces.slice(1).some((piece) => readMarker(piece.trim()))) return;
      const text = pieces.map((piece) => piece.trim()).join(' ');
      return spaceBefore || !spaceAfter
        ? { from, to: from, typed: spaceBefore + text + (between ? '' : spaceAfter) }
        : { from, to: from, typed: text + (between ? '' : spaceAfter) };
    }
    // The answer took this sign for a marker, so its structure is a misreading.
    if (/^[#>*+–—-]+$/.test(pieces.join('').trim())) return;
    const isItem = isParted(front.trimEnd().at(-1));
    const head = startsLine || isItem || !above ? '' : spaceBefore + (pieces.shift() ?? '');
    const endsLine = !rest.trim() || !hasBelow || isParted(rest.trimStart()[0]);
    const tail = pieces.length && !endsLine ? (pieces.pop() ?? '').trimStart() + spaceAfter : '';
    if (!head && pieces.length && startsLine) pieces[0] = front + (pieces[0] ?? '');

    const neighbours = [
      above
        ? [source.lastShown(source.lineStart(dropped.from) + (head || isItem ? front.length : 0), ''), from]
        : [],
      hasBelow ? [rest.trim() ? end : end + source.text.slice(end).search(/\S/), to] : [],
    ];
    const lines = pieces.filter((piece) => piece.trim()).map((piece) => this.#lineLike(piece, neighbours));
    if (lines.includes(undefined) || (lines.length && answer.rows.length)) return;
    const split = above ? between.search(/[\r\n]|$/) : between.search(/[^\r\n]|$/);
    const added = lines.map((line = '') => (above ? `\n${line}` : `${line}\n`)).join('');
    // No wider than it need be, so that the words on both sides can change too.
    const [start, stop] = [
      head ? 0 : added ? split : between.length,
      tail ? between.length : added ? split : 0,
    ];
    const typed =
      head +
      between.slice(start, Math.min(split, stop)) +
      this.#withEndings(added) +
      between.slice(Math.max(split, start), stop) +
      tail;
    return { from: from + start, to: from + stop, typed };
  }

  /** A dropped line, written as a neighbour that was typed like it. Each neighbour is a place in both texts. */
  #lineLike(line: string, neighbours: readonly number[][]): string | undefined {
    const { source, markdown } = this;
    const shape = (text: string): string => `${indentOf(text)} ${readMarker(text.trim())?.style ?? ''}`;
    for (const [at, place] of neighbours) {
      if (at === undefined || place === undefined) continue;
      if (shape(source.text.slice(source.lineStart(at), source.lineEnd(at))) !== shape(line)) continue;
      const written = markdown.slice(markdown.lastIndexOf('\n', place - 1) + 1, place);
      if (written.startsWith('#')) continue;
      const [, margin = '', bullet, delimiter, box] = ITEM_PREFIX.exec(written) ?? [];
      if (!bullet && !delimiter) return margin + line.trim();
      const marker = readMarker(line.trim());
      const number = marker?.type === 'number' ? marker.value : parseInt(written) + 1;
      return `${margin}${bullet ?? `${number}${delimiter}`}${marker?.box || (box ? '[ ] ' : '')}${wordsOf(line)}`;
    }
  }
}

/** A typed line without its marker. */
function wordsOf(line: string): string {
  const text = line.trim();
  return text.slice(readMarker(text)?.length);
}

function escapeBefore({ text, roles }: Reading, at: number): number {
  return Number(text[at - 1] === '\\' && roles[at - 1] === MARKUP);
}

/** The places in a range that show, less the white space at its ends. */
function shownIn(reading: Reading, { from, to }: Range): number[] {
  const places: number[] = [];
  for (let at = from, end = reading.lastShown(to, MARKUP, from); at < end; at++)
    if (reading.roles[at] !== MARKUP && (places.length || /\S/.test(reading.text.charAt(at))))
      places.push(at);
  return places;
}
