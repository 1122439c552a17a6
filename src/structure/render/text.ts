import type { Row } from '../rows.js';
import type { StructureOptions } from '../types.js';
import { escapeInline, escapeLineStarts } from './escape.js';
import { quoteFragile } from './fragile.js';
import { punctuate } from './punctuation.js';

const DELIMITERS = { bold: '**', code: '`' };

export function renderInline(text: string, { punctuation }: StructureOptions): string {
  const quoted = quoteFragile(text);
  return escapeInline(punctuation ? punctuate(quoted) : quoted);
}

function withMarks({ text, marks = [] }: Row): string {
  let written = '';
  let end = 0;
  for (const { from, to, style } of marks) {
    written += text.slice(end, from) + DELIMITERS[style] + text.slice(from, to) + DELIMITERS[style];
    end = to;
  }
  return written + text.slice(end);
}

/** Rows as lines of one paragraph. They are escaped together, since emphasis can span lines. */
export function renderLines(rows: readonly Row[], options: StructureOptions): string {
  const lines = renderInline(rows.map(withMarks).join('\n'), options);
  return escapeLineStarts(lines).replaceAll('\n', options.breaks ? '\n' : '  \n');
}
