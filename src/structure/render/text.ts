import type { Row } from '../rows.js';
import type { StructureOptions } from '../types.js';
import { escapeInline, escapeLineStarts } from './escape.js';
import { quoteFragile } from './fragile.js';
import { punctuate } from './punctuation.js';

export function renderInline(text: string, { punctuation }: StructureOptions): string {
  const quoted = quoteFragile(text);
  return escapeInline(punctuation ? punctuate(quoted) : quoted);
}

/** A row's words, with its key or its speaker in bold. */
function wordsOf({ parts, text }: Row): string {
  if (!parts) return text;
  const [before = '', bold = '', after = ''] = parts;
  return `${before}**${bold}**${after}`;
}

/** Rows as lines of one paragraph. They are escaped together, since emphasis can span lines. */
export function renderLines(rows: readonly Row[], options: StructureOptions): string {
  const lines = renderInline(rows.map(wordsOf).join('\n'), options);
  return escapeLineStarts(lines).replaceAll('\n', options.breaks ? '\n' : '  \n');
}
