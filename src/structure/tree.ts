// Each line's parent, from what the writer typed: a count that goes on, a marker's family, indentation, blank lines.
import { HOLLOW_BULLETS, isListMarker, SQUARE_BULLETS } from '../text/markers.js';
import { endsInColon } from '../text/sentences.js';
import { formOf, isBare, type Row } from './rows.js';
import { t } from './tune.js';

export interface Node {
  readonly row: Row;
  readonly parent: Node | undefined;
  readonly children: Node[];
  /** The node above whose marked series this one goes on. */
  readonly peer: Node | undefined;
}

/** How many rows below an item the next of its list is looked for. */
const REACH = 30;
const INNER_BULLETS = `o${HOLLOW_BULLETS}${SQUARE_BULLETS}`;

/** One column is a slip, or the padding of " 9." over "10.". */
function isLevel(one: Row, other: Row): boolean {
  return Math.abs(one.indent - other.indent) < 2;
}

function familyOf(row: Row): string {
  const { marker } = row;
  if (!isListMarker(marker)) return formOf(row) ?? 'bare';
  return marker.type === 'bullet' && (marker.form === 'markdown' || marker.box || !marker.length)
    ? '-'
    : marker.style;
}

class Tree {
  readonly nodes: Node[] = [];
  private open: Node[] = [];
  /** The families that have stood inside each other at one indentation, which they then do after a last item too. */
  private readonly habits = new Set<string>();

  constructor(
    private readonly rows: readonly Row[],
    private readonly isHeading: (row: Row) => boolean,
  ) {}

  add(row: Row, index: number): void {
    const isBreak =
      this.isHeading(row) ||
      row.marker?.type === 'divider' ||
      (row.settled?.[0]?.state !== undefined && row.indent < 2);
    if (isBreak) this.open = [];
    const peer = this.peerOf(row, index);
    if (peer) this.open.length = this.open.indexOf(peer);
    else while (this.open.length && !this.holds(this.open.at(-1) as Node, row, index)) this.open.pop();
    const node: Node = { row, parent: this.open.at(-1), children: [], peer };
    node.parent?.children.push(node);
    this.nodes.push(node);
    if (this.isHeading(row) || (!row.settled && !row.isSaid && (!row.marker || isListMarker(row.marker))))
      this.open.push(node);
  }

  /** The open item that the row comes next after, in one list. */
  private peerOf(row: Row, index: number): Node | undefined {
    const top = this.open.at(-1);
    if (row.count) {
      const counted = this.open.findLast((node) => node.row.count === row.count && !this.isHeading(node.row));
      if (counted) return counted;
    }
    if (!top || row.marker?.type !== 'bullet') {
      // A bare line among bullets may only lack its own.
      const isAmongBullets =
        top &&
        (top.row.marker?.type === 'bullet' || (top.peer && isBare(top.row))) &&
        top.row.indent === row.indent;
      const isItem = isBare(row) && !row.isFinished && !row.gap && row.votes.item > t('adopt', 0.6);
      return isAmongBullets && isItem && !endsInColon(top.row.words) ? top : undefined;
    }
    if (row.indent > top.row.indent && endsInColon(top.row.words)) return;
    const level = this.open.findLast(
      (node) =>
        isLevel(node.row, row) &&
        familyOf((node.peer && isBare(node.row) ? node.peer : node).row) === familyOf(row),
    );
    // A count that goes on below holds the bullets between its items.
    const inner = this.open.slice(this.open.indexOf(level as Node) + 1);
    return inner.some((node) => node.row.count && isLevel(node.row, row) && this.goesOn(node, index))
      ? undefined
      : level;
  }

  /** Whether an item's list has another item below the row at `index`. */
  private goesOn({ row: item }: Node, index: number): boolean {
    if (item.count) return (item.count.at(-1)?.line ?? 0) > (this.rows[index]?.line ?? 0);
    for (const row of this.rows.slice(index, index + REACH)) {
      if (
        this.isHeading(row) ||
        row.indent < item.indent - 1 ||
        (row.gap && !row.marker && isLevel(row, item))
      )
        return false;
      if (isLevel(row, item) && familyOf(row) === familyOf(item)) return true;
    }
    return false;
  }

  private holds(node: Node, row: Row, index: number): boolean {
    const { row: parent } = node;
    if (this.isHeading(parent)) return true;
    const leadsIn = endsInColon(parent.words);
    if (row.indent > parent.indent + 1 || (row.indent > parent.indent && (leadsIn || !!row.marker)))
      return true;
    const isFirst = !node.children.length;
    if (!isLevel(row, parent))
      return !!parent.count && !row.gap && !!t('outdented', 0) && this.goesOn(node, index);
    if (row.isFinished && parent.marker) return false;
    if (!parent.marker) {
      if (!isBare(row)) return isFirst ? !row.gap || leadsIn : !row.gap && leadsIn;
      const holdsBare =
        isFirst ||
        (!row.gap && isBare(node.children.at(-1)?.row) && node.children[0]?.row.indent === row.indent);
      return leadsIn && holdsBare && !endsInColon(row.words);
    }
    const habit = `${familyOf(parent)} ${familyOf(row)} ${row.gap > 0}`;
    const mayBeLabel =
      isBare(row) &&
      !parent.count &&
      (endsInColon(row.words) || row.votes.heading > t('label', 0.15) || row.gap > 0);
    if (this.goesOn(node, index) && !mayBeLabel && !(row.gap && !parent.count)) {
      this.habits.add(habit);
      return true;
    }
    if (this.habits.has(habit) && !mayBeLabel && !(row.gap && isBare(row))) return true;
    if (row.gap || parent.marker.box) return isFirst && leadsIn && !isBare(row);
    if (leadsIn && !mayBeLabel) return true;
    if (!isListMarker(row.marker)) return formOf(row) === 'code' && !!parent.count;
    return parent.count
      ? row.marker.type === 'bullet' || (row.marker.value === 1 && familyOf(row) !== familyOf(parent))
      : INNER_BULLETS.includes(row.marker.style) ||
          row.marker.style.startsWith(parent.marker.style.repeat(2)) ||
          (row.marker.style.length > parent.marker.style.length &&
            row.marker.style.startsWith(parent.marker.style));
  }
}

/** A node for each row, in order. A heading holds all down to the next, whatever their levels. */
export function nest(rows: readonly Row[], isHeading: (row: Row) => boolean): Node[] {
  const tree = new Tree(rows, isHeading);
  rows.forEach((row, index) => {
    tree.add(row, index);
  });
  return tree.nodes;
}
