// Which series are headings. Lines that are named alike or stand alike are voted on together, and go one way.
import type { Vocabulary } from '../languages/index.js';
import { widthOf } from '../text/lines.js';
import { groupsOf, meanOf, type Run } from '../text/runs.js';
import { findCandidates, WIDEST, type Candidate } from './candidates.js';
import { formOf, opensSubsections, type Row } from './rows.js';

export interface Heading {
  /** Peers have the same. The note's title has `title`, and a line with nothing to tell it by starts with `bare`. */
  readonly style: string;
  /** It was a close call. */
  readonly isOffered: boolean;
}

/** The share of the vote that makes headings. The more that ties a series, the less it needs. */
const BAR = {
  unlikely: 0.85,
  alone: 0.65,
  holds: 0.6,
  counted: 0.52,
  dense: 0.55,
  labels: 0.45,
  offer: 0.4,
  section: 0.35,
  title: 0.25,
  named: 0.15,
  apart: 0.05,
};
/** Under this vote, a line is no part of the series that it looks like. */
const LEAST = { label: 0.08, named: 0.01 };
/** What a lead-in votes, and how much its place in a count, the vote for an item and each dissenter take off. */
const SAY = { leadIn: 0.3, inCount: 0.2, item: 0.4, dissent: 0.8 };

/** A heading left plain is a small loss, and so is a plain line made one. An item made one breaks its list. */
function voteOf({ row: { votes, marker }, isLeadIn, isInCount, isOverStructure }: Candidate): number {
  const against = (isInCount ? SAY.inCount : 0) + (marker || isOverStructure ? 0 : SAY.item * votes.item);
  return isLeadIn ? SAY.leadIn : votes.heading - against;
}

/** Whether most of a series have something under them that is not the next of their likes. */
function haveOwnLines(series: readonly Candidate[], likes = series): boolean {
  const lines = new Set<Row | undefined>(likes.map(({ row }) => row));
  return meanOf(series, ({ below }) => !lines.has(below)) > 0.6;
}

/** A count is headings whole or not at all. */
function electCounted(series: Run<Candidate>): Candidate[] {
  const [{ row }] = series;
  // Chinese counts its sections so, and its items in digits.
  const bar = row.marker?.style === '一、' && haveOwnLines(series) ? BAR.named : BAR.counted;
  const isShort = meanOf(series, (each) => widthOf(each.row.words)) < WIDEST.label;
  const voters = series.filter(({ below }) => below);
  return series.length === row.count?.length && isShort && meanOf(voters, voteOf) > bar ? series : [];
}

/** Of lines with one name, those that are headings. Like lines straight under each other are a list. */
function electNamed(named: Run<Candidate>): Candidate[] {
  const series = named.filter(
    ({ row, opens, isLeadIn }) => opens || isLeadIn || row.votes.heading > LEAST.named,
  );
  if (series.length < 2)
    return named[0].name === 'bare section' && meanOf(series, voteOf) > BAR.section ? series : [];
  const bar = series.every(({ opens }) => opens) ? BAR.apart : BAR.named;
  const share = meanOf(series, ({ row, isLeadIn }) => isLeadIn || row.votes.heading);
  return haveOwnLines(series, named) && share > bar ? series : [];
}

/** Labels that stand alike have the same. */
function stanceOf({ row, below, isLabel, opens, isOverStructure, isInCount }: Candidate): unknown {
  return isLabel && !row.label
    ? [row.indent >> 1, opens, isInCount, (opens && isOverStructure) || below?.gap].join()
    : row;
}

function isMember({ row, isLabel, opens, isLeadIn, isOverStructure }: Candidate): boolean {
  return (opens && isLabel && (isLeadIn || isOverStructure)) || row.votes.heading > LEAST.label;
}

function barOf([{ row, opens, isLabel }, peer]: Run<Candidate>): number {
  if (peer) return opens ? BAR.labels : BAR.dense;
  return isLabel || row.label ? BAR.alone : BAR.unlikely;
}

