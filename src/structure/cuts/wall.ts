import type { Vocabulary } from '../../languages/index.js';
import { widthOf } from '../../text/lines.js';
import { hasInnerEnd, rangesFrom, sentenceStarts } from '../../text/sentences.js';
import type { Cutter } from './types.js';

/** In columns. */
const NARROWEST_WALL = 400;
const NARROWEST_PARAGRAPH = 80;
const NARROWEST_THOUGHT = 16;
/** "Also" turns the subject as a sentence's third word too, as in "the shed also leaks". */
const OPENING_WORDS = /^(?:\S+ ){1,2}/;

/** Where the words say that the subject turns: at the start of a sentence, or anywhere in a dictation that has none. */
export function findTurns(text: string, vocabulary: Vocabulary): number[] {
  const { turns, spokenTurns, linking, talking, fillers, conjunctions } = vocabulary;
  const starts = sentenceStarts(text, vocabulary);
  if (starts.length > 1)
    return starts.filter((start) => {
      const opening = text.slice(start, start + 40);
      const [lead = ''] = /^\p{L}+,? /u.exec(opening) ?? [];
      const isLed = fillers.starts(lead) || conjunctions.starts(lead);
      const later = opening.replace(OPENING_WORDS, '');
      return (
        turns.starts(opening) ||
        (isLed && turns.starts(opening.slice(lead.length))) ||
        (linking.starts(lead) && spokenTurns.starts(later))
      );
    });
  return [...text.matchAll(new RegExp(spokenTurns.source, 'giu'))].flatMap(({ index }) => {
    // "We also need" and "it is also" go on with their sentence.
    const before = /\p{LC}+ $/u.exec(text.slice(Math.max(0, index - 20), index))?.[0] ?? '';
    if (conjunctions.is(before)) return index - before.length;
    return linking.is(before) || talking.is(before) ? [] : index;
  });
}

/** A wall of text, in paragraphs. A shorter dictation's are offered. */
export const cutWall: Cutter = (text, vocabulary, { isMarked }) => {
  const isGuess = widthOf(text) < NARROWEST_WALL;
  if (isMarked || text.length < 30 || (isGuess && hasInnerEnd(text))) return;
  const narrowest = isGuess ? NARROWEST_THOUGHT : NARROWEST_PARAGRAPH;
  const isParagraph = (from: number, to: number): boolean =>
    widthOf(text.slice(from, Math.min(to, from + narrowest))) >= narrowest;
  const starts = [0];
  for (const turn of findTurns(text, vocabulary))
    if (isParagraph(starts.at(-1) ?? 0, turn) && isParagraph(turn, text.length)) starts.push(turn);
  if (starts.length < 2) return;
  return { pieces: rangesFrom(starts, text.length).map((range) => ({ ...range, form: 'text' })), isGuess };
};
