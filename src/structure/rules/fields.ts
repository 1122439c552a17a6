import { widthOf } from '../../text/lines.js';
import { reviseRuns, type Row } from '../rows.js';

/** The colon of a time, a ratio or a URL parts no key from its value. */
const FIELD =
  /^([\p{L}\d\p{Extended_Pictographic}][^:：,，。?？!！*`]{0,29}?)\s*(?::(?=\s|\p{sc=Han})|(?<=\p{sc=Han}\s*|^[A-Z][a-zA-Z ]+):(?![:/\\])|：)\s*(\S.*)$/u;
const WIDEST_KEY = 26;

/** The key and the value of a `key: value` line. */
export function readField(text: string): readonly [string, string] | undefined {
  const colon = text.search(/[:：]/);
  if (colon < 0 || colon > 40) return;
  const [, key, value] = FIELD.exec(text) ?? [];
  return key && value && widthOf(key) <= WIDEST_KEY && !/^[QA问答]\d*$/.test(key) ? [key, value] : undefined;
}

/** Two or more `key: value` items in a row get their keys in bold. */
export function markFields(rows: readonly Row[]): Row[] {
  return reviseRuns(
    rows,
    (row) => row.role === 'item' && !row.marker && readField(row.text) !== undefined,
    (run) =>
      run.map((row) => {
        const [key = '', value = ''] = readField(row.text) ?? [];
        const colon = /[:：]/.exec(row.text)?.[0] === '：' ? '：' : ': ';
        return { ...row, text: key + colon + value, marks: [{ from: 0, to: key.length, style: 'bold' }] };
      }),
  );
}
