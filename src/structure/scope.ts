import type { Block } from './blocks.js';
import { runsOf, type Row } from './rows.js';

/** In a note with Markdown headings, a guess counts as a sign of plain typing only when it is this likely. */
const SURE = 0.85;
const LINK_OR_CODE = /\]\([^\s()]+[\s)]|`[^`]+`/;
const INLINE_MARKDOWN = /\]\(|`|\*\*|\\[!-~]/;

/** Markdown that nobody types by chance. */
function isAnchor({ rows: [row] }: Block): boolean {
  if (row.role === 'kept') return row.kind === 'code' || row.kind === 'table';
  return row.role === 'heading' && row.marker?.style === '#' && row.marker.form === 'markdown';
}

/** Whether the row is something that Markdown would not show as the writer meant it. */
function showsTyping(row: Row, block: Block, threshold: number, isTidyNote: boolean): boolean {
  const { role, marker, first, last, confidence } = row;
  const opening = block.rows[0];
  const isInMarkdownList = row !== opening && opening.marker?.form === 'markdown';
  if (
    role === 'kept' ||
    role === 'quote' ||
    (isTidyNote && isInMarkdownList && (first.indent > 0 || !marker))
  ) {
    return role === 'item' && marker?.form === 'typed';
  }
  if (role === 'code') return confidence >= threshold && opening.first.indent < 4;
  if (marker && marker.form !== 'markdown') return !(isTidyNote && marker.type === 'letter');
  if (!isTidyNote && ((first !== last && role !== 'heading') || marker?.style === '1)')) return true;
  if (marker || role === 'paragraph') return !isTidyNote && role === 'heading';
  return (
    confidence >= threshold &&
    !(isTidyNote && role === 'item' && (row.parts || INLINE_MARKDOWN.test(row.text)))
  );
}

/**
 * Which blocks may be rewritten. In a plain memo, all. Once a text holds Markdown, only what shows signs of
 * plain typing: between two anchors, from the first sign to the last, and in the tail, from the first sign on.
 */
export function findTyped(blocks: readonly Block[]): boolean[] {
  const hasHeading = blocks.some((block) => block.kind === 'heading' && isAnchor(block));
  const isTidyNote = blocks.some((block) => isAnchor(block) || block.rows.some((row) => isLinked(row)));
  const threshold = hasHeading ? SURE : 0;
  const isSign = (block: Block): boolean =>
    block.rows.some((row) => showsTyping(row, block, threshold, isTidyNote));

  if (!isTidyNote) {
    const holdsMarkdown = blocks.some(({ rows }) => rows.some(({ marker }) => marker?.form === 'markdown'));
    // Text directly under a list or a quote would be swallowed by it.
    const isCrowded = (block: Block, i: number): boolean =>
      !block.rows[0].first.gap &&
      blocks[i - 1] !== undefined &&
      block.kind !== 'list' &&
      block.kind !== 'quote';
    const isTyped = !holdsMarkdown || blocks.some(isSign) || blocks.some(isCrowded);
    return blocks.map(() => isTyped);
  }
  const stretches = runsOf(blocks, (above, block) => !isAnchor(above) && !isAnchor(block));
  return stretches.flatMap((stretch) => {
    const signs = stretch.map(isSign);
    const first = signs.indexOf(true);
    const last = stretch === stretches.at(-1) ? stretch.length : signs.lastIndexOf(true);
    return stretch.map(
      ({ rows }, i) =>
        signs[i] || (first >= 0 && i > first && i < last && !rows.some((row) => isLinked(row))),
    );
  });
}

function isLinked({ role, text }: Row): boolean {
  return role !== 'code' && role !== 'kept' && LINK_OR_CODE.test(text);
}
