// Each line's parent, from what the writer typed: a count that goes on, a marker's family, indentation, blank lines.
import { HOLLOW_BULLETS, isListMarker, SQUARE_BULLETS } from '../text/markers.js';
import { endsInColon } from '../text/sentences.js';
import { formOf, isBare, type Row } from './rows.js';

export interface Node {
  readonly row: Row;
  readonly parent: Node | undefined;
  readonly children: Node[];
  /** The item that it comes next after, in a list with markers. */
  readonly peer: Node | undefined;
  /** Items of one list have the same. */
  readonly family: string;
}

/** A bare line is placed as one of these from this vote up. */
const LEAST_VOTE = { item: 0.45, label: 0.15, join: 0.15 };

/** What is known where a row is placed. */
interface Place {
  readonly row: Row;
  /** The nodes that may still hold it, outermost first. */
  readonly open: readonly Node[];
  /** Whether an item's list has another item below the row. */
  readonly goesOn: (item: Node) => boolean;
  /** What has stood inside an item at its own indentation. It then does so inside a last item too. */
  readonly habits: Set<string>;
}

/** How many rows below an item the next of its list is looked for. */
const REACH = 30;
/** Word and Google Docs give these to inner lists. */
const INNER_BULLETS = `o${HOLLOW_BULLETS}${SQUARE_BULLETS}`;

/** One column is a slip, or the padding of " 9." over "10.". */
function isLevel(one: Row, other: Row): boolean {
  return Math.abs(one.indent - other.indent) < 2;
}

function familyOf(row: Row): string {
  const { marker } = row;
  if (!isListMarker(marker)) return formOf(row) ?? 'bare';
  const isPlain = marker.type === 'bullet' && (marker.form === 'markdown' || marker.box || !marker.length);
  return isPlain ? '-' : marker.style.replace(/^(?:—>|→)$/, '->');
}

/** The open item that the row comes next after. */
function peerOf({ row, open, goesOn }: Place): Node | undefined {
  const top = open.at(-1);
  if (row.count) return open.findLast((node) => node.row.count === row.count && node.family !== 'heading');
  if (!top) return;
  const leadsIn = endsInColon(top.row.words);
  if (row.marker?.type !== 'bullet') {
    // A bare line among bullets may only lack its own.
    const isAmongBullets = (top.peer ?? top).row.marker?.type === 'bullet' || (top.peer && isBare(top.row));
    const isItem = isBare(row) && !row.isFinished && !row.gap && row.votes.item > LEAST_VOTE.item;
    return isAmongBullets && isItem && top.row.indent === row.indent && !leadsIn && !endsInColon(row.words)
      ? top
      : undefined;
  }
  const family = familyOf(row);
  const alike = open.filter((node) => node.family === family && isLevel(node.row, row));
  const peer =
    alike.findLast((node) => node.row.indent === row.indent) ??
    (row.indent > top.row.indent && leadsIn ? undefined : alike.at(-1));
  // A count that goes on below holds the bullets between its items.
  const inner = peer ? open.slice(open.indexOf(peer) + 1) : [];
  return inner.some((node) => node.row.count && isLevel(node.row, row) && goesOn(node)) ? undefined : peer;
}

/** A bare line holds the list or the code straight under it. A lead-in also holds the bare lines down to a gap. */
function labelHolds({ row: label, parent, children }: Node, row: Row): boolean {
  const isSetIn = parent !== undefined && parent.family !== 'heading' && label.indent > parent.row.indent;
  const leadsIn = endsInColon(label.words);
  const [first] = children;
  if (!isBare(row)) return first ? !row.gap && leadsIn : !row.gap || leadsIn;
  const goesOn = !first || (!row.gap && isBare(children.at(-1)?.row) && isLevel(first.row, label));
  return leadsIn && goesOn && !endsInColon(row.words) && (!isSetIn || row.indent > label.indent);
}

/** Whether an item holds a row that has its own indentation. */
function itemHolds(item: Node, { row, goesOn, habits }: Place): boolean {
  const { marker, count, words } = item.row;
  const family = familyOf(row);
  const habit = `${item.family} ${family} ${row.gap > 0}`;
  const mayBeLabel = isBare(row) && (endsInColon(row.words) || row.votes.heading > LEAST_VOTE.label);
  if ((count || !(row.gap || mayBeLabel)) && goesOn(item)) return !!habits.add(habit);
  // What may be the rest of the item's sentence stays under it.
  if (isBare(row) && !row.gap && (row.votes.join > LEAST_VOTE.join || /[,，]$/.test(words))) return true;
  if (isBare(row) && (row.gap || (mayBeLabel && !count))) return false;
  if (habits.has(habit) || (endsInColon(words) && !item.children.length)) return true;
  if (row.gap || marker?.box) return false;
  if (!count)
    return (
      INNER_BULLETS.includes(family) ||
      (family.length > item.family.length && family.startsWith(marker?.style ?? '-'))
    );
  return (
    family === 'code' ||
    row.marker?.type === 'bullet' ||
    (row.marker?.value === 1 && family !== item.family && isListMarker(row.marker))
  );
}

function holds(node: Node, place: Place): boolean {
  const [{ row: parent }, { row }] = [node, place];
  if (node.family === 'heading' || row.indent > parent.indent + (row.marker ? 0 : 1)) return true;
  if (
    !isLevel(row, parent) ||
    (row.indent < parent.indent && node.parent?.row.indent === row.indent && node.parent.family !== 'heading')
  )
    return false;
  if (!parent.marker) return labelHolds(node, row);
  return !row.isFinished && (row.indent > parent.indent || itemHolds(node, place));
}

/** A node for each row, in order. A heading holds all down to the next, whatever their levels. */
export function nest(rows: readonly Row[], isHeading: (row: Row) => boolean): Node[] {
  const habits = new Set<string>();
  const open: Node[] = [];
  return rows.map((row, index) => {
    const goesOn = (item: Node): boolean => {
      if (item.row.count) return (item.row.count.at(-1)?.line ?? 0) > row.line;
      const end = rows
        .slice(index, index + REACH)
        .find(
          (other) =>
            isHeading(other) ||
            other.indent < item.row.indent - 1 ||
            (isLevel(other, item.row) &&
              (familyOf(other) === item.family || (other.gap > 0 && !other.marker))),
        );
      return end !== undefined && isLevel(end, item.row) && familyOf(end) === item.family;
    };
    const place = { row, open, goesOn, habits };
    // A block that keeps its bytes cannot be set in under an item.
    if (isHeading(row) || row.marker?.type === 'divider' || (row.settled?.[0]?.state && row.indent < 2))
      open.length = 0;
    const peer = peerOf(place);
    if (peer) open.length = open.lastIndexOf(peer);
    else while (open.length && !holds(open.at(-1) as Node, place)) open.pop();
    const family = isHeading(row) ? 'heading' : (peer?.family ?? familyOf(row));
    const node: Node = { row, parent: open.at(-1), children: [], peer, family };
    node.parent?.children.push(node);
    if (isHeading(row) || (!row.settled && !row.isSaid && (!row.marker || isListMarker(row.marker))))
      open.push(node);
    return node;
  });
}
