import { COMPARISON, PAGE_NUMBER, readMarker, readTightNumber, type Marker } from '../../text/markers.js';
import { runsOf, type Row } from '../rows.js';

type Markers = readonly (Marker | undefined)[];

/** How many rows away a sibling may stand, and so what bounds the search for one. */
const REACH = 12;

/** An item whose lead may mean something, so that it stays in the text. */
const LEAD_KEPT: Marker = { type: 'bullet', style: '-', length: 0, value: 0, box: '', form: 'doubtful' };
const LEAD = /^(?:\p{Extended_Pictographic}|=>|[★☆－]|[#0](?=\d\.? )|[(【](?=[ ✓√xX][)】]))/u;
const TICK = /^(?:- )?[✅✓✔√☑]/;
const CROSS = /^(?:- )?[❌✗✘✖×❎☒]/;
/** `-f`, `-rf` and the like: no word is one letter, or has no vowel. */
const FLAG = /^-(?:[b-zA-HJ-Z]|[b-df-hj-np-tv-xzB-DF-HJ-NP-TV-XZ]{2,4})(?:[\s,:：=<]|\p{sc=Han}|$)/u;
const DAY_OF_MONTH =
  /^\d\d?\. ?(?:Jan(?:uar[iy]?)?|Feb(?:ruar[iy]?)?|März|Mar(?:ch|et)?|Apr(?:il)?|Ma[iy]|Mei|Ju[nl][eiy]?|Aug(?:ust)?|Agustus|Sep(?:t|tember)?|O[ck]t(?:ober)?|Nov(?:ember)?|De[csz](?:ember)?)\b/;

/** The places in the alphabet of h, u and w. */
const BEFORE_ROMAN = [8, 21, 23];

function isSibling(marker: Marker, other: Marker | undefined, step: number): boolean {
  if (other?.type !== marker.type) return false;
  if (marker.type === 'bullet')
    return Math.abs(step) <= 2 || (other.form === 'doubtful' && other.style === marker.style);
  // "i." and "v." are read as Roman numerals, though they may follow "h." and "u.".
  const mayBeLetter = marker.type === 'letter' && step < 0 && BEFORE_ROMAN.includes(other.value);
  return other.value === marker.value + Math.sign(step) || mayBeLetter;
}

function hasSibling(markers: Markers, index: number, marker: Marker): boolean {
  for (let step = 1; step <= REACH; step++) {
    if (isSibling(marker, markers[index - step], -step) || isSibling(marker, markers[index + step], step))
      return true;
  }
  return false;
}

/** Lines that repeat a lead, such as an emoji or an arrow. And `-2 eggs` under `-milk`, whose dash may be a sign. */
function repeatsLead(rows: readonly Row[], markers: Markers, index: number): boolean {
  const { text, role } = rows[index] as Row;
  const lead = role ? undefined : (LEAD.exec(text) ?? /^-(?=\d)/.exec(text))?.[0];
  const repeats = (at: number): boolean =>
    lead === '-'
      ? markers[at]?.type === 'bullet' && markers[at].length === 1
      : LEAD.exec(rows[at]?.text ?? '')?.[0] === lead;
  return lead !== undefined && (repeats(index - 1) || repeats(index + 1));
}

/** The rows of a run whose lead says something: pros among cons, a phone number, flags. */
function signsIn(run: readonly Row[]): readonly Row[] {
  const starting = (lead: RegExp): Row[] => run.filter(({ role, text }) => !role && lead.test(text));
  const [pluses, minuses] = [starting(/^\+(?: \S|\p{L})/u), starting(/^-(?: \S|\p{L})/u)];
  if (pluses.length && minuses.length) return [...pluses, ...minuses];
  if (pluses.length === 1 && starting(/^\+ \d/).length) return pluses;
  const [flags, dashed] = [starting(FLAG), starting(/^-\p{L}/u)];
  return flags.length * 2 >= dashed.length ? dashed : flags.filter(({ text }) => /^-[a-z]\b/.test(text));
}

/** A box cannot show a cross, so ticks among crosses stay as they are too. With no tick beside it, `☒` is one. */
function ticksAmongCrosses(run: readonly Row[]): readonly Row[] {
  const ticks = run.filter(({ role, text }) => !role && TICK.test(text));
  const crosses = run.filter(
    ({ role, text }) => !role && CROSS.test(text) && (ticks.length || !text.includes('☒')),
  );
  return crosses.length && ticks.length + crosses.length > 1 ? [...ticks, ...crosses] : [];
}

/** The rows whose numbers name something, such as rooms or days, and do not count. */
function findNames(rows: readonly Row[], markers: Markers): Row[] {
  const numbered = rows.flatMap((row, index) => {
    const marker = markers[index];
    return marker?.type === 'number' ? { row, index, value: marker.value } : [];
  });
  const allSeries = runsOf(
    numbered,
    (above, { row, index, value }) =>
      index === above.index + 1 && row.first.indent === above.row.first.indent && value > above.value,
  );
  return allSeries.flatMap((series) => {
    const jumps = series.filter(({ value }, i) => value > (series[i - 1]?.value ?? value) + 1).length;
    const areDates = series.every(({ row }) => DAY_OF_MONTH.test(row.text));
    return areDates || (jumps > 0 && jumps * 2 >= series.length - 1) ? series.map(({ row }) => row) : [];
  });
}

/** A marker that may as well be ordinary text counts only beside a sibling. */
function needsSibling(rows: readonly Row[], markers: Markers, index: number, marker: Marker): boolean {
  const { text, first } = rows[index] as Row;
  if (marker.type === 'bullet') {
    const isUnderItem = first.indent > 0 && markers[index - 1] !== undefined;
    return marker.form === 'doubtful' && !isUnderItem && !/[:：]$/.test(rows[index - 1]?.text ?? '');
  }
  if (marker.type !== 'number') return marker.form === 'doubtful';
  // `1、2号楼` is two buildings.
  if (marker.value === 1 && /[)、①]/.test(marker.style) && /^\D/.test(text.slice(marker.length)))
    return false;
  // A wrapped sentence can leave "12. Then" at the start of a line.
  const followsText = index > 0 && !first.gap && !markers[index - 1];
  const interrupts = marker.value > 1 && followsText && markers[index + 1]?.style !== marker.style;
  return interrupts || marker.form === 'doubtful';
}

/** Lines such as `> 5 people`, unless a line beside them shows that they are part of a quote. */
function findComparisons(rows: readonly Row[]): Row[] {
  return runsOf(rows, (above, row) => above.text.startsWith('>') && row.text.startsWith('>'))
    .filter((run) => run.every(({ text }) => COMPARISON.test(text)))
    .flat();
}

/** A page's number, as in `- 3 -`, is no item, no heading and no part of the sentence round it. */
export function findPageNumbers(rows: readonly Row[]): Row[] {
  return rows.map((row) => (!row.role && PAGE_NUMBER.test(row.text) ? { ...row, role: 'paragraph' } : row));
}

/** Gives each row its marker, judged among its neighbours. */
export function findMarkers(rows: readonly Row[]): Row[] {
  const markers: (Marker | undefined)[] = [];
  const comparisons = new Set(findComparisons(rows));
  for (const [i, row] of rows.entries()) {
    const { role, text } = row;
    const above = markers[i - 1]?.type === 'number' ? (rows[i - 1]?.text ?? '') : '';
    markers.push(
      role || comparisons.has(row) ? undefined : (readMarker(text) ?? readTightNumber(text, above)),
    );
  }
  const runs = runsOf(rows, (above, row) => !row.first.gap && row.first.indent === above.first.indent);
  const keepLead = new Set([...runs.flatMap(signsIn), ...findNames(rows, markers)]);
  const keepTick = new Set(runs.flatMap(ticksAmongCrosses));
  return rows.map((row, i) => {
    const marker = markers[i];
    if (keepTick.has(row) && row.text.startsWith('- '))
      return { ...row, marker: readMarker('- '), text: row.text.slice(2) };
    if (keepLead.has(row) || keepTick.has(row) || (!marker && repeatsLead(rows, markers, i)))
      return { ...row, marker: LEAD_KEPT };
    if (!marker || (needsSibling(rows, markers, i, marker) && !hasSibling(markers, i, marker))) return row;
    return { ...row, marker, text: row.text.slice(marker.length) };
  });
}
