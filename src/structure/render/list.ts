import { DEEPEST_NESTING } from '../../text/markers.js';
import { nest } from '../nesting.js';
import { runsOf, sourceOf, type Row } from '../rows.js';
import type { StructureOptions } from '../types.js';
import { renderCode } from './fence.js';
import { renderTable } from './table.js';
import { renderLines } from './text.js';

/** The last item written at one depth. */
interface Level {
  /** Where its text starts. */
  readonly column: number;
  readonly number: number | undefined;
  readonly delimiter: string;
}

/** Markdown counts on from a list's first number. A change of delimiter starts a new list, and so keeps a jump. */
function numbering({ marker }: Row, sibling: Level | undefined, isAllOnes: boolean): Omit<Level, 'column'> {
  if (marker?.type !== 'number') return { number: undefined, delimiter: '-' };
  const number = marker.value;
  if (sibling?.number === undefined) return { number, delimiter: '.' };
  const counts = isAllOnes || number === sibling.number + 1;
  const other = sibling.delimiter === '.' ? ')' : '.';
  return { number, delimiter: counts ? sibling.delimiter : other };
}

function indent(text: string, columns: number): string {
  return text.replace(/(?<![^\r\n])(?=[^\r\n])/g, ' '.repeat(columns));
}

/** Lines without the white space that all of them start with. */
function outdent(rows: readonly Row[], lines: string): string {
  const margins = rows.map(({ first: { raw } }) => /^[ \t]*/.exec(raw)?.[0] ?? '');
  let shared = margins[0] ?? '';
  while (!margins.every((margin) => margin.startsWith(shared))) shared = shared.slice(0, -1);
  return lines.replace(new RegExp(`(?<![^\\r\\n])${shared}`, 'g'), '');
}

/** What an item holds beside its own line. */
function renderInside(
  rows: readonly [Row, ...Row[]],
  column: number,
  source: string,
  options: StructureOptions,
): string {
  const [row] = rows;
  if (row.role === 'paragraph') return indent(renderLines(rows, options), column);
  if (row.role === 'table') return indent(renderTable(rows, options), column);
  const typed = sourceOf(source, row, rows.at(-1));
  if (row.role === 'kept') return typed;
  const lines = outdent(rows, typed);
  return indent(row.role === 'code' ? renderCode(lines) : lines, column);
}

/** A list, or nothing where it nests too deep to be shown. */
export function renderList(
  rows: readonly Row[],
  source: string,
  options: StructureOptions,
): string | undefined {
  const depths = nest(rows);
  if (depths.some((depth) => depth >= DEEPEST_NESTING)) return;
  // Word puts a blank line after every item. One between groups of items was meant.
  const isSpacedOut = rows.every((row, i) => !i || row.first.gap || row.role !== 'item');
  // "1." on every item is Markdown's own way to count.
  const isAllOnes = rows.every(({ role, marker, first }) =>
    marker?.type === 'number' ? /^1\.\s/.test(first.text) : role === 'item' || first.indent > 2,
  );
  const levels: Level[] = [];
  const written: string[] = [];
  let index = 0;
  let isTidy = true;
  const together = (above: Row, row: Row): boolean =>
    row.role !== 'item' && row.role === above.role && (!row.first.gap || row.role === 'code');

  for (const group of runsOf(rows, together) as [Row, ...Row[]][]) {
    const [row] = group;
    const { marker, first } = row;
    const depth = depths[index] ?? 0;
    const above = rows[index - 1];
    index += group.length;
    if (row.role !== 'item') {
      levels.length = depth + 1;
      const isApart =
        first.gap > 0 || (row.role !== 'paragraph' && row.role !== 'kept') || above?.role !== 'item';
      if (!isApart && !options.breaks && row.role === 'paragraph') written.push(`${written.pop() ?? ''}  `);
      written.push((isApart ? '\n' : '') + renderInside(group, levels[depth]?.column ?? 0, source, options));
      isTidy &&=
        row.role !== 'code' && row.role !== 'table' && (row.role !== 'paragraph' || group.every(isOneLine));
      continue;
    }
    const [margin, sibling] = [levels[depth - 1]?.column ?? 0, levels[depth]];
    const level = numbering(row, sibling, isAllOnes);
    const lead = `${' '.repeat(margin)}${level.number ?? ''}${level.delimiter} `;
    const words = renderLines([row], options);
    // Only a list that starts at 1 may interrupt text.
    const startsList = sibling ? sibling.delimiter !== level.delimiter : (level.number ?? 1) !== 1;
    const isApart = above && (startsList || (first.gap > 0 && (!isSpacedOut || above.role !== 'item')));
    written.push(`${isApart ? '\n' : ''}${lead}${marker?.box ?? ''}${words}`.trimEnd());
    levels.length = depth;
    levels.push({ number: level.number, delimiter: level.delimiter, column: lead.length });
    isTidy &&=
      marker?.form === 'markdown' &&
      marker.style !== '1)' &&
      isOneLine(row) &&
      words === row.text &&
      !(startsList && sibling?.number !== undefined && level.number !== undefined && !first.gap);
  }
  return isTidy && nestsAsTyped(rows, depths)
    ? sourceOf(source, rows[0] as Row, rows.at(-1))
    : written.join('\n');
}

function isOneLine({ first, last }: Row): boolean {
  return first === last;
}

/** Whether Markdown reads the typed indentation as these depths, and the items of each list as one list. */
function nestsAsTyped(rows: readonly Row[], depths: readonly number[]): boolean {
  const open: { column: number; sign: string }[] = [];
  return rows.every(({ role, first }, i) => {
    if (role !== 'item') return true;
    const depth = depths[i] ?? 0;
    const [lead = '', sign = ''] = /^\d*(.)[ \t]*/.exec(first.text) ?? [];
    const [margin, sibling] = [open[depth - 1]?.column ?? 0, open[depth]];
    open.length = depth;
    open.push({ column: first.indent + lead.length, sign });
    const isPlaced =
      first.indent >= margin &&
      first.indent < margin + 4 &&
      lead.length < 6 &&
      !/^\s*\u00a0|^\S+\u00a0/.test(first.raw);
    return isPlaced && (!sibling || sibling.sign === sign || first.gap > 0);
  });
}
