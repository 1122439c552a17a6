import { groupRows, sourceOf, type Block } from './blocks.js';
import { headingLevels } from './levels.js';
import { renderBlock } from './render/index.js';
import { mendTable } from './render/table.js';
import type { Row } from './rows.js';
import { findTyped } from './scope.js';
import type { Draft, StructureOptions } from './types.js';

/** Under this, a decision was a close call. */
const CLOSE_CALL = 0.7;
const ENDS_IN_BLANK_LINE = /(?:\n|\r(?!\n))[^\S\r\n]*(?:\r\n?|\n)$/;

export function lineEndingOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

/** Whether Markdown would take the block for more of the one above it, with no blank line between them. */
function runsOn(above: Block | undefined, { kind, rows: [{ marker }] }: Block): boolean {
  if (above?.kind === 'heading' || above?.kind === 'code' || kind === 'heading' || kind === 'quote')
    return false;
  return kind !== 'list' || (marker?.value ?? 0) > 1;
}

/** Renders the rows of a text. Blocks outside the typed stretches keep every byte. */
export function draftsOf(text: string, rows: readonly Row[], options: StructureOptions): Draft[] {
  const blocks = groupRows(rows);
  if (!blocks.length)
    return text ? [{ from: 0, to: text.length, markdown: text, kind: 'other', uncertain: false }] : [];
  const typed = findTyped(blocks);
  const levels = headingLevels(blocks, options.headingLevel);
  const newline = lineEndingOf(text);
  const drafts: Draft[] = [];
  for (const [i, block] of blocks.entries()) {
    const [opening] = block.rows;
    const below = blocks[i + 1]?.rows[0].first;
    const from = opening.first === rows[0]?.first ? 0 : opening.first.from;
    const to = below?.from ?? text.length;
    const isTyped = typed[i] === true && opening.role !== 'kept';
    const own = sourceOf(text, opening, block.rows.at(-1));
    let body = opening.kind === 'table' ? mendTable(own) : own;
    if (isTyped) body = renderBlock(block, text, levels.get(i) ?? options.headingLevel, options);
    if (isTyped && body !== own) body = body.replace(/\r?\n/g, newline);

    const rest = text.slice(opening.first.from + own.length, to);
    const isSame = body === own || (blocks.length === 1 && body === own.trim());
    let markdown = text.slice(from, to);
    if (isTyped ? !isSame || (below?.gap ?? 0) > 1 : !isSame) {
      markdown = body + (!isTyped ? rest : below ? newline + newline : rest && newline);
    }
    const above = drafts.at(-1)?.markdown;
    const isCrowded = isTyped && above !== undefined && !ENDS_IN_BLANK_LINE.test(above.slice(-40));
    if (isCrowded && !opening.first.gap && (!isSame || runsOn(blocks[i - 1], block)))
      markdown = newline + markdown;
    const uncertain = isTyped && block.rows.some((row) => row.confidence < CLOSE_CALL);
    // A list typed on one line shares that line with its intro, so the two make one draft.
    const intro = drafts.at(-1)?.from === from ? drafts.pop()?.markdown : undefined;
    drafts.push({ from, to, markdown: (intro ?? '') + markdown, kind: block.kind, uncertain });
  }
  return drafts;
}
