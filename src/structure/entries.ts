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
  return (
    row.indent < 2 && !row.isJoined && !parent?.row.marker?.length && escapeText(row.words) === row.words
  );
}

/** The form of a list. Bare lines have none of their own, and take that of the marked line that they follow. */
function listForm(row: Row, { nodes: [{ row: first }] }: Series): Form {
  const { marker } = row.marker ? row : first;
  if (marker?.box || row.label === 'tasks') return 'tasks';
  return marker?.type === 'number' || (!marker && first.label === 'steps') ? 'steps' : 'list';
}

function contentOf(
  node: Node,
  heading: Heading | undefined,
  series: Series | undefined,
  offered: ReadonlySet<Series>,
): Content {
  const { from, to, marker, words, text, label, isFinished } = node.row;
  const lead = text.slice(0, marker?.length ?? 0);
  const own = { from, to, words, lead, number: marker?.type === 'number' ? marker.value : undefined };
  if (node.row.isSaid) return { ...own, form: 'quote' };
  if (marker?.type === 'divider') return { ...own, form: 'rule', words: text };
  if (marker?.type === 'quote')
    return {
      ...own,
      form: 'quote',
      lead: '',
      isMarkdown: true,
      state: node.row.isJoined ? 'sure' : 'finished',
    };
  if (marker?.type === 'heading') {
    const state = marker.form === 'markdown' && node.row.indent < 4 ? 'finished' : undefined;
    return { ...own, form: 'heading', level: heading?.level, lead: '', state };
  }
  if (heading && !heading.isOffered)
    return { from, to, form: 'heading', level: heading.level, words: lead + words };
  if (isFinished && marker?.form !== 'markdown') return { ...own, form: 'text' };
  if (series?.verdict === 'items')
    return { ...own, form: listForm(node.row, series), isDone: marker?.box === '[x] ' };
  if (heading && mayOffer(node)) return { ...own, form: 'heading', level: heading.level, state: 'offered' };
  if (series && offered.has(series)) {
    const number =
      series.countsFrom === undefined || node !== series.nodes[0] ? undefined : series.countsFrom + 1;
    return { ...own, form: series.countsFrom === undefined ? 'list' : 'steps', number, state: 'offered' };
  }
  return { ...own, form: label === 'quote' ? 'quote' : 'text' };
}

export function entriesOf(
  nodes: readonly Node[],
  headings: ReadonlyMap<Row, Heading>,
  seriesOf: ReadonlyMap<Node, Series>,
): Entry[] {
  const numbers = new Map<unknown, number>();
  const offered = new Set(
    [...new Set(seriesOf.values())].filter(
      ({ verdict, nodes }) =>
        verdict === 'doubt' && nodes.every((node) => mayOffer(node) && !node.children.length),
    ),
  );
  /** How many items hold the children of each node. */
  const depths = new Map<Node | undefined, number>();
  return nodes.flatMap((node, i) => {
    const [{ row, parent }, above] = [node, nodes[i - 1]?.row];
    const [heading, series] = [headings.get(row), seriesOf.get(node)];
    const contents = row.settled ?? [contentOf(node, heading, series, offered)];
    const [{ form }] = contents as [Content];
    const kin = form === 'heading' ? `${heading?.style ?? ''} ${heading?.level ?? 0}` : series;
    if (!numbers.has(kin)) numbers.set(kin, numbers.size);
    const depth = depths.get(parent) ?? 0;
    depths.set(node, depth + Number(isItem({ form })));
    // Word puts a blank line after every item. One between groups of items was meant.
    const [first, second] = series?.nodes ?? [];
    const isSpacedOut =
      isItem({ form }) &&
      row.marker?.form !== 'markdown' &&
      (!isListMarker(row.marker) || row.gap === second?.row.gap || node === first);
    const opens =
      form === 'text' && above !== undefined && (opensParagraph(above, row) || isTagLine(row.text));
    const isApart = (row.gap > 0 && !isSpacedOut) || opens;
    return contents.map((content): Entry => ({
      depth,
      isApart,
      level: heading?.level,
      isQuoted: row.isSaid,
      ...content,
      series: content.series === undefined ? (numbers.get(kin) ?? 0) : -1 - content.series,
      state:
        content.state ??
        (row.isFinished || (row.settled && row.marker?.form === 'markdown') ? 'finished' : 'sure'),
    }));
  });
}
