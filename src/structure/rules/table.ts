import { looksLikeCode } from '../model/code-cues.js';
import { reviseRuns, type Row } from '../rows.js';

const RULE_LINE = /^[-=+|─\s]+$/;
const KEY_THEN_VALUE = /^[^\t:：]+(?:[:：]\s|\s+[:：])/;

interface Layout {
  readonly separates: (text: string) => boolean;
  /** Whether a row may start with what looks like a marker, such as `1.` in a column of numbers. */
  readonly takesMarked?: true;
  readonly cellsOf: (row: Row) => string[];
  /** Whether rows with these numbers of cells make a table. */
  readonly fits: (sizes: number[], columns: number) => boolean;
}

const LAYOUTS: readonly Layout[] = [
  {
    separates: (text) => text.includes('\t'),
    takesMarked: true,
    // From the raw line, since a tab in front is an empty first cell.
    cellsOf: ({ first }) => first.raw.trimEnd().split('\t'),
    fits: () => true,
  },
  {
    separates: (text) => text.includes('|') && !/\|\||`|\]\(/.test(text),
    cellsOf: ({ first }) => first.text.replace(/^\||\|$/g, '').split(/(?<!\\)\|/),
    fits: (sizes, columns) => sizes.every((size) => size === columns) && sizes.length + columns > 4,
  },
  {
    separates: (text) => text.includes('\u3000') || (text.includes('  ') && /[^\s.!?] {2}/.test(text)),
    cellsOf: ({ first }) => first.text.split(/[ \u3000]{2,}|\u3000/),
    // With a cell missing, nothing tells which column the others are in, unless it is the last of several.
    fits: (sizes, columns) =>
      sizes.every((size) => size === columns || (size === columns - 1 && size > 2)) &&
      sizes.length + columns > 4,
  },
  {
    separates: (text) => /^[^,;]{1,40}(?:[,;][^\s,;"][^,;]*){2}/.test(text) && !/\d,\d{3}\b/.test(text),
    cellsOf: ({ first }) => first.text.split(first.text.includes(';') ? ';' : ','),
    fits: (sizes, columns) => sizes.every((size) => size === columns) && sizes.length > 2 && columns > 2,
  },
];

function asTable(run: Row[], above: Row | undefined, { cellsOf, fits }: Layout): Row[] | undefined {
  const [header, second] = run as [Row, Row];
  const isIndentedCode = header.first.indent > 3 && !header.first.raw.includes('\t');
  const isList =
    header.marker !== undefined ||
    run.some(
      ({ marker, text }) =>
        marker?.form === 'typed' && marker.type === 'bullet' && !marker.box && !text.includes('\t'),
    );
  const isOutput = looksLikeCode(header.first) || (above && !header.first.gap && looksLikeCode(above.first));
  if (isList || isIndentedCode || isOutput || run.every((row) => KEY_THEN_VALUE.test(row.text))) return;
  const rows = RULE_LINE.test(second.first.text) ? [{ ...header, last: second.last }, ...run.slice(2)] : run;
  const isIndented = rows.every((row) => row.first.raw.startsWith('\t'));
  const table = rows.map((row) => cellsOf(row).map((cell) => cell.trim().replaceAll('\u00a0', ' ')));
  const sizes = table.map((cells) => cells.length);
  const codeRows = rows.filter((row) => looksLikeCode(row.first)).length;
  if (
    rows.length < 2 ||
    codeRows * 2 >= rows.length ||
    Math.max(...sizes.slice(0, 2)) < 2 ||
    !fits(sizes, sizes[0] ?? 0)
  )
    return;
  return rows.map((row, i) => {
    const cells = table[i] ?? [];
    return { ...row, role: 'table', cells: isIndented && !cells[0] ? cells.slice(1) : cells };
  });
}

/** Tables typed with tabs, with pipes and no delimiter row, in aligned columns, or as CSV. */
export function findTables(rows: readonly Row[]): readonly Row[] {
  for (const layout of LAYOUTS) {
    const isCandidate = ({ role, marker, text, first }: Row): boolean =>
      !role &&
      layout.separates(
        marker && layout.takesMarked && first.text[marker.length - 1] === '\t' ? first.text : text,
      );
    rows = reviseRuns(rows, isCandidate, (run, above) => asTable(run, above, layout));
  }
  return rows;
}
