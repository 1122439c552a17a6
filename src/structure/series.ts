// Which lines are peers, and the form that they vote for. A series in doubt stays as typed, whole.
import { readField } from '../text/fields.js';
import { isTagLine } from '../text/inline.js';
import { isListMarker } from '../text/markers.js';
import { groupsOf, lastOf, meanOf, runsOf, type Run } from '../text/runs.js';
import { endsInColon, endsSentence } from '../text/sentences.js';
import { isBare, type Row } from './rows.js';
import { bestSplit } from './split.js';
import type { Node } from './tree.js';
import { t } from './tune.js';

export interface Series {
  readonly nodes: Run<Node>;
  /** Whether its lines are items. */
  verdict: 'items' | 'doubt' | 'text';
  /** Set where it counts on from finished steps. Nobody typed those numbers, so they are offered. */
  firstNumber?: number;
}

/** A label's votes for a heading, once it is none, are no votes against its being an item over its children. */
function itemShare({ row: { votes }, children }: Node): number {
  const { item, text, heading, code, join } = votes;
  return (
    item /
    (item +
      text +
      code +
      join * t('joinAgainst', 0.5) +
      heading * (children.length ? t('headParent', 0.7) : 1) +
      1e-9)
  );
}

function isSetIn({ row, parent }: Node): boolean {
  return parent !== undefined && row.indent > parent.row.indent + 1;
}

function gainOf(node: Node): number {
  const { row, children } = node;
  if (row.label) return row.votes.item ? Infinity : -Infinity;
  if ((isTagLine(row.text) && row.text.startsWith('#')) || /^o\s/.test(row.text)) return -Infinity;
  const leadsIn = endsInColon(row.words) && children.length > 0 && !isSetIn(node);
  const isOverSetIn = children.some((child) => isBare(child.row) && isSetIn(child));
  return (
    itemShare(node) -
    t('item', 0.38) -
    (leadsIn ? t('lead', 0.2) : 0) +
    (isSetIn(node) ? t('setIn', 0.1) : 0) +
    (isOverSetIn ? t('overSetIn', 0.2) : 0) -
    (children.length ? 0 : t('headHarm', 0.3) * row.votes.heading)
  );
}

/** What it costs to treat a line otherwise than the sibling above it. */
function costOf(above: Node | undefined, node: Node): number {
  const { row, children } = node;
  if (!above) return 0;
  const areParents = children.length > 0 && above.children.length > 0;
  const tie = row.gap
    ? t('gapBase', 0.05) + t('gapPeer', 0.4) * row.votes.peer ** t('pow', 1)
    : t('base', 0.05) + t('peer', 0.8) * row.votes.peer ** t('pow', 1);
  return (
    tie +
    (areParents ? t('parents', 0.3) : 0) +
    (isSetIn(node) ? t('setInTie', 0.5) : 0) +
    (row.gap && above.row.gap && !children.length ? t('spaced', 0.15) : 0)
  );
}

/** Sentences under the names of things are another list, as a recipe's steps are under its ingredients. */
function turnsToSentences(rows: readonly Row[], index: number): boolean {
  const [above, below] = [rows.slice(Math.max(0, index - 3), index), rows.slice(index, index + 3)];
  if (above.length < 2 || below.length < 2) return false;
  const [ends, amounts] = [({ words }: Row) => endsSentence(words), ({ words }: Row) => /^\d/.test(words)];
  if (below.every(ends)) return !above.some(ends);
  const widest = Math.max(...above.map(({ words }) => words.length));
  return (
    meanOf(above, amounts) > 0.6 && below.every((row) => !amounts(row) && row.words.length > widest * 1.3)
  );
}

/** The series among bare siblings that follow each other. */
function bareSeries(siblings: Run<Node>): Series[] {
  const rows = siblings.map(({ row }) => row);
  const turns = new Set(siblings.filter((_node, i) => turnsToSentences(rows, i)));
  const areItems = bestSplit(
    siblings.map(gainOf),
    siblings.map((node, i) => (turns.has(node) ? 0 : costOf(siblings[i - 1], node))),
  );
  const items = new Set(siblings.filter((_node, i) => areItems[i]));
  const alone = new Set(siblings.filter(({ row }, i) => (row.gap || !i) && siblings[i + 1]?.row.gap !== 0));
  const goesOn = (above: Node, node: Node): boolean => {
    if (items.has(above) !== items.has(node) || turns.has(node)) return false;
    if (!items.has(node) && above.children.length > 0 !== node.children.length > 0) return false;
    // A blank line parts two lists, unless each of their items has one.
    return (
      !node.row.gap || above.children.length > 0 || (alone.has(above) && (alone.has(node) || items.has(node)))
    );
  };
  return runsOf(siblings, goesOn).map((nodes) => {
    const isInDoubt = nodes.length > 1 && meanOf(nodes, itemShare) > t('doubt', 0.25) && !nodes[0].row.label;
    return { nodes, verdict: items.has(nodes[0]) ? 'items' : isInDoubt ? 'doubt' : 'text' };
  });
}

