// A table's rows and a chat's heads, as entries that need no vote.
import type { Chat } from '../../text/chats.js';
import { looksLikeCode } from '../../text/commands.js';
import { readFence } from '../../text/fences.js';
import { indentOf, isBlank, wordsOn, type Line } from '../../text/lines.js';
import { readMarker } from '../../text/markers.js';
import type { Range } from '../../text/types.js';
import type { Content } from '../rows.js';
import type { Table } from './tables.js';

/** Whole lines that become one row. */
export interface Region extends Range {
  readonly settled: readonly Content[];
}

function rangeOf(lines: readonly Line[], first: number, last: number): Range {
  const end = lines[last] as Line;
  return { from: (lines[first] as Line).from, to: end.from + end.text.length };
}

export function tableRegions(lines: readonly Line[], { first, last, rows, header, titles }: Table): Region[] {
  const headings = titles.map((title, i): Region => {
    const range = rangeOf(lines, title.first, (titles[i + 1]?.first ?? first) - 1);
    return { ...range, settled: [{ ...range, form: i ? 'text' : 'heading', words: title.cells.join(' ') }] };
  });
  const whole = rangeOf(lines, first, last);
  const body = rows.map(({ cells, ...row }, i): Content => {
    const range = rangeOf(lines, i ? row.first : first, (rows[i + 1]?.first ?? last + 1) - 1);
    return { ...range, form: 'table', words: cells.join('\t'), cells };
  });
  const noHeader: Content = { from: whole.from, to: whole.from, form: 'table', words: '', cells: [] };
  return [...headings, { ...whole, settled: header ? body : [noHeader, ...body] }];
}

/** The head of each message. What is said below it stays open, since it may hold code. */
export function headRegions(lines: readonly Line[], { messages }: Chat): Region[] {
  return messages.map(({ first, body, last, before, name, time, words }): Region => {
    // A name and a time on their own take the first line of the message.
    const said = lines.slice(body, words ? body : last + 1).find((line) => !isBlank(line.text));
    const below = wordsOn(said?.text ?? '');
    const opensCode = said && indentOf(lines[said.number]?.text.trimEnd() ?? '') > indentOf(said.text);
    const taken = opensCode || looksLikeCode(below) || readFence(below) || readMarker(below) ? '' : below;
    const range = rangeOf(lines, first, (taken && said ? said.number : body) - 1);
    const nameAt = before ? before.length + 1 : 0;
    const head: Content = {
      ...range,
      form: 'quote',
      words: [before, name, time, words, taken].filter(Boolean).join(' '),
      marks: [{ from: nameAt, to: nameAt + name.length, style: 'bold' }],
      isApart: false,
    };
    return { ...range, settled: [head] };
  });
}
