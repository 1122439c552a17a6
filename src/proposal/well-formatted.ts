import { hasContext } from '../context/sections.js';
import { validate } from './options.js';
import { looksFormatted } from './tidy.js';
import type { FormatOptions } from './types.js';

/** Whether a text is Markdown already, so that asking a formatter would be a waste. */
export function isWellFormatted(text: string, options: FormatOptions = {}): boolean {
  validate(text, options);
  return looksFormatted(text, options) && !hasContext(text);
}
