// Which lines are peers, and the form that they vote for. A series in doubt stays as typed, whole.
import { readField } from '../text/fields.js';
import { widthOf } from '../text/lines.js';
import { isListMarker } from '../text/markers.js';
import { groupsOf, lastOf, meanOf, runsOf, type Run } from '../text/runs.js';
import { endsSentence } from '../text/sentences.js';
import { isBare, type Row } from './rows.js';
import {
  leaningOf,
  costOf,
  gainOf,
  gainsOf,
  isProse,
  isSetIn,
  itemShare,
  stanceOf,
  type StyleOf,
} from './shares.js';
import { bestSplit } from './split.js';
import type { Node } from './tree.js';

export interface Series {
  readonly nodes: Run<Node>;
  verdict: 'items' | 'doubt' | 'text';
  /** Set where it counts on from finished steps. Nobody typed those numbers, so they are offered. */
  firstNumber?: number;
}

/** The share of the vote that makes an offer, an item of a line alone or among lists, and more of a finished list. */
const BAR = { offer: 0.2, lone: 0.75, amongLists: 0.08, added: 0.5 };

/** Sentences under the names of things are another list, as a recipe's steps are under its ingredients. */
function turnsToSentences(rows: readonly Row[], index: number): boolean {
  const [above, below] = [rows.slice(Math.max(0, index - 3), index), rows.slice(index, index + 3)];
  if (above.length < 2 || below.length < 2) return false;
  const isSentence = ({ words }: Row): boolean => endsSentence(words);
  const isAmount = ({ words }: Row): boolean => /^\d/.test(words);
  const lengthOf = ({ words }: Row): number => widthOf(words);
  const [before, after] = [meanOf(above, lengthOf), meanOf(below, lengthOf)];
  if (after < before * 1.3) return false;
  if (below.every(isSentence)) return !above.some(isSentence);
  return (
    meanOf(above, isAmount) > 0.6 && below.every((row) => !isAmount(row) && lengthOf(row) > before * 1.5)
  );
}

/** The series among bare siblings that follow each other. */
function bareSeries(siblings: Run<Node>, gains: ReadonlyMap<Node, number>): Series[] {
  const rows = siblings.map(({ row }) => row);
  const turns = rows.map(
    ({ indent }, i) =>
      turnsToSentences(rows, i) || indent < Math.min(rows[i - 1]?.indent ?? 0, rows[0]?.indent ?? 0) - 1,
  );
  const areItems = bestSplit(
    siblings.map((node, i) => (gains.get(node) ?? 0) + leaningOf(siblings[i - 1], node, siblings[i + 1])),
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

/** A line that is alone under its parent goes the way of the lists under that parent's peers. */
function settleLone(cousins: readonly Series[]): void {
  const others = cousins.filter((series) => !isLone(series));
  const areLists = meanOf(others, ({ verdict }) => verdict === 'items') > 0.5;
  for (const series of cousins.filter(isLone)) {
    const [node] = series.nodes;
    const mayBeItem = itemShare(node) > BAR.amongLists && gainOf(node) > -Infinity && !isProse(node.row);
    series.verdict = areLists && mayBeItem ? 'items' : 'text';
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
    // After a blank line, a first line that is no peer of the last item starts something new.
    const isAdded = isUnderList && isList && (!first.row.gap || first.row.votes.peer > BAR.added);
    if (isAdded && last.count)
      [series.verdict, series.firstNumber] = ['doubt', (last.marker?.value ?? 0) + 1];
    return nodes.map((node) => [node, isAdded && !last.count ? above : series] as const);
  });
}

/** The series of each node that is no heading. */
export function findSeries(nodes: readonly Node[], styleOf: StyleOf): Map<Node, Series> {
  const body = nodes.filter(({ family }) => family !== 'heading');
  const gains = gainsOf(body.filter(isBareLine), styleOf);
  const all = groupsOf(body, ({ parent }) => parent ?? 'top')
    .flatMap((siblings) => runsOf(siblings, areOneSeries))
    .flatMap((run): Series[] =>
      isBareLine(run[0])
        ? bareSeries(run, gains)
        : [{ nodes: run, verdict: isListMarker(run[0].row.marker) ? 'items' : 'text' }],
    );
  const bare = all.filter(({ nodes: [first] }) => isBareLine(first) && !first.row.isFinished);
  const placeOf = ({ nodes: [first] }: Series): unknown =>
    first.parent?.children[0] === first ? stanceOf(first, styleOf)[0] : first;
  groupsOf(bare, placeOf).forEach(settleLone);
  return new Map(joinAdded(all));
}
