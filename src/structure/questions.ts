import { isGuess } from './relabel.js';
import { mayJoin } from './rows.js';
import { decideRows, readText } from './stages.js';
import type { Decisions, JoinQuestion, LabelQuestion } from './types.js';

/** A chance this near to 0 or 1 is not worth a model's time. */
const CLEAR = 0.02;

/** The line breaks that may or may not interrupt a sentence. */
export function joinQuestions(text: string): JoinQuestion[] {
  const { rows, guesses } = readText(text);
  return rows.flatMap((row, i) => {
    const above = rows[i - 1];
    const chance = guesses[i]?.chances.join ?? 0;
    const isOpen = mayJoin(above, row) && chance > CLEAR && chance < 1 - CLEAR;
    return isOpen ? { id: row.first.id, above: above.first.text, line: row.first.text } : [];
  });
}

/** The rows that result from the joins. */
export function labelQuestions(text: string, joins?: Decisions['joins']): LabelQuestion[] {
  const reading = readText(text);
  const uncut = new Map(reading.rows.map(({ first }) => [first.id, []]));
  return decideRows(reading, { joins, cuts: uncut }).map((row) => ({
    id: row.first.id,
    text: row.marker || row.cells ? row.first.text : row.text,
    blankAbove: row.first.gap > 0,
    open: isGuess(row),
  }));
}
