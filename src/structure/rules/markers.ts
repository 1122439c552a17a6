import { readMarker, type Marker } from '../../text/markers.js';
import { runsOf, type Row } from '../rows.js';

/** How many rows away a sibling may stand, and so what bounds the search for one. */
const REACH = 12;

function isSibling(marker: Marker, other: Marker | undefined, direction: number): boolean {
  if (other?.type !== marker.type) return false;
  if (marker.type === 'bullet') return true;
  // "i." and "v." are read as Roman numerals, though they may follow "h." and "u.".
  const mayBeLetter = marker.type === 'letter' && direction < 0 && [8, 21, 23].includes(other.value);
  return other.value === marker.value + direction || mayBeLetter;
}

function hasSibling(markers: readonly (Marker | undefined)[], index: number, marker: Marker): boolean {
  const reach = marker.type === 'bullet' ? 2 : REACH;
  for (let step = 1; step <= reach; step++) {
    if (isSibling(marker, markers[index - step], -1) || isSibling(marker, markers[index + step], 1))
      return true;
  }
  return false;
}

/** An item whose lead may mean something, so that it stays in the text. */
const LEAD_KEPT: Marker = { type: 'bullet', style: '-', length: 0, value: 0, box: '', form: 'doubtful' };
const LEAD = /^(?:\p{Extended_Pictographic}|[=-]>|[★☆－]|[#0](?=\d\.? )|[(【](?=[ ✓√xX][)】]))/u;

/** Lines that repeat a lead, such as an emoji or an arrow. And `-2 eggs` under `-milk`, whose dash may be a sign. */
function keepsLead(rows: readonly Row[], markers: readonly (Marker | undefined)[], index: number): boolean {
  const { text, role } = rows[index] as Row;
  const lead = role ? undefined : (LEAD.exec(text) ?? /^-(?=\d)/.exec(text))?.[0];
  const repeats = (at: number): boolean =>
    lead === '-'
      ? markers[at]?.type === 'bullet' && markers[at].length === 1
      : LEAD.exec(rows[at]?.text ?? '')?.[0] === lead;
  return lead !== undefined && (repeats(index - 1) || repeats(index + 1));
}

/** The rows whose `+` or `-` says something: pros among cons, the lines of a sum, the start of a phone number. */
function findSigns(rows: readonly Row[]): Set<Row> {
  const signs = new Set<Row>();
  if (!rows.some(({ text }) => text.startsWith('+'))) return signs;
  for (const run of runsOf(rows, (above, row) => !row.first.gap && row.first.indent === above.first.indent)) {
    const signed = run.filter(({ role, text }) => !role && /^[-+](?: \S|\p{L})/u.test(text));
    const pluses = signed.filter(({ text }) => text.startsWith('+'));
    const isPhone = pluses.length === 1 && /^\+ \d/.test(pluses[0]?.text ?? '');
    if (pluses.length && pluses.length < signed.length) for (const row of signed) signs.add(row);
    else if (isPhone) signs.add(pluses[0] as Row);
  }
  return signs;
}

/** Gives each row its marker. One that may as well be ordinary text counts only beside a sibling. */
export function findMarkers(rows: readonly Row[]): Row[] {
  const markers = rows.map((row) => (row.role ? undefined : readMarker(row.text)));
  const signs = findSigns(rows);
  return rows.map((row, i) => {
    if (signs.has(row)) return { ...row, marker: LEAD_KEPT };
    const marker = markers[i];
    if (!marker) return keepsLead(rows, markers, i) ? { ...row, marker: LEAD_KEPT } : row;
    // A wrapped sentence can leave "12. Then" at the start of a line.
    const interrupts =
      marker.type === 'number' &&
      marker.value > 1 &&
      !row.first.gap &&
      i > 0 &&
      !markers[i - 1] &&
      markers[i + 1]?.style !== marker.style;
    const isIntroduced =
      /[:：]$/.test(rows[i - 1]?.text ?? '') || (row.first.indent > 0 && markers[i - 1] !== undefined);
    const isUnderItem = marker.type === 'bullet' && isIntroduced;
    const isPlainlyFirst =
      marker.type === 'number' &&
      marker.value === 1 &&
      row.text.length > marker.length &&
      /[)、①]/.test(marker.style);
    const needsSibling = interrupts || (marker.form === 'doubtful' && !isUnderItem && !isPlainlyFirst);
    if (needsSibling && !hasSibling(markers, i, marker)) return row;
    return { ...row, marker, text: row.text.slice(marker.length) };
  });
}
