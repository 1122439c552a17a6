// Which series are headings. Lines that stand alike are voted on together.
import type { Vocabulary } from '../languages/index.js';
import { isLinkLine, isTagLine } from '../text/inline.js';
import { widthOf } from '../text/lines.js';
import { isListMarker } from '../text/markers.js';
import { groupsOf, meanOf, type Run } from '../text/runs.js';
import { endsInColon, endsSentence } from '../text/sentences.js';
import { startsWithDate } from './model/topics.js';
import { formOf, isBare, type Row } from './rows.js';

export interface Heading {
  /** Peers have the same. The note's title has `title`, and a line with nothing to tell it by starts with `bare`. */
  readonly style: string;
  /** It was a close call. */
  readonly isOffered: boolean;
}

interface Candidate {
  readonly row: Row;
  readonly below: Row | undefined;
  /** What its peers share: a count, `date`, the word in `Day 2`, a section's usual name, or a list under each. */
  readonly name: Row['count'] | string;
  /** A list, code or lines that are set in stand under it. */
  readonly isOverStructure: boolean;
  /** It stands between two items of a count, where it is more likely part of the upper one. */
  readonly isInCount: boolean;
  /** It ends in a colon, and so leads in as it is unless its peers are headings. */
  readonly isLeadIn: boolean;
}

