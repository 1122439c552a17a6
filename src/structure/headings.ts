// Which series are headings. Lines that stand alike are voted on together.
import type { Vocabulary } from '../languages/index.js';
import { isLinkLine, isTagLine } from '../text/inline.js';
import { widthOf } from '../text/lines.js';
import { isListMarker } from '../text/markers.js';
import { groupsOf, meanOf, type Run } from '../text/runs.js';
import { endsInColon, endsSentence } from '../text/sentences.js';
import { startsWithDate } from './model/topics.js';
import { formOf, isBare, type Row } from './rows.js';
import { t } from './tune.js';

export interface Heading {
  /** Peers have the same. The note's title has `title`, and a line with nothing to tell it by has `bare`. */
  readonly style: string;
  /** It was a close call. */
  readonly isOffered: boolean;
}

interface Candidate {
  readonly row: Row;
  readonly below: Row;
  /** A count, `date`, or the word in front of a number, as in `Day 2`. */
  readonly name: unknown;
  /** It stands between two items of a count, where it is more likely part of the upper one. */
  readonly isInCount: boolean;
}

const WIDEST = 100;
const WIDEST_LABEL = 24;
const NUMBERED = /^(?:第.{1,3}[天章节步课周部]|\p{L}{1,12} ?#?\d\d?(?![\d\p{L}.,]\d|\p{L}))/u;
const NO_HEADING = /。.|[,，、；\\]$|=;?$|^[^\p{L}\d]+$|^[<!]|^\*\*/u;

function mayHead({ words, marker, settled, isSaid, isJoined, isFinished, indent }: Row): boolean {
  if (settled || isSaid || isJoined || (isFinished && (indent || marker))) return false;
  if (marker && (!isListMarker(marker) || marker.box || marker.type === 'bullet')) return false;
  return widthOf(words) <= WIDEST && !isTagLine(words) && !isLinkLine(words) && !NO_HEADING.test(words);
}

/** What tells a bare line's series: a date, the word in front of its number, a usual name, or the list under it. */
function nameOf(row: Row, above: Row | undefined, below: Row, vocabulary: Vocabulary): string | undefined {
  const words = row.words.replace(/\s*[:：]$/, '');
  if (row.label || (row.votes.heading < 0.02 && words === row.words)) return;
  if (startsWithDate(words, vocabulary)) return 'date';
  const numbered = NUMBERED.exec(words)?.[0];
  if (numbered) return numbered.replace(/(?<=^第).*(?=.$)|[ #\d]/g, '').toLowerCase();
  if (words !== row.words) return;
  if (vocabulary.sections.is(words) || vocabulary.toDo.is(words)) return 'bare';
  const isOverList =
    isListMarker(below.marker) && !below.gap && (row.gap > 0 || !isBare(above)) && !endsSentence(words);
  return isOverList && t('overList', 1) ? 'bare list' : undefined;
}

function findCandidates(rows: readonly Row[], vocabulary: Vocabulary): Candidate[] {
  let [countEnd, bulletIndent] = [0, Infinity];
  return rows.flatMap((row, i) => {
    const { marker, count, indent, line } = row;
    // What is set in under a bullet belongs to it.
    if (indent <= bulletIndent) bulletIndent = marker?.type === 'bullet' ? indent : Infinity;
    countEnd = Math.max(countEnd, count?.at(-1)?.line ?? 0);
    const below = rows[i + 1];
    if (!below || (below.marker?.type === 'divider' && !row.gap && i > 0) || bulletIndent < Infinity || !mayHead(row) || !/\p{L}/u.test(row.words + below.words))
      return [];
    const name = marker ? (count ?? row) : nameOf(row, rows[i - 1], below, vocabulary);
    return { row, below, name, isInCount: !marker && countEnd > line };
  });
}

function isLeadIn({ row }: Candidate): boolean {
  return !row.marker && !row.label && endsInColon(row.words);
}

/** A named series is headings whole or not at all. Each of its lines must then have something of its own under it. */
function electNamed(series: Run<Candidate>): boolean {
  const [{ row }] = series;
  if (series.length < (row.count?.length ?? 0)) return false;
  const voters = series.filter((each) => !isLeadIn(each));
  const share = meanOf(voters, (each) => each.row.votes.heading);
  const lines = new Set(series.map((each) => each.row));
  const areOverOthers = meanOf(series, ({ below }) => !lines.has(below)) > 0.6;
  if (row.marker) return share > t('headCount', 0.5);
  return (
    areOverOthers &&
    (voters.length
      ? share > (series.length > 1 ? t('headNamed', 0.2) : t('headSection', 0.35))
      : !!t('namedColons', 1))
  );
}

function stanceOf({ row, below }: Candidate, first: Row | undefined): string {
  const isOverMore = below.indent > row.indent + 1 || isListMarker(below.marker);
  return [
    row.indent >> 1,
    row === first || row.gap > 0,
    t('belowGap', 1) && below.gap > 0,
    t('belowKind', 1) && isOverMore,
    t('caps', 1) && /^[^\p{Ll}\p{Lo}]+$/u.test(row.words),
  ].join();
}

/** How far the vote for each of some like lines is over the bar, once the others have had their say. */
function marginsOf(alike: Run<Candidate>, first: Row | undefined): number[] {
  const voters = alike.filter((each) => !isLeadIn(each) && each.row.votes.heading > t('floor', 0.1));
  const total = voters.reduce((sum, { row }) => sum + row.votes.heading, 0);
  const sections = voters.filter(({ row }) => row !== first);
  const share = meanOf(sections, ({ row }) => row.votes.heading);
  const isSeries = sections.length > 0 && share > t('colonShare', 0.7);
  return alike.map((candidate) => {
    const { row, isInCount } = candidate;
    const own = row.votes.heading;
    if (row.label) return own - 0.5 - Number(!own);
    // A line that ends in a colon leads in as it is, unless its peers are headings.
    if (isLeadIn(candidate)) return isSeries && widthOf(row.words) < t('colonW', WIDEST_LABEL) ? 1 : -1;
    if (own <= t('floor', 0.1)) return -1;
    const bar = row === first ? t('title', 0.5) : t('headOne', 0.7);
    if (voters.length < 2) return own - bar - (isInCount ? t('inCount', 0.2) : 0);
    const pooled = own + t('pool', 0.75) * (total / voters.length - own);
    return (
      Math.max(pooled - t('head', 0.55), own - (row === first ? bar : t('headSure', 0.9))) -
      (isInCount ? t('inCount', 0.2) : 0)
    );
  });
}

/** The first line is the title, unless it is one of a series, like "Fruit" over its list before "Dairy" over its. */
function isTitle(first: Candidate, peer: Candidate | undefined): boolean {
  if (!peer || peer.row === first.below) return true;
  const [words = [], others = []] = [first, peer].map(
    ({ row }) => row.words.toLowerCase().match(/\p{sc=Han}{2}|\p{L}{3,}/gu) ?? [],
  );
  if (words[0] !== undefined && words[0] === others[0]) return false;
  const leadsItems = ({ below, row }: Candidate): boolean =>
    isListMarker(below.marker) || below.votes.item > 0.5 || below.indent > row.indent;
  const shapeOf = (each: Candidate): string =>
    [each.below.gap > 0, leadsItems(each), !each.below.marker && /[:：]/.test(each.below.text)].join();
  return shapeOf(first) !== shapeOf(peer) || (!leadsItems(first) && first.below.gap > 0);
}

export function findHeadings(rows: readonly Row[], vocabulary: Vocabulary): Map<Row, Heading> {
  const [first] = rows;
  const headings = new Map<Row, Heading>();
  const candidates = findCandidates(rows, vocabulary);
  for (const series of groupsOf(candidates, ({ name }) => name)) {
    const [{ row, name }] = series;
    const style = row.marker
      ? `${row.marker.style} `
      : `${String(name).replace(' list', '')} ${row.indent >> 1}`;
    if ((row.marker || series.length > 1 || name === 'bare') && electNamed(series))
      for (const each of series) headings.set(each.row, { style, isOffered: false });
  }
  const unnamed = candidates.filter(({ row }) => !row.marker && !headings.get(row)?.style.match(/^(?!bare)/));
  const elected = candidates.filter(({ row }) => headings.get(row)?.style.startsWith('bare'));
  for (const alike of groupsOf(unnamed, (each) => stanceOf(each, first)))
    for (const [i, margin] of marginsOf(alike, first).entries()) {
      const candidate = alike[i] as Candidate;
      if (headings.has(candidate.row)) continue;
      if (margin > -0.25)
        headings.set(candidate.row, { style: `bare ${candidate.row.indent >> 1}`, isOffered: margin <= 0 });
      if (margin > 0) elected.push(candidate);
    }
  elected.sort((one, other) => one.row.line - other.row.line);
  // Headings straight over other headings are a level of their own, where that happens more than once.
  const overs = elected.filter(
    ({ row, below }, i) => row !== first && elected[i + 1]?.row === below && below.indent === row.indent,
  );
  if (overs.length > 1) for (const { row } of overs) headings.set(row, { style: 'over', isOffered: false });
  const [top, next] = elected;
  if (top && top.row === first && isTitle(top, next))
    headings.set(first, { style: 'title', isOffered: false });

  const typed = rows.filter((row) => formOf(row) === 'heading' || row.marker?.type === 'heading');
  const styleOf = ({ marker, settled }: Row): string =>
    `${marker?.style ?? ''}${marker?.value ?? settled?.[0]?.level ?? ''}`;
  for (const alike of groupsOf(typed, styleOf))
    for (const row of alike)
      headings.set(row, {
        style: row === first && alike.length < 2 ? 'title' : styleOf(row),
        isOffered: false,
      });
  return headings;
}
