import { splitWords } from '../../text/words.js';
import { pairWords } from '../align/overlap.js';
import { MARKER, type Reading } from '../read/reading.js';

/** The most syntax that may stand between two characters that show. */
const REACH = 80;

/**
 * For each place in an answer's reading, the place in its Markdown. The lexer keeps none, so this goes by the
 * words. It only guesses: what is built on it is checked.
 */
export function locate({ text, roles }: Reading, markdown: string): number[] {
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
