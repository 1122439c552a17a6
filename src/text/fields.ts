import { widthOf } from './lines.js';

/** The colon of a time, a ratio or a URL parts no key from its value. */
const FIELD =
  /^([\p{L}\d\p{Extended_Pictographic}][^:：,，。?？!！*`]{0,29}?)\s*(?::(?=\s|\p{sc=Han})|(?<=\p{sc=Han}\s*|^[A-Z][a-zA-Z ]+):(?![:/\\])|：)\s*(\S.*)$/u;
const WIDEST_KEY = 30;
const FARTHEST_COLON = 40;

/** The key and the value of a `key: value` line. */
export function readField(text: string): readonly [string, string] | undefined {
  // `FIELD` takes quadratic time on a wide gap, so it is tried only where a colon comes soon.
  if (!/[:：]/.test(text.slice(0, FARTHEST_COLON + 1))) return;
  const [, key, value] = FIELD.exec(text) ?? [];
  return key && value && widthOf(key) <= WIDEST_KEY ? [key, value] : undefined;
}
