import { lineEndingOf, withLineEnding } from '../text/lines.js';
import type { Draft } from '../text/types.js';
import { groupRows } from './blocks.js';
import { headingLevels } from './levels.js';
import { renderBlock } from './render/index.js';
import { mendTable } from './render/table.js';
import { sharesLine, sourceOf, type Row } from './rows.js';
import { findTyped } from './scope.js';
import type { StructureOptions } from './types.js';

/** Under this, a decision was a close call. */
const CLOSE_CALL = 0.7;

/** The whole text as one draft that changes nothing. */
function untouched(text: string): Draft[] {
  return text ? [{ from: 0, to: text.length, markdown: text, kind: 'other', uncertain: false }] : [];
}

/** Renders the rows of a text. Blocks outside the typed stretches keep every byte. */
export function draftsOf(text: string, rows: readonly Row[], options: StructureOptions): Draft[] {
  const blocks = groupRows(rows);
  if (!blocks.length) return untouched(text);
  const typed = findTyped(blocks);
  const levels = typed.includes(true) ? headingLevels(blocks, options.headingLevel) : undefined;
  const newline = lineEndingOf(text);
  let endsInBlankLine = true;
  return blocks.map((block, i): Draft => {
    const { kind, rows: own } = block;
    const { first, role } = own[0];
    const below = blocks[i + 1]?.rows[0].first;
    const [from, to] = [i === 0 ? 0 : first.from, below?.from ?? text.length];
    const source = sourceOf(text, own[0], own.at(-1));
    const ending = text.slice(first.from + source.length, to);
    const isTyped = typed[i] === true && role !== 'kept';
    const isCrowded = !endsInBlankLine;
    endsInBlankLine = Boolean(below?.gap);
    if (!isTyped) {
      const markdown =
        kind === 'table' ? text.slice(from, first.from) + mendTable(source) + ending : text.slice(from, to);
      return { from, to, markdown, kind, uncertain: false };
    }

    const body = renderBlock(block, text, levels?.get(i) ?? options.headingLevel, options);
    // A memo of one block is not worth a review for its stray blanks alone.
    const isSame = body === source || (blocks.length === 1 && body === source.trim());
    let markdown = text.slice(from, to);
    if (!isSame || sharesLine(own.at(-1), blocks[i + 1]?.rows[0]) || (below?.gap ?? 0) > 1) {
      markdown = withLineEnding(body, newline) + (below ? newline + newline : ending && newline);
      endsInBlankLine = true;
    }
    if (isCrowded && !(isSame && blocks[i - 1]?.kind === 'heading')) markdown = newline + markdown;
    return { from, to, markdown, kind, uncertain: own.some((row) => row.confidence < CLOSE_CALL) };
  });
}
