// The one writer: an outline as Markdown, block by block.
import { vocabularyOf } from '../../languages/index.js';
import { countBreaks, lineEndingOf, withLineEnding } from '../../text/lines.js';
import { lastOf, runsOf, type Run } from '../../text/runs.js';
import type { BlockKind, Draft } from '../../text/types.js';
import { mapEach, type Work } from '../../text/work.js';
import { isItem, type Entry, type Outline } from '../outline.js';
import type { StructureOptions } from '../types.js';
import { isInQuote, isOneBlock, writeBlock, writeQuote } from './block.js';
import { signOf, writeList, type Neighbours } from './list.js';
import { mendTable } from './table.js';
import type { Writing } from './text.js';

function kindOf(entry: Entry): BlockKind {
  const { form, kind = 'other', isQuoted } = entry;
  if (isQuoted) return 'quote';
  if (isItem(entry)) return 'list';
  return form === 'text' ? 'paragraph' : form === 'rule' || form === 'kept' ? kind : (form as BlockKind);
}

function continues(above: Entry, entry: Entry, [first]: Run<Entry>): boolean {
  if ((entry.state === 'offered') !== (first.state === 'offered')) return false;
  if (kindOf(first) === 'list')
    return entry.depth > first.depth || (isItem(entry) && entry.series === first.series);
  return isOneBlock(above, entry);
}

function write(
  block: Run<Entry>,
  writing: Writing,
  neighbours: Neighbours = { above: '' },
): string | undefined {
  if (isInQuote(block[0])) return writeQuote(block, continues, (inner) => write(inner, writing));
  return isItem(block[0]) ? writeList(block, writing, neighbours) : writeBlock(block, writing);
}

/** Blanks at the ends of lines and no-break spaces do not show, so they alone are no reason to rewrite a block. */
function isSame(source: string, markdown: string): boolean {
  const plain = (line: string): string => line.trimEnd().replaceAll('\u00a0', ' ');
  return markdown === source || markdown === source.replace(/[^\r\n]+/g, plain);
}

/** The pieces of a line that is offered cut are one offer. */
function unite(pieces: Run<Draft>): Draft {
  const markdown = pieces.map((piece) => piece.markdown).join('');
  return { ...lastOf(pieces), from: pieces[0].from, markdown };
}

/** Drafts that tile the outline's text. A block that is finished, or comes out as it was typed, keeps its bytes. */
export function* writeOutline(
  { text, entries, vocabulary = vocabularyOf(text) }: Outline,
  options: StructureOptions,
): Work<Draft[]> {
  const blocks = runsOf(entries, continues);
  if (!blocks.length)
    return text ? [{ from: 0, to: text.length, markdown: text, kind: 'other', uncertain: false }] : [];
  const eol = lineEndingOf(text);
  const writing: Writing = { ...options, text, vocabulary };
  let above = '';
  /** Undefined where a block stays as it is. */
  const bodies = yield* mapEach(blocks, (block, i) => {
    const [first] = block;
    const source = text.slice(first.from, lastOf(block).to);
    let body: string | undefined = first.kind === 'table' ? mendTable(source) : source;
    if (block.some(({ state }) => state !== 'finished')) {
      const below = blocks[i + 1]?.[0];
      const neighbours = { above, below: below && isItem(below) ? signOf(below.lead ?? '') : undefined };
      const written = write(block, writing, neighbours);
      body = written && withLineEnding(written, eol);
    }
    above = isItem(first) ? (body ?? source) : '';
    return body === undefined || isSame(source, body) ? undefined : body;
  });
  const isReworked = bodies.some((body, i) => body !== undefined && blocks[i]?.[0].state === 'sure');
  let isApart = true;
  const drafts = blocks.map((block, i): Draft => {
    const [[first], last, next, upper] = [block, lastOf(block), blocks[i + 1]?.[0], blocks[i - 1]?.[0]];
    const [from, to] = [i ? first.from : 0, next?.from ?? text.length];
    const [breaks, uncertain] = [countBreaks(text.slice(last.to, to)), first.state === 'offered'];
    const isTyped = first.state === 'sure';
    // Under a list or a quote, a line left as typed would be a part of it.
    const isSwallowed =
      upper !== undefined && ['list', 'quote'].includes(kindOf(upper)) && upper.state !== 'offered';
    const isMoved =
      isTyped &&
      (isSwallowed ||
        (first.isApart && first.isMarkdown) ||
        (isReworked && upper?.state === 'sure') ||
        [first.form, upper?.form].includes('rule'));
    const lead = !isApart && (bodies[i] !== undefined || isMoved) ? eol : '';
    const isCut = next !== undefined && !breaks;
    const body =
      bodies[i] ??
      (isCut || (isTyped && isReworked && breaks > 2)
        ? text.slice(first.from, last.to).trimEnd()
        : undefined);
    const markdown =
      body === undefined ? text.slice(from, to) : body + (next ? eol + eol : breaks ? eol : '');
    isApart = breaks > 1 || (body !== undefined && (!uncertain || isCut));
    const group = uncertain && first.form === 'heading' ? first.series : undefined;
    return {
      from,
      to,
      markdown: lead + markdown,
      kind: kindOf(first),
      uncertain,
      ...(group !== undefined && { group }),
    };
  });
  return runsOf(drafts, (upper) => upper.uncertain && !countBreaks(text.charAt(upper.to - 1))).map(unite);
}
