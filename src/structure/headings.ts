// Which series are headings, and their levels.
import type { Vocabulary } from '../languages/index.js';
import { isTagLine } from '../text/inline.js';
import { widthOf } from '../text/lines.js';
import { isListMarker } from '../text/markers.js';
import { groupsOf, meanOf } from '../text/runs.js';
import { endsInColon } from '../text/sentences.js';
import { isDate } from './model/topics.js';
import { formOf, isBare, type Row } from './rows.js';
import { t } from './tune.js';

export interface Heading {
  /** Peers have the same. */
  readonly style: string;
  readonly isOffered: boolean;
  level: number;
}

interface Candidate {
  readonly row: Row;
  readonly below: Row;
  readonly style: string;
  /** Lines that stand alike are voted on together. */
  readonly look: unknown;
}

const WIDEST = 100;
const DEEPEST = 6;

function mayHead(row: Row, above: Row | undefined): boolean {
  const { words, marker, indent } = row;
  if (row.settled || row.isSaid || row.isJoined || widthOf(words) > WIDEST || isTagLine(words)) return false;
  if (marker && (!isListMarker(marker) || marker.box || marker.type === 'bullet')) return false;
  // What is set in under an item belongs to it.
  if (above?.marker?.type === 'bullet' && indent > above.indent) return false;
  return !/。.|[,，、；\\]$|=;?$|^[^\p{L}\d]+$|^[<!]|^\*\*/u.test(words);
}

