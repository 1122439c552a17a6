import { widthOf } from '../../text/lines.js';
import { isAnchorRow, reviseRuns, type Mark, type Row } from '../rows.js';
import { isTalk } from '../sentences.js';

/** The colon of a time, a ratio or a URL parts no key from its value. */
const FIELD =
  /^([\p{L}\d\p{Extended_Pictographic}][^:：,，。?？!！*`]{0,29}?)\s*(?::(?=\s|\p{sc=Han})|(?<=\p{sc=Han}\s*|^[A-Z][a-zA-Z ]+):(?![:/\\])|：)\s*(\S.*)$/u;
const TERM = /^(\p{L}[^,，。:：?？!！*`[<>=^_]{0,29}?)(?: [-–—=] | ?——? ?(?=\p{sc=Han}))\S/u;
const WIDEST_KEY = 26;
const FARTHEST_COLON = 40;

/** The key and the value of a `key: value` line. */
export function readField(text: string): readonly [string, string] | undefined {
  // `FIELD` takes quadratic time on a wide gap, so it is tried only where a colon comes soon.
  if (!/[:：]/.test(text.slice(0, FARTHEST_COLON + 1))) return;
  const [, key, value] = FIELD.exec(text) ?? [];
  return key && value && widthOf(key) <= WIDEST_KEY && !/^[QA问答]\d*$/.test(key) ? [key, value] : undefined;
}

/** The row with its first characters marked. */
export function marked(row: Row, to: number, style: Mark['style'] = 'bold'): Row {
  return { ...row, marks: [{ from: 0, to, style }] };
}

/** Lets `mark` revise each item that `reads`, where two or more stand together. */
function markItems(rows: readonly Row[], reads: (row: Row) => unknown, mark: (row: Row) => Row): Row[] {
  const isMarkdown = rows.some(isAnchorRow);
  return reviseRuns(
    rows,
    (row) =>
      row.role === 'item' && !row.marks && !(isMarkdown && row.marker?.form === 'markdown') && !!reads(row),
    (run) => run.map(mark),
  );
}

/** `key: value` items get their keys in bold. */
export function markFields(rows: readonly Row[]): Row[] {
  return markItems(
    rows,
    ({ text, marker }) => !marker?.box && readField(text),
    (row) => {
      const [key = '', value = ''] = readField(row.text) ?? [];
      const colon = /[:：]/.exec(row.text)?.[0] === '：' ? '：' : ': ';
      return marked({ ...row, text: key + colon + value }, key.length);
    },
  );
}

function termOf({ text, marker }: Row): string {
  const term = (!marker?.box && marker?.type !== 'letter' && TERM.exec(text)?.[1]) || '';
  const isRange = /\d$/.test(term) && /^\W+\d/.test(text.slice(term.length));
  const isShort = widthOf(term) <= 30 && term.split(' ').length < 4;
  return isShort && !isRange && !isTalk(term) && !/\([^)]*$/.test(term) ? term.trimEnd() : '';
}

/** `term - meaning` items get their terms in bold. */
export function markTerms(rows: readonly Row[]): Row[] {
  return markItems(rows, termOf, (row) => marked(row, termOf(row).length));
}
