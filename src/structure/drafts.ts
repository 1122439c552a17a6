import { lineEndingOf, withLineEnding } from '../text/lines.js';
import type { Draft } from '../text/types.js';
import { mapEach, type Work } from '../text/work.js';
import { groupRows, type Block } from './blocks.js';
import { headingLevels } from './levels.js';
import { escapeText } from './render/escape.js';
import { renderBlock } from './render/index.js';
import { mendTable } from './render/table.js';
import { sharesLine, sourceOf, type Row } from './rows.js';
import { findTyped } from './scope.js';
import type { StructureOptions } from './types.js';

/**
 * Plain lines that stay exactly as typed: those with a close call, so that the guess can be offered, and those
 * whose indentation may be an outline.
 */
function staysAsTyped({ kind, rows }: Block): boolean {
  if (kind !== 'paragraph' || rows.some(({ first, last, marks }) => first !== last || marks)) return false;
  // Characters that Markdown would hide need their escapes all the same.
  if (rows.some(({ text }) => escapeText(text) !== text)) return false;
  return rows.some(({ isUnsure, first }) => isUnsure === true || first.indent > rows[0].first.indent + 1);
}

/** Renders the rows of a text. Blocks outside the typed stretches keep every byte. */
export function* draftsOf(text: string, rows: readonly Row[], options: StructureOptions): Work<Draft[]> {
  const blocks = groupRows(rows);
  if (!blocks.length)
    return text ? [{ from: 0, to: text.length, markdown: text, kind: 'other', uncertain: false }] : [];
  const typed = findTyped(blocks);
  const levels = headingLevels(blocks, options.headingLevel);
  const newline = lineEndingOf(text);
  let endsInBlankLine = true;
  return yield* mapEach(blocks, (block, i): Draft => {
    const { kind, rows: own } = block;
    const { first, role } = own[0];
    const next = blocks[i + 1]?.rows[0];
    const [from, to] = [i === 0 ? 0 : first.from, next?.first.from ?? text.length];
    const source = sourceOf(text, own[0], own.at(-1));
    const ending = text.slice(first.from + source.length, to);
    const isCrowded = !endsInBlankLine;
    const isCut = sharesLine(own.at(-1), next);
    const gap = next?.first.gap ?? 0;
    endsInBlankLine = gap > 0;
    let markdown = text.slice(from, to);
    if (!typed[i] || role === 'kept') {
      if (kind === 'table') markdown = text.slice(from, first.from) + mendTable(source) + ending;
      return { from, to, markdown, kind, uncertain: false };
    }

    // Under a list or a quote, a line left as typed would be a part of it.
    const isLeft = staysAsTyped(block) && !(first.indent > 1 && blocks[i - 1]?.kind === 'list');
    const body = isLeft ? source : renderBlock(block, text, levels.get(i) ?? options.headingLevel, options);
    // A memo of one block is not worth a review for its stray blanks alone.
    const isSame = body === source || (blocks.length === 1 && body === source.trim());
    if (!isSame || isCut || (gap > 1 && !isLeft)) {
      markdown = withLineEnding(body, newline) + (next ? newline + newline : ending && newline);
      endsInBlankLine = true;
    }
    if (isCrowded && !(isSame && blocks[i - 1]?.kind === 'heading')) markdown = newline + markdown;
    return { from, to, markdown, kind, uncertain: false };
  });
}
