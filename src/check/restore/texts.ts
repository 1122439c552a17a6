import { lineEndingOf, withLineEnding } from '../../text/lines.js';
import type { Range } from '../../text/types.js';
import { splitWords } from '../../text/words.js';
import { pairWords } from '../align/overlap.js';
import type { Rendering } from '../read/markdown.js';
import { isCode, LITERAL, MARKER, MARKUP, type Reading } from '../read/reading.js';

/** A range of the Markdown, and the writer's text for it. */
export interface Undo extends Range {
  readonly typed: string;
}

/** Of the typed characters that would vanish, these start the syntax. */
export const NEEDS_ESCAPE = /[\\*_~<[]/;

/** A block's two readings, and the Markdown that is to be edited. */
export class Texts {
  readonly #places: readonly number[];
  readonly #ending: string;

  constructor(
    readonly source: Reading,
    readonly answer: Rendering,
    readonly markdown: string,
  ) {
    this.#places = locate(answer, markdown);
    this.#ending = lineEndingOf(markdown);
  }

  /** Where the Markdown has the answer's character, or its escape. */
  start(at: number): number {
    return this.#places[withEscape(this.answer, at)] ?? this.markdown.length;
  }

  /** Where the Markdown has got to after the answer's characters in front of `at`. */
  end(at: number): number {
    return (this.#places[at - 1] ?? -1) + 1;
  }

  /** Typed text, as it must be written to show beside that character of the answer. */
  typed({ from, to }: Range, beside: number): string {
    const start = withEscape(this.source, from);
    const text = this.source.text.slice(start, to);
    if (isCode(this.answer.roles[beside])) return text;
    return text.replace(/./g, (character, at: number) =>
      this.source.roles[start + at] === LITERAL && NEEDS_ESCAPE.test(character)
        ? `\\${character}`
        : character,
    );
  }

  withEndings(text: string): string {
    return withLineEnding(text, this.#ending);
  }
}

function withEscape({ text, roles }: Reading, at: number): number {
  return at - Number(text[at - 1] === '\\' && roles[at - 1] === MARKUP);
}

/** The most syntax that may stand between two characters that show. */
const REACH = 80;

/**
 * For each place in an answer's reading, the place in its Markdown. The lexer keeps none, so this goes by the
 * words. It only guesses: what is built on it is checked.
 */
function locate({ text, roles }: Reading, markdown: string): number[] {
  const [shown, written] = [splitWords(text), splitWords(markdown)];
  const words = new Map(
    pairWords(shown.words, written.words).map(([index, other]) => [
      shown.offsets[index],
      written.offsets[other],
    ]),
  );
  const places: number[] = [];
  for (let at = 0, next = 0; at < text.length; at++) {
    const character = text.charAt(at);
    const isWritten = /\S/.test(character) && (roles[at] !== MARKER || character === '[');
    const skipped = isWritten ? markdown.slice(next, next + REACH).indexOf(character) : 0;
    const place = words.get(at) ?? next + Math.max(0, skipped);
    places.push(place);
    next = place + Number(markdown[place] === character);
  }
  return places;
}
