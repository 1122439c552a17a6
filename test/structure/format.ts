import { findOutline, formatStructure, sureText } from '../../src/structure/index.js';
import { atOnce } from '../../src/text/work.js';

export const DEFAULTS = { headingLevel: 1, breaks: true, punctuation: true };

/** The on-device formatter's result, before any check could hold a block back. `labels` are by line number. */
export function format(text, options = {}, labels = undefined) {
  return sureText(text, formatStructure(text, { ...DEFAULTS, ...options }, { labels }));
}

/** The same with every offer taken. */
export function withOffers(text) {
  return formatStructure(text, DEFAULTS)
    .map(({ markdown }) => markdown)
    .join('');
}

export function entriesOf(text, labels = undefined) {
  return atOnce(findOutline(text, DEFAULTS, { labels })).entries;
}
