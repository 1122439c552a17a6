import { findPieces } from './cuts/index.js';
import { readRows } from './read-rows.js';
import type { Row } from './rows.js';
import { findDecoratedHeadings } from './rules/decorated-heading.js';
import { findMarkers } from './rules/markers.js';
import type { Piece } from './types.js';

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
  return findDecoratedHeadings(findMarkers(readRows(text))).map((row, i, rows) => {
    const { id, indent, gap } = row.first;
    const pieces = findPieces(row, rows[i - 1], rows[i + 1]);
    const open = isOpen(row) || pieces !== undefined;
    return { id, text: row.first.text, indent, blankAbove: gap > 0, open, pieces };
  });
}
