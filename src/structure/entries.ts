// Makes entries of the rows, once each has its place in the tree and its series has voted.
import { isTagLine } from '../text/inline.js';
import { isListMarker } from '../text/markers.js';
import type { Heading } from './headings.js';
import { isItem, type Entry, type Form } from './outline.js';
import { opensParagraph, type Content, type Row } from './rows.js';
import type { Series } from './series.js';
import type { Node } from './tree.js';
import { escapeText } from './write/escape.js';

/** A guess is offered only where the line shows well as it was typed. */
function mayOffer({ row, parent }: Node): boolean {
  const isInItem = parent !== undefined && parent.family !== 'heading' && parent.family !== 'bare';
  return (
    row.indent < 2 && !row.isJoined && !row.isFinished && !isInItem && escapeText(row.words) === row.words
  );
}

/** The form of a list. Bare lines have none of their own, and take that of the marked line that they follow. */
function listForm(row: Row, { nodes: [{ row: first }] }: Series): Form {
  const { marker } = row.marker ? row : first;
  if (marker?.box || row.label === 'tasks') return 'tasks';
  return marker?.type === 'number' ? 'steps' : 'list';
}

function contentOf(
  node: Node,
  heading: Heading | undefined,
  series: Series | undefined,
  isOffered: boolean,
): Content {
  const { from, to, marker, words, text, label, isFinished, isSaid, isJoined } = node.row;
  const lead = text.slice(0, marker?.length ?? 0);
  const own = { from, to, words, lead, number: marker?.type === 'number' ? marker.value : undefined };
  if (isSaid) return { form: 'quote', ...own };
  if (marker?.type === 'divider') return { form: 'rule', ...own, words: text };
  if (marker?.type === 'quote')
    return { from, to, words, form: 'quote', isMarkdown: true, state: isJoined ? 'sure' : 'finished' };
  if (isFinished && marker?.form !== 'markdown') return { form: 'text', ...own };
  if (marker?.type === 'heading')
    return { from, to, words, form: 'heading', state: marker.form === 'markdown' ? 'finished' : 'sure' };
  if (heading && !heading.isOffered) return { from, to, form: 'heading', words: lead + words };
  if (series?.verdict === 'items')
    return { form: listForm(node.row, series), ...own, isDone: marker?.box === '[x] ' };
  if (series && isOffered) {
    const number = node === series.nodes[0] ? series.firstNumber : undefined;
    return { form: series.firstNumber ? 'steps' : 'list', ...own, number, state: 'offered' };
  }
  if (heading && mayOffer(node)) return { form: 'heading', ...own, state: 'offered' };
  return { form: label === 'quote' ? 'quote' : 'text', ...own };
}

/** Word puts a blank line after every item, and that parts nothing. One between groups of items was meant. */
function isApartFrom(
  above: Row | undefined,
  node: Node,
  form: Entry['form'],
  series: Series | undefined,
): boolean {
  const { row } = node;
  if (form === 'text' && above && (opensParagraph(above, row) || isTagLine(row.text))) return true;
  if (!isItem({ form }) || row.marker?.form === 'markdown') return row.gap > 0;
  const [first, second] = series?.nodes ?? [];
  return row.gap > 0 && isListMarker(row.marker) && node !== first && !second?.row.gap;
}

export function entriesOf(
  nodes: readonly Node[],
  seriesOf: ReadonlyMap<Node, Series>,
  headings: ReadonlyMap<Row, Heading>,
  levels: ReadonlyMap<Row, number>,
): Entry[] {
  const offered = new Set<Series | undefined>(
    [...new Set(seriesOf.values())].filter(
      ({ verdict, nodes: peers }) =>
        verdict === 'doubt' && peers.every((node) => mayOffer(node) && !node.children.length),
    ),
  );
  const numbers = new Map<unknown, number>();
  /** How many items hold the children of each node. */
  const depths = new Map<Node | undefined, number>();
  return nodes.flatMap((node, i) => {
    const { row, parent } = node;
    const [heading, series, level] = [headings.get(row), seriesOf.get(node), levels.get(row)];
    const contents = row.settled ?? [contentOf(node, heading, series, offered.has(series))];
    const [{ form }] = contents as [Content];
    const kin =
      heading && (form === 'heading' || !series)
        ? `${form} ${heading.style === 'title'} ${heading.isOffered} ${level ?? 0}`
        : series;
    if (!numbers.has(kin)) numbers.set(kin, numbers.size);
    const depth = depths.get(parent) ?? 0;
    depths.set(node, depth + Number(isItem({ form })));
    const isApart = isApartFrom(nodes[i - 1]?.row, node, form, series);
    const state = row.isFinished || (row.settled && row.marker?.form === 'markdown') ? 'finished' : 'sure';
    return contents.map((content): Entry => ({
      depth,
      isApart,
      level,
      isQuoted: row.isSaid,
      ...content,
      state: content.state ?? state,
      // Series that were given are kept apart from ours.
      series: content.series === undefined ? (numbers.get(kin) ?? 0) : -1 - content.series,
    }));
  });
}
