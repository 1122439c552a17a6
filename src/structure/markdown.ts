import type { Line } from './lines.js';
import { openRow, revise, type Row } from './rows.js';
import type { BlockKind } from './types.js';

/** Elements that a writer means as HTML. Any other word in angle brackets is a placeholder. */
export const HTML_TAG =
  /^<(?:!--|\/?(?:[abipsu]|abbr|audio|blockquote|br|center|code|del|details|div|em|font|h[1-6r]|iframe|img|input|ins|kbd|li|mark|[ou]l|pre|script|small|span|strong|style|su[bp]|summary|svg|table|t[dhr]|video)(?:\s*\/?>|\s+[^<>=]{1,40}=|$))/i;

const LONGEST_LINE = 20_000;
const FENCE = /^(?:(?:[-*+]|\d{1,9}[.)]) +)?(`{3,}(?=[^`]*$)|~{3,})/;
const DELIMITER_ROW = /^\|? *:?-+:? *(?:\| *:?-+:? *)*\|?$/;
const DEFINITION = /^\[(?:\^[^\]]+\]:|[^\]]+\]:\s*\S*[/.#]\S*(?:\s+["'(].*)?$)/;

/** Finds where a block that starts at a line ends. Gives nothing if none starts there. */
type Reader = (lines: readonly Line[], start: number, line: Line) => number | undefined;

/** The first line after `start` that passes the test, else the last line. */
function upTo(lines: readonly Line[], start: number, test: (line: Line) => boolean): number {
  for (let i = start + 1; i < lines.length; i++) if (test(lines[i] as Line)) return i;
  return lines.length - 1;
}

function beforeBlank(lines: readonly Line[], start: number, stays: (line: Line) => boolean): number {
  let end = start;
  for (let next = lines[end + 1]; next && !next.gap && stays(next); next = lines[end + 1]) end++;
  return end;
}

const frontMatter: Reader = (lines, start, { id, text }) => {
  if (id > 1 || !/^(?:---|\+\+\+)$/.test(text) || !/^[^\s:=]+ ?[:=]|^#/.test(lines[1]?.text ?? '')) return;
  const end = upTo(lines, start, (line) => line.text === text);
  return lines[end]?.text === text ? end : undefined;
};

const fenced: Reader = (lines, start, { text, indent }) => {
  const [opening, fence] = FENCE.exec(text) ?? [];
  if (!opening || !fence) return;
  const deepest = (indent > 3 || opening !== fence ? indent + opening.length - fence.length : 0) + 3;
  const closes = (line: Line): boolean =>
    line.indent <= deepest && line.text.startsWith(fence) && /^(?:`+|~+)$/.test(line.text);
  const end = upTo(lines, start, closes);
  // A row of tildes that nothing closes is an underline or a divider.
  return /^~{4,}$/.test(text) && (end === start || !closes(lines[end] as Line)) ? undefined : end;
};

const maths: Reader = (lines, start, { text }) =>
  text === '$$' ? upTo(lines, start, (line) => line.text.endsWith('$$')) : undefined;

const table: Reader = (lines, start, { text }) => {
  const below = lines[start + 1];
  if (!below || below.gap || !text.includes('|') || !below.text.includes('|')) return;
  return DELIMITER_ROW.test(below.text)
    ? beforeBlank(lines, start, (line) => line.text.includes('|'))
    : undefined;
};

const html: Reader = (lines, start, { text, indent, gap }) => {
  if (indent > 3 || !HTML_TAG.test(text)) return;
  const raw = /^<(!--|script|style|pre)/i.exec(text)?.[1]?.toLowerCase();
  if (!raw) return gap || !start ? beforeBlank(lines, start, () => true) : undefined;
  const closes = (line: Line): boolean =>
    line.text.toLowerCase().includes(raw === '!--' ? '-->' : `</${raw}`);
  return upTo(lines, start - 1, closes);
};

const definition: Reader = (_lines, start, { text }) =>
  DEFINITION.test(text.slice(0, 500)) ? start : undefined;

function endsInBreak(raw: string): boolean {
  return raw.endsWith('  ') || (raw.endsWith('\\') && /^[^\\]*[^\s\\]\\$/.test(raw));
}

/** Two spaces or a backslash at the end of every line but the last are hard breaks. */
const hardBreaks: Reader = (lines, start, { raw, gap }) => {
  if ((start && !gap) || !endsInBreak(raw)) return;
  const end = beforeBlank(lines, start, () => true);
  const paragraph = lines.slice(start, end + 1);
  const isBroken = ({ raw }: Line, i: number): boolean =>
    /^[^\s#•·*-]/.test(raw) && endsInBreak(raw) === start + i < end;
  return paragraph.every(isBroken) ? end : undefined;
};

/** A line this long is data, such as minified code, and nobody's typing. */
const overlong: Reader = (_lines, start, { text }) => (text.length > LONGEST_LINE ? start : undefined);

const READERS: readonly (readonly [Reader, BlockKind])[] = [
  [frontMatter, 'other'],
  [fenced, 'code'],
  [maths, 'other'],
  [table, 'table'],
  [html, 'other'],
  [definition, 'other'],
  [hardBreaks, 'paragraph'],
  [overlong, 'other'],
];

/** Makes one `kept` row of each Markdown block whose lines must not be read as text, and open rows of the rest. */
export function keepMarkdown(lines: readonly Line[]): Row[] {
  const rows: Row[] = [];
  for (let i = 0; i < lines.length; i++) {
    let row = openRow(lines[i] as Line);
    const mayOpenBlock =
      row.text.length > LONGEST_LINE || /^[-+*\d`~$<[]|\|/.test(row.text) || endsInBreak(row.first.raw);
    for (const [read, kind] of mayOpenBlock ? READERS : []) {
      const end = read(lines, i, row.first);
      if (end === undefined) continue;
      row = revise(row, { last: lines[end], role: 'kept', kind });
      i = end;
      break;
    }
    rows.push(row);
  }
  return rows;
}
