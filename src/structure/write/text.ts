import type { Vocabulary } from '../../languages/index.js';
import { readMarker } from '../../text/markers.js';
import type { Entry } from '../outline.js';
import type { StructureOptions } from '../types.js';
import { escapeHtml, escapeInline, escapeLineStarts } from './escape.js';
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

/** A paragraph, or an item under Markdown's own marker, may mean its HTML. What only we lay out does not. */
function isPlainTyping({ form, quotes, lead = '', words, state, isMarkdown }: Entry): boolean {
  // A line of a quote comes as text, with a count of its quotes.
  if (isMarkdown || state === 'finished' || (form === 'text' && quotes === undefined)) return false;
  return readMarker(lead + words)?.form !== 'markdown';
}

export function writeInline(words: string, { punctuation, vocabulary }: Writing, isPlain = true): string {
  const quoted = quoteFragile(quoteSecrets(words, vocabulary));
  const escaped = escapeInline(punctuation ? punctuate(quoted, vocabulary) : quoted);
  return isPlain ? escapeHtml(escaped) : escaped;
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
  if (entries.every(({ isMarkdown }) => isMarkdown)) return words;
  return writeInline(words, writing, entries.some(isPlainTyping));
}

/** Entries as the lines of one paragraph. */
export function writeLines(entries: readonly Entry[], writing: Writing): string {
  const words = writeWords(entries, writing);
  // A typed quote may have quotes of its own.
  if (entries.some(({ isMarkdown, state }) => isMarkdown && state === 'finished') && /^>/m.test(words))
    return words;
  return escapeLineStarts(words).replaceAll('\n', writing.breaks ? '\n' : '  \n');
}
