import { widthOf } from '../../text/lines.js';
import { isPlain, reviseRuns, type Row } from '../rows.js';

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

/** Two or more `key: value` lines in a row become items with the key in bold. */
export function findFields(rows: readonly Row[]): Row[] {
  return reviseRuns(
    rows,
    (row) => isPlain(row) && readField(row.text) !== undefined,
    (run) =>
      // A heading with a colon over a sentence with one is no pair of fields.
      run.length === 2 && /[.。]$/.test(run[1]?.text ?? '') && !/[.。]$/.test(run[0]?.text ?? '')
        ? undefined
        : run.map((row) => {
            const [key = '', value = ''] = readField(row.text) ?? [];
            const colon = /[:：]/.exec(row.text)?.[0] === '：' ? '：' : ': ';
            return {
              ...row,
              role: 'item',
              text: key + colon + value,
              marks: [{ from: 0, to: key.length, style: 'bold' }],
            };
          }),
  );
}