function candidateOf(row: Row, below: Row, isFirst: boolean, vocabulary: Vocabulary): Candidate {
  const { marker, count, indent, gap } = row;
  if (marker) return { row, below, style: `${marker.style} ${marker.type}`, look: count ?? row };
  const words = row.words.replace(/\s*[:：]$/, '');
  // `Day 1` and `Day 2` count as surely as `1.` and `2.` do.
  const name = isDate(words, vocabulary)
    ? 'date'
    : /^(?:第|\p{L}{2,12} ?#?(?=\d\d?(?:$|\D)))/u.exec(words)?.[0].toLowerCase();
  const style = `${name === 'date' ? name : 'bare'} ${indent >> 1}`;
  const stance = [
    indent >> 1,
    isFirst || gap > 0,
    t('belowGap', 1) && below.gap > 0,
    t('belowKind', 0) && (below.indent > indent + 1 || !!below.marker),
  ];
  return { row, below, style, look: name === 'date' ? style : stance.join() };
}

/** Those of some like lines that are headings, and whether that was a close call. */
function elect(alike: readonly Candidate[], isTop: boolean): { members: Candidate[]; isOffered: boolean } {
  const [{ row: first, style }] = alike as [Candidate];
  const isSeries = first.marker !== undefined || (style.startsWith('date') && alike.length > 1);
  // A line that ends in a colon leads in as it is, unless its peers are headings.
  const voters = alike
    .filter(({ row }) => row.marker || !endsInColon(row.words))
    .filter(({ row }) => isSeries || row.votes.heading > t('floor', 0.15));
  const best = Math.max(0, ...voters.slice(0, 1000).map(({ row }) => row.votes.heading));
  const mean = meanOf(voters, ({ row }) => row.votes.heading);
  const share = mean + t('best', 0.3) * (best - mean);
  const needed = first.marker
    ? t('headCount', 0.5)
    : isTop
      ? t('title', 0.5)
      : voters.length > 1
        ? t('head', 0.5)
        : t('headOne', 0.6);
  const hasPeers = t('colons', 1) && voters.some(({ row }) => row.line > 1);
  const labels = alike.filter(
    ({ row }) =>
      !row.marker &&
      endsInColon(row.words) &&
      (isSeries || (hasPeers && widthOf(row.words) < t('colonW', 24))),
  );
  if (share >= needed) return { members: [...voters, ...labels], isOffered: false };
  return { members: share >= needed - 0.2 && !first.marker ? voters : [], isOffered: true };
}

/** The first line is the title, unless it is one of a series, like "Fruit" over its list before "Dairy" over its. */
function isTitle(first: Candidate, others: readonly Candidate[]): boolean {
  const peer = others.find(({ style }) => style === first.style);
  if (!peer || peer.row === first.below) return true;
  if (!first.style.startsWith('bare')) return false;
  const shapeOf = ({ below, row }: Candidate): string =>
    [
      below.gap > 0,
      below.indent > row.indent,
      below.marker?.type,
      below.votes.item > 0.5,
      /[:：]/.test(below.text),
    ].join();
  const leadsItems =
    isListMarker(first.below.marker) || first.below.votes.item > 0.5 || first.below.indent > first.row.indent;
  return shapeOf(first) !== shapeOf(peer) || (!leadsItems && !!t('proseTitle', 1));
}

/** Gives each heading its level: that of its peers, or else one below the heading that is open above it. */
function setLevels(rows: readonly Row[], headings: ReadonlyMap<Row, Heading>, top: number): void {
  const own = [...headings.keys()].filter(({ marker }) => marker?.type === 'heading' && marker.value > 0);
  let open: (Heading & { indent: number })[] = [];
  for (const row of rows) {
    const heading = headings.get(row);
    if (!heading) continue;
    const [{ style }, { indent }] = [heading, row];
    const peer = open.findIndex((other) => other.style === style);
    let kept = open
      .slice(0, peer < 0 ? undefined : peer)
      .filter((other) => other.indent <= indent + 1 || other.style === 'title');
    if (heading.level) {
      // What follows the writer's own heading is its peer, or a section of their title.
      const isOwnTitle =
        row === rows[0] && !own.some((other) => other !== row && other.marker?.value === heading.level);
      kept = open.filter(({ level }) => level < heading.level);
      open = [...kept, { ...heading, indent, style: isOwnTitle ? 'title' : 'bare 0' }];
      continue;
    }
    if (style === 'over' && peer < 0) kept = kept.filter((other) => !other.style.startsWith('bare'));
    heading.level = open[peer]?.level ?? Math.min(DEEPEST, Math.max(top, (kept.at(-1)?.level ?? 0) + 1));
    if (!heading.isOffered) open = [...kept, { ...heading, indent }];
  }
}

export function findHeadings(rows: readonly Row[], vocabulary: Vocabulary, top: number): Map<Row, Heading> {
  const headings = new Map<Row, Heading>();
  const candidates = rows.flatMap((row, i) => {
    const { marker } = row;
    const below = rows[i + 1];
    if (formOf(row) === 'heading' || marker?.type === 'heading')
      headings.set(row, {
        style: marker?.style ?? 'title',
        isOffered: false,
        level: row.settled?.[0]?.level ?? marker?.value ?? 0,
      });
    return below && !row.isFinished && mayHead(row, rows[i - 1])
      ? candidateOf(row, below, !i, vocabulary)
      : [];
  });
  const elected: Candidate[] = [];
  for (const alike of groupsOf(candidates, ({ look }) => look)) {
    // A count is never split.
    if (alike.length < (alike[0].row.count?.length ?? 0)) continue;
    const { members, isOffered } = elect(
      alike,
      alike[0].row === rows[0] && alike.slice(1).every(({ row }) => row.votes.heading <= t('floor', 0.15)),
    );
    for (const member of members) {
      headings.set(member.row, { style: member.style, isOffered, level: 0 });
      if (!isOffered) elected.push(member);
    }
  }
  elected.sort((one, other) => one.row.line - other.row.line);
  const restyle = (row: Row, style: string): unknown =>
    headings.set(row, { style, isOffered: false, level: 0 });
  for (const [i, candidate] of elected.entries()) {
    const { row, below, style } = candidate;
    if (row === rows[0] && isTitle(candidate, elected.slice(1))) restyle(row, 'title');
    else if (isBare(row) && elected[i + 1]?.row === below && elected[i + 1]?.style === style)
      restyle(row, 'over');
  }
  const [first] = rows;
  const firstStyle = first?.settled && headings.get(first);
  if (
    firstStyle &&
    !firstStyle.level &&
    [...headings.values()].filter(({ style }) => style === firstStyle.style).length === 1
  )
    restyle(first, 'title');
  setLevels(rows, headings, top);
  return headings;
}