/** Series that stand alike under parents that are peers go the same way, where the vote was close. Gives those among lists. */
function followCousins(all: readonly Series[], kinOf: (node: Node) => unknown): Set<Series> {
  const backed = new Set<Series>();
  const firstborn = all.filter(
    ({ nodes: [{ parent, row }] }) => isBare(row) && !row.label && parent?.children[0]?.row === row,
  );
  for (const cousins of groupsOf(firstborn, ({ nodes: [{ parent }] }) => parent && kinOf(parent))) {
    if (cousins.length < 2) continue;
    const share = meanOf(cousins, ({ nodes }) => meanOf(nodes, itemShare));
    for (const series of cousins) {
      const own = meanOf(series.nodes, gainOf);
      if (own + t('cousin', 1) * (share - 0.45) > 0) series.verdict = 'items';
      if (share > 0.5) backed.add(series);
    }
  }
  return backed;
}

/** One bare item is no list, unless it is set in, has lines under it, or is plainly what its label leads into. */
function isLone({ nodes }: Series): boolean {
  const [node] = nodes;
  const { row, parent, children } = node;
  if (nodes.length > 1 || !isBare(row) || row.label || children.length || isSetIn(node)) return false;
  return !parent || itemShare(node) < t('lone', 0.75) || readField(row.words) !== undefined;
}

/** The series of each node that is no heading. `kinOf` gives the same value for headings that are peers. */
export function findSeries(
  nodes: readonly Node[],
  kinOf: (row: Row) => string | undefined,
): Map<Node, Series> {
  const body = nodes.filter(({ row }) => kinOf(row) === undefined);
  const isBareLine = ({ row, peer }: Node): boolean => isBare(row) && !row.isSaid && !peer;
  const areOneList = (above: Node, { row, peer }: Node): boolean =>
    peer === above ||
    (row.marker?.type === 'bullet' && above.row.marker?.type === 'bullet' && !row.gap) ||
    (row.marker?.type === 'quote' && above.row.marker?.type === 'quote' && !row.gap) ||
    (!!row.isSaid && !!above.row.isSaid);
  const all = groupsOf(body, ({ parent }) => parent ?? 'top').flatMap((siblings) =>
    runsOf(
      siblings,
      (above, node) => (isBareLine(above) && isBareLine(node)) || areOneList(above, node),
    ).flatMap((run): Series[] =>
      isBareLine(run[0])
        ? bareSeries(run)
        : [{ nodes: run, verdict: isListMarker(run[0].row.marker) ? 'items' : 'text' }],
    ),
  );
  const seriesOf = new Map(all.flatMap((series) => series.nodes.map((node) => [node, series] as const)));
  const backed = followCousins(
    all,
    (parent) =>
      kinOf(parent.row) ?? (isBare(parent.row) && endsInColon(parent.row.words) ? ':' : seriesOf.get(parent)),
  );
  for (const [i, series] of all.entries()) {
    const [{ row, parent }] = series.nodes;
    const above = all[i - 1];
    const last = above && lastOf(above.nodes);
    // Bare lines under a finished list join it.
    const isAddition =
      series.verdict === 'items' &&
      isBare(row) &&
      !row.isFinished &&
      last?.row.isFinished &&
      last.row.marker?.form === 'markdown' &&
      isListMarker(last.row.marker) &&
      last.parent === parent;
    if (isAddition && last.row.count)
      Object.assign(series, { verdict: 'doubt', firstNumber: (last.row.marker?.value ?? 0) + 1 });
    else if (isAddition && above) for (const node of series.nodes) seriesOf.set(node, above);
    else if (isLone(series) && !backed.has(series)) series.verdict = 'text';
  }
  return seriesOf;
}
