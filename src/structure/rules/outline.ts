import { widthOf } from '../../text/lines.js';
import { type Row } from '../rows.js';

const WIDEST = 60;

/** Whether the numbered row stands over a section, and not beside the next item or over its own sub-items. */
function headsSection(rows: readonly Row[], index: number): boolean {
  const { text, first, last, marker } = rows[index] as Row;
  const below = rows[index + 1];
  if (!marker || !below || first !== last || widthOf(text) > WIDEST || /[.。;；,，]$/.test(text))
    return false;
  if (below.marker?.style === marker.style) return false;
  if (marker.style.includes('一')) return true;
  if (marker.type === 'letter') return /[AI]/.test(marker.style);
  const standsApart = first.gap > 0 || marker.value === 1 || /^[A-Z][^a-z]{3,}$/.test(text);
  const isStep = /[:：]$/.test(text) || below.role === 'code' || below.marker?.type === 'letter';
  return standsApart && !isStep && !first.indent && !below.first.indent;
}

/** `一、Plan`, `A. Budget` and `1. Who can apply` are headings when all in their series head a section. */
export function findOutline(rows: readonly Row[]): Row[] {
  const allSeries: number[][] = [];
  const open = new Map<string, number[]>();
  for (const [i, { marker, role }] of rows.entries()) {
    if (role || (marker?.type !== 'number' && marker?.type !== 'letter')) continue;
    let series = open.get(marker.style);
    if (!series || marker.value === 1) allSeries.push((series = []));
    open.set(marker.style, series);
    series.push(i);
  }
  const revised = [...rows];
  for (const series of allSeries) {
    const heads = series.filter((i) => headsSection(rows, i)).length;
    // Numbers are nearly always a list, so each of them must head a section. Of letters, most must.
    const isNumbered = rows[series[0] ?? 0]?.marker?.type === 'number';
    if (isNumbered ? heads < Math.max(series.length, 2) : heads * 2 <= series.length) continue;
    for (const i of series) {
      const row = rows[i] as Row;
      if (widthOf(row.text) <= WIDEST * 1.5) revised[i] = { ...row, role: 'heading', text: row.first.text };
    }
  }
  return revised;
}
