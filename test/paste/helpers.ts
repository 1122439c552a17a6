import { readFileSync } from 'node:fs';
import { formatMemo } from '../../src/core.js';
import { readPaste } from '../../src/paste/index.js';
import { formatMarked } from '../../src/proposal/markup.js';

export const fixture = (name) => readFileSync(`test/fixtures/paste/${name}`, 'utf8');

/** The proposal for a memo that holds this paste. By default it holds nothing else. */
export function propose(
  html,
  text,
  { memo = text.replaceAll('\r\n', '\n'), clipboard = {}, ...options } = {},
) {
  const marked = readPaste(
    memo,
    { from: 0, to: memo.length },
    { html, text, ...clipboard },
    { headingLevel: 1, breaks: true, ...options },
  );
  return formatMarked(memo, marked, options, formatMemo);
}
