import type { Row } from './rows.js';

function styleOf({ marker }: Row): string {
  return marker?.style ?? 'bare';
}

function isSibling(open: Row, row: Row): boolean {
  if (styleOf(open) === styleOf(row)) return true;
  const [before, marker] = [open.marker, row.marker];
  return (
    marker?.type !== 'bullet' && marker?.type === before?.type && marker?.value === (before?.value ?? 0) + 1
  );
}

/** Whether a row at the indentation of an item is one of that item's details. */
function isDetail(parent: Row, row: Row): boolean {
  const { marker, first } = row;
  const isSetIn = first.indent > parent.first.indent;
  const isIntroduced = /[:：]$/.test(parent.text);
  // One column is a slip, or the padding of " 9." over "10.", unless there is more to go by.
  if (isSibling(parent, row)) return isSetIn && isIntroduced && marker?.type !== 'number';
  if (isSetIn || isIntroduced) return true;
  if (first.gap || !parent.marker || parent.marker.box) return false;
  return !marker || marker.type === 'bullet' || (marker.value === 1 && parent.marker.type !== 'bullet');
}

/** How many of the open items stay open above the row. */
function depthOf(open: readonly Row[], row: Row): number {
  const { indent } = row.first;
  const parent = open.at(-1);
  if (!parent || indent > parent.first.indent + 1) return open.length;
  const siblings = open.filter((item) => Math.abs(item.first.indent - indent) < 2 && isSibling(item, row));
  const sibling = siblings.find((item) => !isDetail(item, row));
  if (sibling) return open.indexOf(sibling);
  if (indent >= parent.first.indent && isDetail(parent, row)) return open.length;
  const level = open.findIndex((item) => item.first.indent >= indent);
  return level < 0 ? open.length : level;
}

/** The depth of each row of a list, from 0. A row that is no item gets the depth of the item that holds it. */
export function nest(rows: readonly Row[]): number[] {
  const open: Row[] = [];
  return rows.map((row) => {
    const { gap, indent } = row.first;
    const runsOn = !gap && row.role === 'paragraph' && indent <= (open[0]?.first.indent ?? 0);
    if (row.role === 'item') {
      open.length = depthOf(open, row);
      open.push(row);
    } else if (!runsOn) while (open.length > 1 && (open.at(-1)?.first.indent ?? 0) >= indent) open.pop();
    return open.length - 1;
  });
}
