import { writeFence } from '../../text/fences.js';
import { outdent } from '../../text/lines.js';
import { readMarker } from '../../text/markers.js';
import { runsOf, type Run } from '../../text/runs.js';
import { languageOfCode } from '../../text/tags.js';
import type { Entry } from '../outline.js';
import { writeTable } from './table.js';
import { writeLines, writeWords, type Writing } from './text.js';

export function isInQuote({ form, isQuoted }: Entry): boolean {
  return form === 'quote' || isQuoted === true;
}

/** Whether two entries that are no items are lines of one paragraph, quote, table or fence. */
export function isOneBlock(above: Entry, entry: Entry): boolean {
  // A quote may hold a list.
  if (above.depth !== entry.depth && !(above.isQuoted && entry.isQuoted)) return false;
  if (isInQuote(above) || isInQuote(entry))
    return isInQuote(above) && isInQuote(entry) && (above.series === entry.series || !entry.isApart);
  if (above.form !== entry.form) return false;
  return entry.form === 'text'
    ? !entry.isApart
    : (entry.form === 'code' || entry.form === 'table') && above.series === entry.series;
}

/** `continues` cuts what the quote holds into blocks, and `write` writes each. */
export function writeQuote(
  entries: Run<Entry>,
  continues: (above: Entry, entry: Entry, block: Run<Entry>) => boolean,
  write: (block: Run<Entry>) => string | undefined,
): string {
  const inner = entries.map(({ quotes = 1, form, ...entry }): Entry => ({
    ...entry,
    isQuoted: quotes > 1,
    quotes: quotes - 1,
    form: form === 'quote' ? 'text' : form,
  }));
  const blocks = runsOf(inner, continues).map((block, i, all) => {
    // Only a fence needs no blank line to part it from its neighbours.
    const isTight = !block[0].isApart && [block[0].form, all[i - 1]?.[0].form].includes('code');
    return (i && !isTight ? '\n' : '') + (write(block) ?? '');
  });
  return blocks.join('\n').replace(/(?<![^\n]).*/g, (line) => (line ? `> ${line}` : '>'));
}

/** Markdown for any block but a list, with no blank line round it. */
export function writeBlock(entries: Run<Entry>, writing: Writing): string {
  const [first] = entries;
  const { form, words, level = writing.headingLevel, depth, from } = first;
  if (isInQuote(first)) return writeQuote(entries, isOneBlock, (block) => writeBlock(block, writing));
  if (form === 'table') return writeTable(entries, writing);
  if (form === 'kept') return words;
  // Hashes at the end would close the heading and vanish.
  if (form === 'heading')
    return `${'#'.repeat(level)} ${writeWords([first], writing).replace(/(?<=^| )#+$/, '\\$&')}`;
  // At the very top, "---" would open front matter.
  if (form === 'rule') return readMarker(words)?.form === 'markdown' ? words : from ? '---' : '***';
  if (form !== 'code') return writeLines(entries.map(withLead), writing);
  const lines = entries.flatMap((entry, i) => `${i && entry.isApart ? '\n' : ''}${entry.words}`.split('\n'));
  const code = depth ? outdent(lines) : lines;
  return writeFence(code, first.language ?? languageOfCode(code.slice(0, 40).join('\n')));
}

/** Where no list shows a typed marker, it is one of the line's words. */
function withLead(entry: Entry): Entry {
  const { lead, words, marks } = entry;
  if (!lead) return entry;
  const shifted = marks?.map((mark) => ({
    ...mark,
    from: mark.from + lead.length,
    to: mark.to + lead.length,
  }));
  return { ...entry, words: lead + words, marks: shifted };
}
