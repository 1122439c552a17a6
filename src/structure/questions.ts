import { atOnce } from '../text/work.js';
import { cutLine } from './cuts/index.js';
import type { Piece } from './cuts/types.js';
import { readNote } from './note.js';
import type { Row } from './rows.js';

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
function isOpen({ settled, marker, text }: Row): boolean {
  return !settled && !text.startsWith('##') && !(marker?.type === 'bullet' && marker.form === 'typed');
}

/** Every line that is not blank, with none of the guesses about it. A fence or the like is one line. */
export function lineQuestions(text: string): LineQuestion[] {
  const { rows, vocabulary } = atOnce(readNote(text, undefined, false));
  return rows.map((row) => {
    const pieces = row.settled
      ? undefined
      : cutLine(row.text, vocabulary, { isMarked: !!row.marker })?.pieces;
    const open = isOpen(row) || pieces !== undefined;
    return { id: row.line, text: row.text, indent: row.indent, blankAbove: row.gap > 0, open, pieces };
  });
}
