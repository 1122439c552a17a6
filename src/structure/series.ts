// Which lines are peers, and the form that they vote for. A series in doubt stays as typed, whole.
import { readField } from '../text/fields.js';
import { isTagLine } from '../text/inline.js';
import { widthOf } from '../text/lines.js';
import { isListMarker } from '../text/markers.js';
import { groupsOf, lastOf, meanOf, runsOf, type Run } from '../text/runs.js';
import { endsInColon, endsSentence } from '../text/sentences.js';
import { isBare, type Row } from './rows.js';
import { bestSplit } from './split.js';
import type { Node } from './tree.js';

export interface Series {
  readonly nodes: Run<Node>;
  verdict: 'items' | 'doubt' | 'text';
  /** Set where it counts on from finished steps. Nobody typed those numbers, so they are offered. */
  firstNumber?: number;
}

/** The share of the vote that makes items, or an offer. With cousins, a series follows them or holds out. */
const BAR = { item: 0.42, offer: 0.2, lone: 0.75, cousins: -0.08, follows: 0.05, holdsOut: 0.5 };
/** How a line's place and looks move its share. */
const LEANING = { setIn: 0.1, overSetIn: 0.15, heading: 0.5, prose: 0.15, field: 0.25 };
/** What holds two siblings to one form. */
const TIE = { peer: 0.9, overGap: 0.6, stands: 0.4, looks: 0.35 };
/** In columns. A wider line reads as a paragraph. */
const WIDEST_ITEM = 110;
/** A lead that no series proved to be a marker would show twice behind a bullet. */
const OWN_LEAD = /^[o#@%—–]\s/;

/** A parent that is no heading loses little by being an item, and so does what may be the rest of one. */
function itemShare({ row: { votes }, children }: Node): number {
  const { item, heading, join } = votes;
  return item / (1 - join / 2 - (children.length ? heading / 3 : 0));
}

function isSetIn({ row, parent }: Node): boolean {
  return parent !== undefined && row.indent > parent.row.indent + 1;
}

function isProse({ words }: Row): boolean {
  return widthOf(words) > WIDEST_ITEM;
}

/** Above 0, the line by itself would be an item. */
function gainOf(node: Node): number {
  const { row, children } = node;
  if (row.label) return row.votes.item ? Infinity : -Infinity;
  if ((isTagLine(row.text) && row.text.startsWith('#')) || OWN_LEAD.test(row.text)) return -Infinity;
  const isOutline = children.some((child) => isBare(child.row) && isSetIn(child));
  if (endsInColon(row.words) && children.length && !isSetIn(node) && !isOutline) return -Infinity;
  const stance = isSetIn(node)
    ? LEANING.setIn
    : isOutline
      ? LEANING.overSetIn
      : -LEANING.heading * row.votes.heading;
  const looks = isProse(row) ? -LEANING.prose : readField(row.words)?.[1] ? LEANING.field : 0;
  return itemShare(node) + stance + looks - BAR.item;
}

/** What it costs to treat a line otherwise than the sibling above it. */
function costOf(above: Node | undefined, node: Node, isSecond: boolean): number {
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

/** Sentences under the names of things are another list, as a recipe's steps are under its ingredients. */
function turnsToSentences(rows: readonly Row[], index: number): boolean {
  const [above, below] = [rows.slice(Math.max(0, index - 3), index), rows.slice(index, index + 3)];
  if (above.length < 2 || below.length < 2) return false;
  const isSentence = ({ words }: Row): boolean => endsSentence(words);
  const isAmount = ({ words }: Row): boolean => /^\d/.test(words);
  if (below.every(isSentence)) return !above.some(isSentence);
  const widest = Math.max(...above.map(({ words }) => words.length));
  return (
    meanOf(above, isAmount) > 0.6 && below.every((row) => !isAmount(row) && row.words.length > widest * 1.3)
  );
}

/** The series among bare siblings that follow each other. */
function bareSeries(siblings: Run<Node>): Series[] {
  const rows = siblings.map(({ row }) => row);
  const turns = rows.map(
    ({ indent }, i) =>
      turnsToSentences(rows, i) || indent < Math.min(rows[i - 1]?.indent ?? 0, rows[0]?.indent ?? 0) - 1,
  );
  const areItems = bestSplit(
    siblings.map(gainOf),
    siblings.map((node, i) => (turns[i] ? 0 : costOf(siblings[i - 1], node, i === 1))),
  );
  const isAlone = (i: number): boolean => (!i || rows[i]?.gap !== 0) && rows[i + 1]?.gap !== 0;
  const goesOn = (above: number, i: number): boolean => {
    if (areItems[above] !== areItems[i] || turns[i]) return false;
    const [isUnderParent, isParent] = [above, i].map((at) => !!siblings[at]?.children.length);
    if (!areItems[i]) return isUnderParent === isParent && (!rows[i]?.gap || (isAlone(above) && isAlone(i)));
    // A blank line parts two lists, but not one line from a list.
    return (
      !rows[i]?.gap || isUnderParent === true || isSetIn(siblings[i] as Node) || isAlone(above) || isAlone(i)
    );
  };
  return runsOf([...siblings.keys()], goesOn).map(([first, ...others]) => {
    const nodes = siblings.slice(first, first + others.length + 1) as Run<Node>;
    const isInDoubt = nodes.length > 1 && meanOf(nodes, itemShare) > BAR.offer && !rows[first]?.label;
    return { nodes, verdict: areItems[first] ? 'items' : isInDoubt ? 'doubt' : 'text' };
  });
}

/** One bare item is no list, unless it is set in, has lines under it, or is plainly what its label leads into. */
function isLone({ nodes: [node, ...others] }: Series): boolean {
  const { row, parent, children } = node;
  if (others.length || row.label || children.length || (isSetIn(node) && parent?.family !== 'heading'))
    return false;
  return parent?.children[0] !== node || itemShare(node) < BAR.lone || readField(row.words) !== undefined;
}

/** Series that stand alike go the same way, unless one is sure of the other. */
function voteTogether(cousins: readonly Series[]): void {
  const gains = cousins.map(({ nodes }) => meanOf(nodes, gainOf));
  const areItems = meanOf(gains.filter(Number.isFinite), (gain) => gain) > BAR.cousins;
  for (const [i, series] of cousins.entries()) {
    const share = meanOf(series.nodes, itemShare);
    if (!Number.isFinite(gains[i])) continue;
    if (areItems && share > BAR.follows) series.verdict = 'items';
    else if (!areItems && share < BAR.holdsOut && series.verdict === 'items') series.verdict = 'doubt';
  }
}

function isBareLine({ row, peer }: Node): boolean {
  return isBare(row) && !row.isSaid && !peer;
}

function areOneSeries(above: Node, node: Node): boolean {
  const { row, peer } = node;
  if ((isBareLine(above) && isBareLine(node)) || peer === above || (row.isSaid && above.row.isSaid))
    return true;
  const type = row.marker?.type;
  return !row.gap && type === above.row.marker?.type && (type === 'bullet' || type === 'quote');
}

/** Bare lines that are added under a finished list join it. */
function joinAdded(all: readonly Series[]): (readonly [Node, Series])[] {
  return all.flatMap((series, i) => {
    const [{ nodes }, above] = [series, all[i - 1] ?? series];
    const [{ row: last, parent }, [first]] = [lastOf(above.nodes), nodes];
    const isUnderList =
      last.isFinished && isListMarker(last.marker) && above.verdict === 'items' && parent === first.parent;
    const isList = series.verdict === 'items' && isBare(first.row) && !first.row.isFinished;
    // After a blank line, a first line that may be a label starts something new.
    const isAdded = isUnderList && isList && (!first.row.gap || itemShare(first) > BAR.holdsOut);
    if (isAdded && last.count)
      [series.verdict, series.firstNumber] = ['doubt', (last.marker?.value ?? 0) + 1];
    return nodes.map((node) => [node, isAdded && !last.count ? above : series] as const);
  });
}

/** The series of each node that is no heading. `styleOf` gives the same value for headings that are peers. */
export function findSeries(
  nodes: readonly Node[],
  styleOf: (row: Row) => string | undefined,
): Map<Node, Series> {
  const body = nodes.filter(({ family }) => family !== 'heading');
  const all = groupsOf(body, ({ parent }) => parent ?? 'top')
    .flatMap((siblings) => runsOf(siblings, areOneSeries))
    .flatMap((run): Series[] =>
      isBareLine(run[0])
        ? bareSeries(run)
        : [{ nodes: run, verdict: isListMarker(run[0].row.marker) ? 'items' : 'text' }],
    );
  const bare = all.filter(({ nodes: [first] }) => isBareLine(first) && !first.row.isFinished);
  for (const series of bare) if (isLone(series)) series.verdict = 'text';
  // All that stands inside other lines is alike, and so is what comes first under headings or lead-ins that are peers.
  const stanceOf = ({ nodes: [first] }: Series): string | undefined => {
    const { parent } = first;
    if (parent && parent.family !== 'heading' && (parent.row.marker || isSetIn(first)))
      return isSetIn(first) ? 'set in' : 'held';
    return parent?.children[0] === first ? (styleOf(parent.row) ?? 'lead-in') : undefined;
  };
  for (const cousins of groupsOf(bare, stanceOf)) if (cousins.length > 1) voteTogether(cousins);
  return new Map(joinAdded(all));
}
