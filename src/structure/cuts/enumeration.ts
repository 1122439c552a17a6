import { readMarker, type Marker } from '../../text/markers.js';
import type { Row } from '../rows.js';
import type { Piece } from '../types.js';

/** Where a marker could start, inside a line. */
const CANDIDATE = /(?<=^|[\s:：,，;；。])(?:[(（]?(?:\d\d?|[a-h])[)）]|\d\d?[.、](?!\d))|[①-⑳]/g;
const FEWEST_ITEMS = 3;

/** A list typed on one line, as in `to do: 1) wash 2) dry 3) fold`. */
export function cutEnumeration(row: Row): Piece[] | undefined {
  const { text } = row.first;
  if (text.includes('`')) return;
  const items: { from: number; marker: Marker }[] = [];
  for (const { index } of text.matchAll(CANDIDATE)) {
    const marker = readMarker(text.slice(index, index + 20));
    const style = items[0]?.marker.style ?? marker?.style;
    if (marker?.value === items.length + 1 && marker.style === style) items.push({ from: index, marker });
  }
  const start = items[0]?.from ?? 0;
  // Without a colon before them, the numbers are part of a sentence.
  const isIntroduced = !row.marker && /[:：]\s*$/.test(text.slice(0, start));
  if (items.length < FEWEST_ITEMS || (start > 0 && !isIntroduced)) return;
  const pieces: Piece[] = start ? [{ from: 0, to: start, label: 'paragraph' }] : [];
  for (const [i, { from, marker }] of items.entries()) {
    const to = items[i + 1]?.from ?? text.length;
    if (!/[\p{L}\d]/u.test(text.slice(from + marker.length, to))) return;
    pieces.push({ from, to, label: marker.type === 'number' ? 'steps' : 'list' });
  }
  return pieces;
}
