import { widthOf } from '../../text/lines.js';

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

export { markFields } from './emphasis.js';
