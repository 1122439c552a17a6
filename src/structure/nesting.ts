import type { Row } from './rows.js';

function styleOf({ marker }: Row): string {
  return marker?.style ?? '-';
}

/** Whether a row at the indentation of the item above it starts the details of that item. */
function isDetail(parent: Row, { marker, first, depth }: Row): boolean {
  if (depth !== undefined && parent.depth !== undefined) return depth - parent.depth > 0.4;
  if (/[:：]$/.test(parent.text)) return true;
  if (first.gap || !parent.marker || parent.marker.box) return false;
  if (!marker || marker.type === 'bullet') return true;
  return marker.value === 1 && parent.marker.type !== 'bullet';
}

function isSibling(open: Row, row: Row): boolean {
  if (styleOf(open) === styleOf(row)) return true;
  const [before, marker] = [open.marker, row.marker];
  return (
    marker?.type !== 'bullet' && marker?.type === before?.type && marker?.value === (before?.value ?? 0) + 1
  );
}

/** How many of the open items stay open above the row. */
function depthOf(open: readonly Row[], row: Row): number {
  const { indent } = row.first;
  const parent = open.at(-1);
  if (!parent) return 0;
  // One column is a slip, or the padding of " 9." over "10.", unless the marker changes with it.
  if (indent > parent.first.indent + Number(isSibling(parent, row))) return open.length;
  const sibling = open.findLastIndex(
    (item) => Math.abs(item.first.indent - indent) < 2 && isSibling(item, row),
  );
  if (sibling >= 0) return sibling;
  const level = open.findIndex((item) => item.first.indent >= indent);
  if (indent < parent.first.indent) return level;
  return isDetail(parent, row) ? open.length : level;
}

/** The depth of each row of a list, from 0. A row that is no item gets the depth of the item that holds it. */
export function nest(rows: readonly Row[]): number[] {
  const open: Row[] = [];
  return rows.map((row) => {
    if (row.role === 'item') {
      open.length = depthOf(open, row);
      open.push(row);
    } else if (row.first.gap || row.role !== 'paragraph' || row.first.indent > (open[0]?.first.indent ?? 0)) {
      while (open.length > 1 && (open.at(-1)?.first.indent ?? 0) >= row.first.indent) open.pop();
    }
    return open.length - 1;
  });
}
