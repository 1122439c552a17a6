import { findPieces } from './cuts/index.js';
import { readRows } from './kept.js';
import type { Row } from './rows.js';
import { findDecoratedHeadings } from './rules/decorated-heading.js';
import { findMarkers } from './rules/markers.js';
import type { Piece } from './types.js';
import { isGuess } from './relabel.js';
import { mayJoin } from './rows.js';
import { decideRows, readText } from './stages.js';
import type { Decisions, JoinQuestion, LabelQuestion } from './types.js';

/** A line as a model is shown it. */
export interface LineQuestion {
  /** The line's number, from 1. */
  readonly id: number;
  readonly text: string;
  /** In columns. */
  readonly indent: number;
  readonly blankAbove: boolean;
  /** False where the writer's own markup has settled it. The line is then only context. */
  readonly open: boolean;
  /** How the device would cut it. */
  readonly pieces?: readonly Piece[];
}

/** A number may start a heading, and `#`, `-` or `>` a line of code. No other marker leaves a doubt. */
function isOpen({ role, marker, first }: Row): boolean {
  if (role || first.text.startsWith('##')) return false;
  return !(marker?.type === 'bullet' && marker.form === 'typed');
}

/** Every line that is not blank, with none of the guesses about it. A fence or the like is one line. */
export function lineQuestions(text: string): LineQuestion[] {
  return findDecoratedHeadings(findMarkers(readRows(text))).map((row) => {
    const { id, indent, gap } = row.first;
    const pieces = findPieces(row);
    const open = isOpen(row) || pieces !== undefined;
    return { id, text: row.first.text, indent, blankAbove: gap > 0, open, pieces };
  });
}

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
