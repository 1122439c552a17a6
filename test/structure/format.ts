import { formatStructure, sureText } from '../../src/structure/index.js';

export const DEFAULTS = { headingLevel: 1, breaks: true, punctuation: true };

/** The on-device formatter's result, before any check could hold a block back. */
export function format(text, options = {}, decisions = undefined) {
  return sureText(text, formatStructure(text, { ...DEFAULTS, ...options }, decisions));
}
