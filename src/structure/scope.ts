// Which blocks may be rewritten. Markdown that is already right stays byte for byte.
import { CODE_INDENT } from '../text/fences.js';
import type { Block } from './blocks.js';
import { isAnchorRow, runsOf, sharesLine, type Row } from './rows.js';

/** In a note with Markdown of its own, a guess is a sign of plain typing only when it is this likely. */
const SURE = 0.9;
const INLINE_MARKDOWN = /\]\(|`|\*\*|\\[!-~]/;

/** A title in bold is as much the writer's own Markdown. */
function isAnchor({ rows }: Block): boolean {
  return isAnchorRow(rows[0]) || (rows.length === 1 && /^\*\*[^*]+\*\*$/.test(rows[0].first.text));
}

/** A marker that Markdown does not know, a table without pipes, a chat, or whatever is certain. */
function isExplicitSign({ role, marker, isCertain }: Row): boolean {
  if (isCertain || role === 'table' || role === 'chat') return true;
  if (role === 'code' || !marker || marker.form === 'markdown') return false;
  return marker.length > 0 || marker.type === 'heading';
}

/** A list that is set in so far that Markdown would show it as more of the line above. After a blank line it is code. */
function isSunkenList({ kind, rows: [{ marker, first }] }: Block): boolean {
  return kind === 'list' && marker !== undefined && first.indent >= CODE_INDENT && first.id > 1 && !first.gap;
}

/** A heading, a list or code that the labeller saw in bare lines. */
function isGuessedSign({ rows }: Block, threshold: number): boolean {
  // Indented code is Markdown.
  const isCodeBare = (rows.find(({ role }) => role === 'code')?.first.indent ?? 0) < CODE_INDENT;
  return rows.some(
    ({ role, marker, text, confidence }) =>
      confidence >= threshold &&
      ((role === 'code' && isCodeBare) || (!marker && (role === 'heading' || role === 'item'))) &&
      !INLINE_MARKDOWN.test(text),
  );
}

/** A divider straight under a sentence, which Markdown would make a heading of. */
function isFalseUnderline(above: Block | undefined, { rows: [{ role, first }] }: Block): boolean {
  return (
    role === 'divider' &&
    !first.gap &&
    above?.kind === 'paragraph' &&
    /[.。]$/.test(above.rows.at(-1)?.text ?? '')
  );
}

/** With no anchor, a text is one stretch. It is left alone only if it is Markdown with no sign of typing. */
function isTypedMemo(blocks: readonly Block[]): boolean {
  const has = (test: (row: Row) => boolean): boolean => blocks.some(({ rows }) => rows.some(test));
  if (has(isExplicitSign) || blocks.some((block) => isSunkenList(block) || isGuessedSign(block, 0)))
    return true;
  if (has(({ role, text }) => (role === 'kept' ? text.startsWith('[') : /\]\(\S|`.+`/.test(text))))
    return false;
  const isLoose = ({ role, marker, first, last }: Row): boolean =>
    role !== 'kept' && role !== 'quote' && (first !== last || marker?.style === '1)' || marker?.length === 0);
  // Text directly under a list or a quote would be swallowed by it.
  const isCrowded = ({ kind, rows }: Block, i: number): boolean =>
    i > 0 && !rows[0].first.gap && kind !== 'list' && kind !== 'quote';
  return !has(({ marker }) => marker?.form === 'markdown') || has(isLoose) || blocks.some(isCrowded);
}

/** Between two anchors, all from the first sign of typing to the last. After the last anchor, all from the first on. */
function findTypedStretches(blocks: readonly Block[]): boolean[] {
  const stretches = runsOf(blocks, (above, block) => !isAnchor(above) && !isAnchor(block));
  const hasHashes = blocks.some(({ rows }) => rows[0].marker?.style === '#');
  const isTidy = hasHashes && !blocks.some(({ rows }) => rows.some(isExplicitSign));
  return stretches.flatMap((stretch) => {
    const isTail = stretch === stretches.at(-1);
    // Between an author's own headings, a lone short line or line of code was left bare on purpose.
    const mayGuess = ({ kind, rows }: Block): boolean =>
      isTail || !isTidy || (kind === 'list' && !rows[0].marker && !rows[0].marks);
    const signs = stretch.map(
      (block, i) =>
        block.rows.some(isExplicitSign) ||
        (!isTidy && isSunkenList(block)) ||
        isFalseUnderline(stretch[i - 1], block) ||
        (mayGuess(block) && isGuessedSign(block, SURE)),
    );
    const first = signs.indexOf(true);
    const last = isTail ? stretch.length : signs.lastIndexOf(true);
    return stretch.map(({ kind, rows: [{ text }] }, i) => {
      // A bare heading belongs with the typed block under it.
      const headsSign = kind === 'heading' && signs[i + 1] === true;
      return signs[i] || headsSign || (first >= 0 && i > first && i < last && !INLINE_MARKDOWN.test(text));
    });
  });
}

export function findTyped(blocks: readonly Block[]): boolean[] {
  if (!blocks.some(isAnchor)) return new Array<boolean>(blocks.length).fill(isTypedMemo(blocks));
  const typed = findTypedStretches(blocks);
  // The pieces of one line are rewritten together or not at all.
  const lines = runsOf([...blocks.keys()], (above, i) =>
    sharesLine(blocks[above]?.rows.at(-1), blocks[i]?.rows[0]),
  );
  return lines.flatMap((indices) => new Array<boolean>(indices.length).fill(indices.some((i) => typed[i])));
}
