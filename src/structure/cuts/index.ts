import { readMarker } from '../../text/markers.js';
import { relabel } from '../relabel.js';
import { openRow, type Row, type Segment } from '../rows.js';
import type { Decisions, Piece } from '../types.js';
import { cutEnumeration, cutOrdinals } from './enumeration.js';
import { cutFields, cutThings } from './labelled.js';
import { cutWall } from './wall.js';

/** Gives the pieces of a row's line, or nothing where it sees no cut. No blank line parts it from its neighbours. */
type Cutter = (row: Row, above?: Row, below?: Row) => readonly Piece[] | undefined;

/** The first that cuts a line wins. */
const CUTTERS: readonly Cutter[] = [cutEnumeration, cutFields, cutThings, cutOrdinals, cutWall];

/** A cut could fall inside code, a link or emphasis, and whoever writes those has laid the line out. */
const INLINE_MARKDOWN = /`|\]\(|\*\*|~~|\$[^\d\s]/;

function mayCut({ role, marker, first, last }: Row): boolean {
  return (
    first === last && (!role || role === 'paragraph' || role === 'item' || (role === 'heading' && !marker))
  );
}

/** The pieces into which the device would cut a row's line. */
export function findPieces(row: Row, above?: Row, below?: Row): readonly Piece[] | undefined {
  if (!mayCut(row) || INLINE_MARKDOWN.test(row.text)) return;
  for (const cutter of CUTTERS) {
    const pieces = cutter(row, row.first.gap ? undefined : above, below?.first.gap ? undefined : below);
    if (pieces) return pieces;
  }
}

/** Makes a row of each piece of a line. A line that `decided` names is cut as it says. */
export function cutRows(rows: readonly Row[], decided?: Decisions['cuts']): Row[] {
  return rows.flatMap((row, i) => {
    const pieces =
      (mayCut(row) ? decided?.get(row.first.id) : undefined) ?? findPieces(row, rows[i - 1], rows[i + 1]);
    return pieces?.length ? rowsOfPieces(row.first, pieces) : row;
  });
}

function rowsOfPieces(line: Segment, pieces: readonly Piece[]): Row[] {
  const margin = line.raw.length - line.raw.trimStart().length;
  return pieces.map(({ from, to, label }, i) => {
    // What parts a piece from the next, such as a comma, is in its range but not in its words.
    const start = i ? margin + from : 0;
    const end = margin + (pieces[i + 1]?.from ?? line.raw.length - margin);
    const text = line.text.slice(from, to).trim();
    const row = openRow({
      ...line,
      from: line.from + start,
      to: line.from + end,
      raw: line.raw.slice(start, end),
      text,
      gap: i ? 0 : line.gap,
    });
    const marker = label === 'steps' ? readMarker(text) : undefined;
    return relabel(marker ? { ...row, marker, text: text.slice(marker.length) } : row, label, i + 1);
  });
}
