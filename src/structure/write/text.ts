import type { Vocabulary } from '../../languages/index.js';
import type { Entry } from '../outline.js';
import type { StructureOptions } from '../types.js';
import { escapeInline, escapeLineStarts } from './escape.js';
import { quoteFragile } from './fragile.js';
import { punctuate } from './punctuation.js';
import { quoteSecrets } from './secrets.js';

/** What writing any part of an outline needs. */
export interface Writing extends StructureOptions {
  /** The outline's text. */
  readonly text: string;
  readonly vocabulary: Vocabulary;
}

const DELIMITERS = { bold: '**', code: '`' };

export function writeInline(words: string, { punctuation, vocabulary }: Writing): string {
  const quoted = quoteFragile(quoteSecrets(words, vocabulary));
  return escapeInline(punctuation ? punctuate(quoted, vocabulary) : quoted);
}

function withMarks({ words, marks = [] }: Entry): string {
  let written = '';
  let end = 0;
  for (const { from, to, style } of marks) {
    written += words.slice(end, from) + DELIMITERS[style] + words.slice(from, to) + DELIMITERS[style];
    end = to;
  }
  return written + words.slice(end);
}

/** The entries' words, a line each. They are escaped together, since emphasis can span lines. */
export function writeWords(entries: readonly Entry[], writing: Writing): string {
  const words = entries.map(withMarks).join('\n');
  return entries.every(({ isMarkdown }) => isMarkdown) ? words : writeInline(words, writing);
}

/** Entries as the lines of one paragraph. */
export function writeLines(entries: readonly Entry[], writing: Writing): string {
  const words = writeWords(entries, writing);
  // A typed quote may have quotes of its own.
  if (entries.some(({ isMarkdown, state }) => isMarkdown && state === 'finished') && /^>/m.test(words))
    return words;
  return escapeLineStarts(words).replaceAll('\n', writing.breaks ? '\n' : '  \n');
}
