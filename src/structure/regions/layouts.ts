// A table's rows and a chat's heads, as entries that need no vote.
import type { Chat } from '../../text/chats.js';
import { looksLikeCode, opensBlock } from '../../text/commands.js';
import { readFence } from '../../text/fences.js';
import { indentOf, isBlank, wordsOn, type Line } from '../../text/lines.js';
import { compares, readMarker } from '../../text/markers.js';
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

/** What a message quotes stays a quote inside it. */
function quoteRegions(lines: readonly Line[], from: number, last: number): Region[] {
  return lines.slice(from, last + 1).flatMap(({ text }, at): Region[] => {
    const [marks] = /^(?:> ?)+(?=[^\s>])/.exec(text) ?? [];
    if (!marks || compares(text, []) || text.startsWith('>>> ')) return [];
    const [range, quotes] = [rangeOf(lines, from + at, from + at), marks.split('>').length];
    return [
      { ...range, settled: [{ ...range, form: 'quote', words: wordsOn(text.slice(marks.length)), quotes }] },
    ];
  });
}

/** The lines of a block of code that opens on a head's own line. */
function codeBelow(opener: string, said: readonly Line[]): readonly Line[] {
  if (!looksLikeCode(opener) || !opensBlock(opener) || !indentOf(said[0]?.text ?? '')) return [];
  const isCode = ({ text }: Line): boolean => isBlank(text) || indentOf(text) > 0 || looksLikeCode(text);
  const end = said.findIndex((line) => !isCode(line));
  const code = said.slice(0, end < 0 ? undefined : end);
  return code.slice(0, code.findLastIndex(({ text }) => !isBlank(text)) + 1);
}

/** The head of each message. What is said below it stays open, since it may hold code. */
export function headRegions(lines: readonly Line[], { messages }: Chat): Region[] {
  return messages.flatMap(({ first, body, last, before, name, time, words }): Region[] => {
    // A name and a time on their own take the first line of the message.
    const said = lines.slice(body, words ? body : last + 1).find((line) => !isBlank(line.text));
    const below = wordsOn(said?.text ?? '');
    const opensCode = said && indentOf(lines[said.number]?.text.trimEnd() ?? '') > indentOf(said.text);
    const taken = opensCode || looksLikeCode(below) || readFence(below) || readMarker(below) ? '' : below;
    const code = codeBelow(words, lines.slice(body, last + 1));
    const end = taken && said ? said.number : body + code.length;
    const range = rangeOf(lines, first, end - 1);
    const nameAt = before ? before.length + 1 : 0;
    const head: Content = {
      ...range,
      form: 'quote',
      words: [before, name, time, code.length ? '' : words, taken].filter(Boolean).join(' '),
      marks: [{ from: nameAt, to: nameAt + name.length, style: 'bold' }],
      isApart: false,
    };
    const fenced = [words, ...code.map(({ text }) => text.trimEnd())].join('\n');
    const from = rangeOf(lines, first, first).to - words.length;
    const settled: Content[] = code.length
      ? [
          { ...head, to: from },
          { ...range, from, form: 'code', words: fenced, isApart: false },
        ]
      : [head];
    return [{ ...range, settled }, ...quoteRegions(lines, end, last)];
  });
}
