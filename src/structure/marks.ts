// A mark goes only when its series shows that it is a marker: its peers have the same one, or it counts on.
import type { Vocabulary } from '../languages/index.js';
import { isDialogue } from '../text/chats.js';
import { isSchedule, looksLikeCode, ownDashes, startsCommand } from '../text/commands.js';
import { CODE_INDENT } from '../text/fences.js';
import { compares, readBareNumber, readMarker, readTightNumber, type Marker } from '../text/markers.js';
import { groupsOf, lastOf, meanOf, runsOf, type Run } from '../text/runs.js';
import { endsInColon } from '../text/sentences.js';
import { mapEach, type Work } from '../text/work.js';
import type { Row } from './rows.js';

/** A row with the marker that it seems to have. */
interface Claim {
  readonly row: Row;
  readonly above: Row | undefined;
  readonly below: Row | undefined;
  readonly marker: Marker;
}

/** A series' lead is a marker, or says something and stays in its items, or is only how its lines start. */
type Verdict = 'marker' | 'kept' | 'words';

const LEAD_KEPT: Marker = { type: 'bullet', style: '-', length: 0, value: 0, box: '', form: 'doubtful' };
/** How many counts may be open at once, which bounds the search for the one that goes on. */
const OPEN_COUNTS = 8;
/** A lead that is no marker, though several lines with it are a list. */
const PICTURE = /^(?:\p{Extended_Pictographic}|=>|[★☆－]|[#0](?=\d\.? )|[(【](?=[ ✓√xX][)】]))/u;
/** Coloured dots and squares are states of one thing. */
const LIGHT = /^[🔴🔵🟠-🟫]/u;
const SIGNS = [/^\+(?: \S|\p{L})/u, /^-(?: \S|\p{L})/u];
/** At one indentation, the two of a pair tell states apart, whatever stands between them. */
const CONTRASTS = [
  [/^(?:- )?[✅✓✔√☑]/, /^(?:- )?[❌✗✘✖×❎☒]/],
  [/^[●⚫◉⦿◎]/, /^[○◯⚪]/],
  [/^→/, /^[←↑↓]/],
  [/^■/, /^□/],
  [/^◆/, /^◇/],
  [/^▶/, /^▷/],
  [/^▪/, /^▫/],
  [/^★/, /^☆/],
] as const;

function wordsOf({ row, marker }: Claim): string {
  return row.text.slice(marker.length);
}

/** How well a row continues a count: 0 is best, and Infinity is not at all. */
function misfitOf({ row, above, marker }: Claim, count: Run<Claim>): number {
  const last = lastOf(count);
  const distance = Math.max(0, Math.abs(row.indent - last.row.indent) - 1);
  const { value } = marker;
  const isSameStyle = marker.style === last.marker.style;
  if (value === last.marker.value + 1) {
    if (isSameStyle) return distance;
    return marker.type === 'number' &&
      last.marker.type === 'number' &&
      !distance &&
      ![marker.style, last.marker.style].includes('1')
      ? 2
      : Infinity;
  }
  const isNext = above === last.row || (above?.indent ?? 0) > row.indent + 1;
  // Times and dates look like the numbers of sections, and follow each other in any order.
  if (isSameStyle && isNext && !distance && marker.style === '0.0') return 100;
  const skips = value >= last.marker.value && (value > 1 || isNext) && marker.style !== '1';
  return isSameStyle && !distance && skips && (isNext || value < last.marker.value + 3) ? 100 : Infinity;
}

/** "i." and "v." are read as Roman numerals, though they may follow "h." and "u.". */
function asLetter(claim: Claim, open: readonly Run<Claim>[]): Claim {
  const value = /^[ivx]\W/i.test(claim.row.text) ? parseInt(claim.row.text.charAt(0), 36) - 9 : 0;
  const before = open
    .map(lastOf)
    .find(({ marker }) => marker.type === 'letter' && marker.value === value - 1);
  return before ? { ...claim, marker: { ...before.marker, value } } : claim;
}

/** A count belongs to the open series that it continues at the nearest indentation. */
function findCounts(claims: readonly Claim[]): Run<Claim>[] {
  const counts: Run<Claim>[] = [];
  let open: Run<Claim>[] = [];
  for (const typed of claims) {
    const claim = asLetter(typed, open);
    const misfits = open.map((count) => misfitOf(claim, count));
    const best = misfits.lastIndexOf(Math.min(Number.MAX_VALUE, ...misfits));
    if (open[best]?.push(claim)) open.length = best + 1;
    else open = [...open.slice(1 - OPEN_COUNTS), counts[counts.push([claim]) - 1] as Run<Claim>];
  }
  return counts;
}

function judgeCount(count: Run<Claim>, { months, actions }: Vocabulary): Verdict {
  const [{ row, above, marker }] = count;
  const steps = count.filter(
    (claim, i) => claim.marker.value === (count[i - 1]?.marker.value ?? NaN) + 1,
  ).length;
  if (marker.style === '1') {
    // With no stop they may be amounts, which things have and deeds do not.
    const areDeeds =
      count.some((claim) => actions.starts(wordsOf(claim))) ||
      meanOf(count, (claim) => wordsOf(claim).length) > 30;
    return marker.value === 1 && steps > 0 && areDeeds && !/^\d/.test(above?.text ?? '') ? 'marker' : 'words';
  }
  if (count.length === 1) {
    // `1、2号楼` is two buildings, and a wrapped sentence can leave "12. Then" at the start of a line.
    const opens = marker.type === 'number' && marker.value === 1 && /^\D/.test(row.text.slice(marker.length));
    const isSure =
      marker.form !== 'doubtful' && (marker.value === 1 || row.gap > 0 || !above || marker.type === 'letter');
    const isSubStep =
      marker.value === 1 &&
      marker.style === '0.0' &&
      readMarker(above?.text ?? '')?.value === parseInt(row.text);
    // The count may have begun inside the line above.
    const goesOn =
      marker.type === 'number' &&
      marker.value > 2 &&
      [1, 2].every((back) => above?.text.includes(marker.style.replace('1', String(marker.value - back))));
    return isSure ||
      isSubStep ||
      goesOn ||
      (opens && (/[)）、①]/.test(marker.style) || (marker.style === '1.' && endsInColon(above?.text ?? ''))))
      ? 'marker'
      : 'words';
  }
  if (marker.type === 'letter') return steps ? 'marker' : 'words';
  const areDates = count.every((claim) => months.starts(wordsOf(claim)));
  const repeats = count.every((claim) => claim.marker.value === marker.value);
  return areDates || (!repeats && steps * 2 < count.length - 1) ? 'kept' : 'marker';
}

/** Whether the sign of some like lines is a bullet. `peers` is how many of the note's lines have it. */
function judgeBullets(run: Run<Claim>, peers: number, hasFootnote: boolean, vocabulary: Vocabulary): Verdict {
  const [{ row, above, marker }] = run;
  const words = run.map(wordsOf);
  const isIntroduced = endsInColon(above?.text ?? '');
  const isUnderItem =
    above !== undefined && row.indent > above.indent && readMarker(above.text) !== undefined;
  if (isDialogue(marker.style, words, above?.text ?? '')) return 'words';
  if (
    (marker.style === '*' && (/^[-*=] /.test(words[0] ?? '') || isSchedule(row.text))) ||
    (marker.style.startsWith('*') && hasFootnote && peers < 3)
  )
    return 'words';
  // In Korean and Japanese outlines, a plain square heads what is set in under it.
  const isDetail = (below: Row | undefined): boolean =>
    !!below && below.indent > row.indent && /^(?:[○◦ㅇ]|\p{Lo}\.)/u.test(below.text);
  if (run.every((claim) => claim.row.text.startsWith('□') && isDetail(claim.below))) return 'kept';
  if (marker.form !== 'doubtful') return 'marker';
  if (
    marker.style === 'o' &&
    !isUnderItem &&
    (vocabulary.linking.is('o') || words.every((text) => /^\p{Ll}/u.test(text)))
  )
    return 'words';
  if (
    /^-+$/.test(marker.style) &&
    above &&
    !row.gap &&
    (above.text.endsWith('\\') || startsCommand(above.text))
  )
    return 'words';
  if (marker.style === '--' && run.some(({ below }) => below?.gap === 0 && looksLikeCode(below.text)))
    return 'words';
  if (ownDashes(run.map((claim) => claim.row.text))) return 'kept';
  const isSetIn = above !== undefined && row.indent > above.indent + 1;
  return peers > 1 || isIntroduced || isSetIn || isUnderItem || (!row.gap && above?.marker?.type === 'bullet')
    ? 'marker'
    : 'words';
}

function mark({ row, marker }: Pick<Claim, 'row' | 'marker'>, verdict: Verdict): void {
  row.marker = { marker, kept: LEAD_KEPT, words: undefined }[verdict];
  row.words = row.text.slice(row.marker?.length);
}

function keep(row: Row): void {
  const bullet = /^- \W/.test(row.text) ? row.marker : undefined;
  mark({ row, marker: bullet ? { ...bullet, length: 2, box: '' } : LEAD_KEPT }, 'marker');
}

function keepContrast(rows: readonly Row[], pair: readonly RegExp[]): void {
  const sides = pair.map((lead) => rows.filter(({ text }) => lead.test(text)));
  if (sides.every((side) => side.length)) sides.flat().forEach(keep);
}

/** Among lines side by side, a lead stays in its item where it tells them apart, or is a picture or a sign. */
function keepLeads(run: Run<Row>): void {
  keepContrast(run, SIGNS);
  const bare = run.filter(({ marker }) => !marker);
  for (const alike of groupsOf(bare, ({ text }) => PICTURE.exec(text.replace(LIGHT, '🔴'))?.[0]))
    if (alike.length > 1) alike.forEach(keep);
  // Stars that nest nothing rate their lines.
  if (bare.some(({ text }) => /^\*{2,} /.test(text)))
    run.filter(({ text }) => /^\*+ /.test(text)).forEach(keep);
  // Among `-milk` and `-bread`, the dash of `-2 eggs` may be a minus.
  if (run.some(({ marker }) => marker?.style === '-' && marker.length === 1))
    bare.filter(({ text }) => /^-\S/.test(text)).forEach(keep);
}

/** Gives each row the marker that its series proves. */
export function* proveMarkers(rows: readonly Row[], vocabulary: Vocabulary): Work<void> {
  const claims = (yield* mapEach(rows, (row, i): Claim | undefined => {
    if (row.settled || row.isSaid) return;
    const [{ text }, above] = [row, rows[i - 1]];
    const isComparison = compares(text, [above?.text, rows[i + 1]?.text]);
    const marker = readTightNumber(text, above?.text ?? '') ?? readMarker(text) ?? readBareNumber(text);
    return marker && !isComparison ? { row, above, below: rows[i + 1], marker } : undefined;
  })).filter((claim) => claim !== undefined);
  const ofType = (...types: Marker['type'][]): Claim[] =>
    claims.filter(({ marker }) => types.includes(marker.type));

  // Set in among other lines, `#` is a word or starts a comment.
  for (const claim of ofType('heading', 'quote', 'divider'))
    if (claim.marker.type !== 'heading' || claim.row.indent < (claim.row.gap ? CODE_INDENT : 2))
      mark(claim, 'marker');
  const counts = findCounts(ofType('number', 'letter'));
  const proved = new Set(
    counts.flatMap(([, second]) => (second?.marker.type === 'letter' ? second.marker.style : [])),
  );
  for (const count of counts) {
    // One `a)` is a marker where the writer letters other lists so.
    const isHabit = count.length === 1 && proved.has(count[0].marker.style);
    const [verdict, own] = [isHabit ? 'marker' : judgeCount(count, vocabulary), count.map(({ row }) => row)];
    for (const claim of count) {
      mark(claim, verdict);
      if (verdict !== 'words') claim.row.count = own;
    }
    yield;
  }
  const hasFootnote = rows.some(({ text }) =>
    /^[^*]*[\p{L}\d\p{Sc}%)]\*{1,3}(?:[\s,.，。][^*]*)?$/u.test(text),
  );
  const lookOf = ({ marker }: Claim): string => marker.style + marker.form;
  const peers = new Map(groupsOf(ofType('bullet'), lookOf).map((alike) => [lookOf(alike[0]), alike.length]));
  const areAlike = (above: Claim, claim: Claim): boolean =>
    claim.above === above.row && lookOf(claim) === lookOf(above);
  for (const run of runsOf(ofType('bullet'), areAlike)) {
    const verdict = judgeBullets(run, peers.get(lookOf(run[0])) ?? 0, hasFootnote, vocabulary);
    for (const claim of run) mark(claim, verdict);
    yield;
  }
  const open = rows.filter((row) => !row.settled && !row.isSaid);
  for (const run of runsOf(open, (above, row) => row.line === above.line + 1 && row.indent === above.indent))
    if (run.length > 1) keepLeads(run);
  const led = open.filter(({ text }) => /^(?:- )?[\u2190-\u29ff×]/.test(text));
  for (const level of groupsOf(led, ({ indent }) => indent))
    for (const pair of CONTRASTS) keepContrast(level, pair);
}