/** The share of the vote that makes headings. The more that ties a series, the less it needs. */
const BAR = { alone: 0.7, pooled: 0.55, title: 0.5, counted: 0.5, section: 0.35, named: 0.2 };
/** Under this vote, a line is not counted among its likes. */
const SAY = { voter: 0.1, label: 0.08, named: 0.01 };
/** How far a line's vote is drawn to the mean of its likes. */
const POOLING = 0.7;
/** In columns. */
const [WIDEST, WIDEST_LABEL] = [100, 32];
const NUMBERED = /^(?:第.{1,3}[天章节步课周部]|\p{L}{1,12} ?#?\d\d?(?![\d\p{L}.,]\d|\p{L}))/u;
const NO_HEADING = /。.|[,，、；\\]$|=;?$|^[^\p{L}\d]+$|^[<!]|^\*\*/u;
/** The first of a list, as `6 eggs` is over `5 g salt`, or the top of a sum. */
const AMOUNTS = /^\d+ \p{Ll}.*\n\d|^\P{L}+\n\P{L}+$/u;

function mayHead(
  { words, marker, settled, isSaid, isJoined, isFinished, indent }: Row,
  below: Row | undefined,
): boolean {
  if (settled || isSaid || isJoined || (isFinished && (indent || marker))) return false;
  if (marker && (!isListMarker(marker) || marker.box || marker.type === 'bullet')) return false;
  if (below?.gap === 0 && (below.marker?.type === 'divider' || AMOUNTS.test(`${words}\n${below.text}`)))
    return false;
  return widthOf(words) <= WIDEST && !isTagLine(words) && !isLinkLine(words) && !NO_HEADING.test(words);
}

function leadOf(words: string, vocabulary: Vocabulary): string | undefined {
  if (startsWithDate(words, vocabulary)) return 'date';
  return NUMBERED.exec(words)?.[0]
    .replace(/(?<=^第).*(?=.$)|[ #\d]/g, '')
    .toLowerCase();
}

function nameOf(
  row: Row,
  above: Row | undefined,
  below: Row | undefined,
  vocabulary: Vocabulary,
): Candidate['name'] {
  const words = row.words.replace(/\s*[:：]$/, '');
  if (row.marker) return row.count;
  if (row.label || (row.votes.heading < SAY.named && words === row.words && (below || !row.gap))) return;
  const lead = leadOf(words, vocabulary);
  // Like lines straight under each other are a list.
  const isListed = [!row.gap && above, !below?.gap && below].some(
    (other) =>
      other &&
      other.indent === row.indent &&
      words === row.words &&
      leadOf(other.words, vocabulary) === lead &&
      other.votes.heading < SAY.named,
  );
  if (lead) return isListed ? undefined : lead;
  if (words !== row.words) return;
  if (vocabulary.sections.is(words) || vocabulary.toDo.is(words)) return 'bare section';
  const isOverList = isListMarker(below?.marker) && !below.gap && (row.gap > 0 || !isBare(above));
  return isOverList && !endsSentence(words) ? 'bare label' : undefined;
}

function findCandidates(rows: readonly Row[], vocabulary: Vocabulary): Candidate[] {
  let [countEnd, bulletIndent] = [0, Infinity];
  return rows.flatMap((row, i) => {
    const [{ marker, count, indent, line, words, label }, below] = [row, rows[i + 1]];
    // What is set in under a bullet belongs to it.
    if (indent <= bulletIndent) bulletIndent = marker?.type === 'bullet' ? indent : Infinity;
    countEnd = Math.max(countEnd, count?.at(-1)?.line ?? 0);
    if (bulletIndent < Infinity || !mayHead(row, below)) return [];
    return {
      row,
      below,
      name: nameOf(row, rows[i - 1], below, vocabulary),
      isOverStructure:
        !!below &&
        (below.indent > indent + 1 ||
          isListMarker(below.marker) ||
          formOf(below) === 'code' ||
          below.votes.item > 0.6),
      isInCount: !marker && countEnd > line,
      isLeadIn: !marker && !label && endsInColon(words),
    };
  });
}

function shareOf(candidates: readonly Candidate[]): number {
  return meanOf(candidates, ({ row }) => row.votes.heading);
}

/** A named series is headings whole or not at all. Most of its lines must have something of their own under them. */
function isElected(series: Run<Candidate>): boolean {
  const [{ row, name }] = series;
  const voters = series.filter(({ isLeadIn, below }) => !isLeadIn && below);
  if (row.count)
    return (
      series.length === row.count.length &&
      // Chinese counts its sections so, and its items in digits.
      shareOf(voters) > (row.marker?.style === '一、' ? BAR.section : BAR.counted) &&
      meanOf(series, (each) => widthOf(each.row.words)) < WIDEST / 2
    );
  if (series.length < 2) return name === 'bare section' && shareOf(voters) > BAR.section;
  const lines = new Set<Row | undefined>(series.map((each) => each.row));
  return (
    meanOf(series, ({ below }) => !lines.has(below)) > 0.6 && (!voters.length || shareOf(voters) > BAR.named)
  );
}

/** How far the vote for each of some like lines is over the bar, once the others have had their say. */
function marginsOf(alike: Run<Candidate>, first: Row | undefined): number[] {
  const voters = new Set(
    alike.filter(({ row, below, isLeadIn }) => below && !isLeadIn && row.votes.heading > SAY.voter),
  );
  const share = shareOf([...voters]);
  return alike.map((candidate) => {
    const { row, isInCount } = candidate;
    const own = row.votes.heading;
    if (row.label) return own ? 1 : -1;
    if (!voters.has(candidate)) return -1;
    const alone = own - (row === first ? BAR.title : BAR.alone);
    const pooled = voters.size > 1 ? own + POOLING * (share - own) - BAR.pooled : -1;
    return Math.max(alone, pooled) - (isInCount ? 0.2 : 0);
  });
}

/** The first line is the title, unless it is one of a series, like "Fruit" over its list before "Dairy" over its. */
function isTitle(first: Candidate, peer: Candidate | undefined): boolean {
  if (!peer || peer.row === first.below) return true;
  const [word, other] = [first, peer].map(
    ({ row }) => /\p{sc=Han}{2}|\p{L}{3,}/u.exec(row.words.toLowerCase())?.[0],
  );
  if ((word && word === other) || first.name === 'bare section') return false;
  if (widthOf(first.row.words) > 2 * Math.max(8, widthOf(peer.row.words))) return true;
  const shapeOf = ({ below, isOverStructure }: Candidate): string =>
    [below?.gap === 0, isOverStructure, isBare(below) && /[:：]/.test(below?.text ?? '')].join();
  return shapeOf(first) !== shapeOf(peer) || (!first.isOverStructure && first.below?.gap !== 0);
}

/** Short lines after a blank line, each over a list or code, are one series. Where some are headings, all are. */
function findLabels(
  candidates: readonly Candidate[],
  isHeading: (each: Candidate) => boolean,
  first: Row | undefined,
): Candidate[] {
  const labels = candidates.filter(
    ({ row, isOverStructure, isInCount }) =>
      isOverStructure &&
      !isInCount &&
      !row.marker &&
      !row.label &&
      (row.gap > 0 || row === first) &&
      widthOf(row.words) <= WIDEST_LABEL,
  );
  return groupsOf(labels, ({ row }) => row.indent >> 1).flatMap((alike) => {
    const peers = alike.filter(
      (each) => isHeading(each) || each.isLeadIn || each.row.votes.heading > SAY.label,
    );
    const seeds = peers.filter(
      (each) =>
        isHeading(each) &&
        (each.row !== first ||
          peers.every(({ below }) => below?.gap === each.below?.gap && isBare(below) === isBare(each.below))),
    );
    return seeds.length ? peers.filter((each) => !isHeading(each)) : [];
  });
}

export function findHeadings(rows: readonly Row[], vocabulary: Vocabulary): Map<Row, Heading> {
  const [first] = rows;
  const headings = new Map<Row, Heading>();
  const set = (row: Row, style = `bare ${row.indent >> 1}`, isOffered = false): unknown =>
    headings.set(row, { style, isOffered });
  const isHeading = ({ row }: Candidate): boolean => headings.get(row)?.isOffered === false;

  const typed = rows.filter((row) => formOf(row) === 'heading' || row.marker?.type === 'heading');
  const styleOf = ({ marker, settled }: Row): string =>
    `${marker?.style ?? ''}${marker?.value ?? settled?.[0]?.level ?? ''}`;
  for (const alike of groupsOf(typed, styleOf))
    for (const row of alike) set(row, row === first && alike.length < 2 ? 'title' : styleOf(row));

  const candidates = findCandidates(rows, vocabulary);
  for (const series of groupsOf(candidates, ({ name }) => name).filter(isElected))
    for (const { row, name } of series)
      set(
        row,
        typeof name === 'string' ? `${name.split(' ', 1).join()} ${row.indent >> 1}` : row.marker?.style,
      );

  // A line that is straight under other text, and has only a heading under it, heads nothing.
  const bare = candidates.filter(
    ({ row, below }) => !row.marker && (row.gap > 0 || row === first || !headings.has(below as Row)),
  );
  for (const alike of groupsOf(bare, ({ row, below }) =>
    [row.indent >> 1, row === first || row.gap > 0, below?.gap === 0].join(),
  ))
    for (const [i, margin] of marginsOf(alike, first).entries()) {
      const { row } = alike[i] as Candidate;
      if (margin > -0.25 && !headings.has(row)) set(row, undefined, margin <= 0);
    }
  for (const { row } of findLabels(bare, isHeading, first)) set(row);

  const elected = bare.filter((each) => isHeading(each) && headings.get(each.row)?.style.startsWith('bare'));
  // Headings straight over other headings are a level of their own, where that happens more than once.
  const overs = elected.filter(
    ({ row, below }, i) => row !== first && elected[i + 1]?.row === below && below?.indent === row.indent,
  );
  if (overs.length > 1) for (const { row } of overs) set(row, 'over');
  const [top, next] = elected;
  if (top && top.row === first && isTitle(top, next)) set(first, 'title');
  return headings;
}