/** The first line is the title, unless it is one of a series, like "Fruit" over its list before "Dairy" over its. */
function isTitle(first: Candidate, peer: Candidate | undefined): boolean {
  if (!peer || peer.row === first.below) return true;
  const [word, other] = [first, peer].map(
    ({ row }) => /\p{sc=Han}{2}|\p{L}{3,}/u.exec(row.words.toLowerCase())?.[0],
  );
  if ((word && word === other) || first.name === 'bare section') return false;
  const holds = first.isOverStructure || (first.below?.votes.item ?? 0) > BAR.holds;
  return !holds || (first.below?.gap === 0) !== (peer.below?.gap === 0);
}

export function findHeadings(rows: readonly Row[], vocabulary: Vocabulary): Map<Row, Heading> {
  const [first] = rows;
  const headings = new Map<Row, Heading>();
  const set = (row: Row, style = 'bare', isOffered = false): unknown =>
    headings.set(row, {
      style: style === 'title' || row.marker ? style : `${style} ${row.indent >> 1}`,
      isOffered,
    });
  const isHeading = ({ row }: Candidate): boolean => headings.get(row)?.isOffered === false;

  const typed = rows.filter((row) => formOf(row) === 'heading' || row.marker?.type === 'heading');
  const styleOf = ({ marker, settled }: Row): string =>
    `${marker?.style ?? ''}${marker?.value ?? settled?.[0]?.level ?? ''}`;
  for (const alike of groupsOf(typed, styleOf))
    for (const row of alike) set(row, row === first && alike.length < 2 ? 'title' : styleOf(row));

  const candidates = findCandidates(rows, vocabulary);
  const counts = groupsOf(candidates, ({ row }) => row.count);
  for (const { row } of counts.flatMap(electCounted)) set(row, row.marker?.style);
  // A child is never above its parent, so `1.` heads where `1.1` does.
  const isParent = ({ row, below }: Candidate): boolean =>
    !!below && headings.has(below) && opensSubsections(row, below);
  for (const { row } of counts.filter((count) => count.some(isParent)).flat()) set(row, row.marker?.style);
  const named = groupsOf(candidates, ({ row, name }) => name && `${name} ${row.indent >> 1}`);
  for (const { row, name = '' } of named.flatMap(electNamed)) set(row, name.split(' ', 1).join());

  // A line that is straight under other text, and has only a heading under it, heads nothing. A label that has a name
  // is the peer of those that have none, unless the name is a level of its own.
  const labels = candidates.filter(
    ({ row, below }) =>
      !row.marker &&
      (headings.get(row)?.style.startsWith('bare') ??
        (below && (row.gap > 0 || row === first || !headings.has(below)))),
  );
  const top = labels[0]?.row === first ? labels[0] : undefined;
  for (const alike of groupsOf(labels, stanceOf)) {
    const [leader, ...peers] = alike.filter(isMember);
    if (!leader) continue;
    const series: Run<Candidate> = [leader, ...peers];
    // Where other blocks open with a like line that is no heading, these may be first items too.
    const dissent =
      leader.opens && !leader.isOverStructure ? SAY.dissent * (alike.length - series.length) : 0;
    const share = meanOf(series, (each) => isHeading(each) || voteOf(each)) / (1 + dissent / series.length);
    const bar = barOf(series);
    if (share > Math.min(bar, BAR.offer))
      for (const each of series) if (!isHeading(each)) set(each.row, undefined, share <= bar);
    // A title needs less, but is not made of the first of a series.
    const mayBeTitle = leader === top && !top.isLeadIn && (!top.isOverStructure || isTitle(top, peers[0]));
    if (mayBeTitle && voteOf(top) > (top.isLabel ? BAR.title : BAR.dense)) set(top.row);
  }

  const elected = labels.filter(isHeading);
  // Headings straight over other headings are a level of their own, where that happens more than once.
  const overs = elected.filter(
    ({ row, below }, i) => row !== first && elected[i + 1]?.row === below && below?.indent === row.indent,
  );
  if (overs.length > 1) for (const { row } of overs) set(row, 'over');
  if (top && top === elected[0] && isTitle(top, elected[1])) set(top.row, 'title');
  return headings;
}
