import { readMarker, type Marker } from '../markers.js';
import { revise, type Row } from '../rows.js';

/** How many rows away a sibling may stand, and so what bounds the search for one. */
const REACH = 12;

function isSibling(marker: Marker, other: Marker | undefined, direction: number): boolean {
  if (other?.type !== marker.type) return false;
  if (marker.type === 'bullet') return true;
  // "i." and "v." are read as Roman numerals, though they may follow "h." and "u.".
  const mayBeLetter = marker.type === 'letter' && direction < 0 && [8, 21, 23].includes(other.value);
  return other.value === marker.value + direction || mayBeLetter;
}

function hasSibling(markers: readonly (Marker | undefined)[], index: number, marker: Marker): boolean {
  const reach = marker.type === 'bullet' ? 2 : REACH;
  for (let step = 1; step <= reach; step++) {
    if (isSibling(marker, markers[index - step], -1) || isSibling(marker, markers[index + step], 1))
      return true;
  }
  return false;
}

/** Gives each row its marker. One that may as well be ordinary text counts only beside a sibling. */
export function findMarkers(rows: readonly Row[]): Row[] {
  const markers = rows.map((row) => (row.role ? undefined : readMarker(row.text)));
  return rows.map((row, i) => {
    const marker = markers[i];
    if (!marker) return row;
    // A wrapped sentence can leave "12. Then" at the start of a line.
    const interrupts =
      marker.type === 'number' && marker.value > 1 && !row.first.gap && i > 0 && !markers[i - 1];
    const isUnderItem = marker.type === 'bullet' && row.first.indent > 0 && markers[i - 1] !== undefined;
    const isPlainlyFirst = marker.type === 'number' && marker.value === 1 && /[)、①]/.test(marker.style);
    const needsSibling = interrupts || (marker.form === 'doubtful' && !isUnderItem && !isPlainlyFirst);
    if (needsSibling && !hasSibling(markers, i, marker)) return row;
    return revise(row, { marker, text: row.text.slice(marker.length) });
  });
}
