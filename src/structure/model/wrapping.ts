import { widthOf } from '../../text/lines.js';
import type { Row } from '../rows.js';

/** Nobody wraps narrower, and a wider line was not wrapped at all. */
const NARROWEST = 28;
const WIDEST = 130;

/** The line ending above a row. */
export interface Break {
  /** The column where the line above ends. */
  readonly end: number;
  /** The column where it would have ended with the row's first word. */
  readonly reach: number;
}

export function endOf({ indent, text }: Row): number {
  return indent + widthOf(text);
}

export function breakBetween(above: Row, row: Row): Break {
  const end = endOf(above);
  const text = row.text.normalize();
  const word = text.search(/[\s\u2e80-\uffff]|$/);
  return { end, reach: end + (word ? word + 1 : /^.[，。、；：！？）”]/.test(text) ? 4 : 2) };
}

/** The column that explains most breaks as wrapping, given that no line of prose `ends` beyond it. */
export function wrapColumn(
  breaks: readonly Break[],
  ends: readonly number[],
): { column: number; support: number } {
  // How the votes change from each column to the next.
  const changes = new Array<number>(WIDEST + 1).fill(0);
  const change = (column: number, by: number): void => {
    if (column < WIDEST) (changes[Math.max(column, NARROWEST)] as number) += by;
  };
  for (const { end, reach } of breaks) {
    change(end, 1);
    change(reach, -0.5);
    change(reach + 4, -0.5);
  }
  for (const end of ends) change(end - 2, 1);
  let best = { column: WIDEST, support: 0 };
  let support = -ends.length;
  changes.forEach((by, column) => {
    support += by;
    if (support > best.support) best = { column, support };
  });
  return best;
}
