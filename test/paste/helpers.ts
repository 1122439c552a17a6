import { readFileSync } from 'node:fs';
import { formatPasted } from '../../src/editor/propose/pasted.js';

export const fixture = (name) => readFileSync(`test/fixtures/paste/${name}`, 'utf8');

/** The proposal for a memo that holds this paste. By default it holds nothing else. */
export function propose(
  html,
  text,
  { memo = text.replaceAll('\r\n', '\n'), language, joins = [], ...options } = {},
) {
  const data = [html, text, JSON.stringify({ mode: language })];
  return formatPasted(memo, 0, [{ from: 0, to: memo.length, data, joins }], options);
}
