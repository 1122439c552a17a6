// What speaks for a bare line being an item: its own vote, its cousins', and what ties it to the line above.
import { readField } from '../text/fields.js';
import { isTagLine } from '../text/inline.js';
import { widthOf } from '../text/lines.js';
import { groupsOf, meanOf } from '../text/runs.js';
import { endsInColon, endsSentence } from '../text/sentences.js';
import { isBare, type Row } from './rows.js';
import type { Node } from './tree.js';

/** Gives the same value for headings that are peers. */
export type StyleOf = (row: Row) => string | undefined;

/** The share of the vote that makes an item. Under `sure`, a line is plainly none, and holds out against its list. */
const BAR = { item: 0.38, sure: 0.3, leadIn: 0.75, label: 0.2 };
/** How a line's place and looks move its share. */
const LEANING = { setIn: 0.15, heading: 0.5, prose: 0.15, fields: 0.6, sure: 0.5, last: 0.6, label: 1 };
/** How far a line's share is drawn to the mean of its cousins. */
const PULL = { inside: 0.9, parents: 0.95, others: 0.25 };
/** What holds two siblings to one form. */
const TIE = { peer: 0.9, overGap: 0.6, stands: 0.4, looks: 0.35 };
/** In columns. A wider line reads as a paragraph. */
const WIDEST_ITEM = 110;
/** A lead that no series proved to be a marker would show twice behind a bullet. */
const OWN_LEAD = /^\\?[o#@%=~.—–]\s/;

/** A parent that is no heading loses little by being an item, and so does what may be the rest of one. */
export function itemShare({ row: { votes }, children }: Node): number {
  const { item, heading, join } = votes;
  return item / (1 - join / 2 - (children.length ? heading / 3 : 0));
}

export function isSetIn({ row, parent }: Node): boolean {
  return parent !== undefined && row.indent > parent.row.indent + 1;
}

export function isProse({ words }: Row): boolean {
  return widthOf(words) > WIDEST_ITEM;
}

/** Above 0, the line by itself would be an item. */
export function gainOf(node: Node): number {
  const { row, children } = node;
  if (row.label) return row.votes.item ? Infinity : -Infinity;
  if ((isTagLine(row.text) && row.text.startsWith('#')) || OWN_LEAD.test(row.text)) return -Infinity;
  const isInOutline = isSetIn(node) || children.some((child) => isBare(child.row) && isSetIn(child));
  if (!isInOutline && endsInColon(row.words) && children.length && row.votes.item < BAR.leadIn)
    return -Infinity;
  const share = itemShare(node);
  const stance = isInOutline ? LEANING.setIn : -LEANING.heading * row.votes.heading;
  const sureness = isSetIn(node) ? 0 : LEANING.sure * Math.max(0, 1 - share / BAR.sure);
  return share + stance - (isProse(row) ? LEANING.prose : 0) - sureness - BAR.item;
}

/** Cousins are lines that stand alike anywhere in the note. Gives what they share, and how strongly it draws them. */
export function stanceOf(node: Node, styleOf: StyleOf): readonly [unknown, number] {
  const { row, parent, children } = node;
  const isInside = parent !== undefined && parent.family !== 'heading';
  if (isInside && (parent.row.marker || isSetIn(node))) return [isSetIn(node), PULL.inside];
  if (children.length) return [row.indent >> 1, PULL.parents];
  return [parent ? (styleOf(parent.row) ?? 'lead-in') : 'top', PULL.others];
}

/** Each line's gain, once its cousins have had their say. */
export function gainsOf(nodes: readonly Node[], styleOf: StyleOf): Map<Node, number> {
  const all = nodes.map((node) => ({ node, gain: gainOf(node), stance: stanceOf(node, styleOf) }));
  const gains = new Map(all.map(({ node, gain }) => [node, gain]));
  const open = all.filter(({ node }) => !node.row.isFinished && !node.row.label);
  for (const cousins of groupsOf(open, ({ stance }) => stance[0])) {
    const mean = meanOf(cousins, ({ gain }) => Math.max(gain, -BAR.item));
    for (const { node, gain, stance } of cousins)
      if (Number.isFinite(gain)) gains.set(node, gain + stance[1] * (mean - gain));
  }
  return gains;
}

function isField(row: Row | undefined): boolean {
  return !!row && !isProse(row) && readField(row.words) !== undefined;
}

/** What the siblings beside a line say, whatever its cousins do: keys make a list, and a label or a closing remark is in none. */
export function leaningOf(above: Node | undefined, node: Node, below: Node | undefined): number {
  const { gap, votes } = node.row;
  const [upper, lower] = [gap ? undefined : above?.row, below?.row.gap ? undefined : below?.row];
  if (isField(node.row) && (isField(upper) || isField(lower))) return LEANING.fields;
  if (isSetIn(node) || node.children.length) return 0;
  if (votes.heading > Math.max(BAR.label, 1.5 * votes.item)) return -LEANING.label;
  return upper && !lower ? -LEANING.last * (1 - votes.peer) : 0;
}

/** What it costs to treat a line otherwise than the sibling above it. */
export function costOf(above: Node | undefined, node: Node, isSecond: boolean): number {
  const { gap, votes } = node.row;
  if (!above) return 0;
  const [width, other] = [node, above].map(({ row }) => widthOf(row.words)) as [number, number];
  // The line that opens a paragraph may be its title, however it looks.
  const mayBeTitle = isSecond && !gap && !isSetIn(node) && (above.row.gap > 0 || !above.parent);
  const looksAlike =
    !mayBeTitle &&
    width < other * 2.5 &&
    other < width * 2.5 &&
    endsSentence(node.row.words) === endsSentence(above.row.words);
  const standsAlike = isSetIn(node) || (above.children.length > 0 && node.children.length > 0);
  return (
    (gap ? TIE.overGap : TIE.peer) * votes.peer +
    (standsAlike ? TIE.stands : 0) +
    (looksAlike ? TIE.looks : 0)
  );
}
