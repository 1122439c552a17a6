import type { Block } from './blocks.js';
import { runsOf, sharesLine, type Row } from './rows.js';

/** In a note with Markdown headings, a guess is a sign of plain typing only when it is this likely. */
const SURE = 0.8;
const LINK_OR_CODE = /\]\([^\s()]+[\s)]|`[^`]+`/;
const INLINE_MARKDOWN = /\]\(|`|\*\*|\\[!-~]/;

/** Markdown that nobody types by chance. */
export function isAnchorRow({ role, kind, marker }: Row): boolean {
  return (
    kind === 'code' ||
    kind === 'table' ||
    (role !== 'code' && marker?.style === '#' && marker.form === 'markdown')
  );
}

function isAnchor({ rows }: Block): boolean {
  return isAnchorRow(rows[0]);
}

function holdsLink({ rows }: Block): boolean {
  return rows.some(({ role, text }) =>
    role === 'kept' ? text.startsWith('[') : role !== 'code' && LINK_OR_CODE.test(text),
  );
}

/** What is indented under a Markdown item, or runs on from it, is the author's own Markdown. */
function ownRows({ rows }: Block): readonly Row[] {
  if (rows[0].role !== 'item' || rows[0].marker?.form !== 'markdown') return rows;
  return rows.filter(
    ({ role, marker, first }) => role === 'item' && (marker?.form === 'typed' || !first.indent),
  );
}

/** A marker that Markdown does not know, a table without pipes, a chat. */
export function isExplicitSign({ role, marker }: Row): boolean {
  if (role === 'table' || role === 'chat') return true;
  return (
    role !== 'code' &&
    marker !== undefined &&
    marker.form !== 'markdown' &&
    (marker.length > 0 || marker.type === 'heading')
  );
}

/** A heading, a list or code that a tagger or a rule saw in bare lines. */
function isGuessedSign(block: Block, threshold: number): boolean {
  const guessed = ownRows(block).filter(
    ({ role, marker, text, confidence }) =>
      confidence >= threshold &&
      (role === 'code' ||
        (!marker && role !== 'paragraph' && role !== 'kept' && !INLINE_MARKDOWN.test(text))),
  );
  // Indented code is Markdown, and so may two short lines be.
  if (block.kind === 'code') return guessed.length > 0 && block.rows[0].first.indent < 4;
  return (
    guessed.length > (threshold && block.kind === 'list' ? Number(block.rows[0].marks !== undefined) + 1 : 0)
  );
}

/** With no anchor, a text is one stretch. It is left alone only if it is Markdown with no sign of typing. */
function isTypedMemo(blocks: readonly Block[]): boolean {
  const isLoose = ({ role, marker, first, last }: Row): boolean =>
    role !== 'kept' && role !== 'quote' && (first !== last || marker?.style === '1)' || marker?.length === 0);
  return (
    !blocks.some(({ rows }) => rows.some(({ marker }) => marker?.form === 'markdown')) ||
    blocks.some(
      (block, i) =>
        block.rows.some((row) => isExplicitSign(row) || isLoose(row)) ||
        isGuessedSign(block, 0) ||
        // Text directly under a list or a quote would be swallowed by it.
        (i > 0 && !block.rows[0].first.gap && block.kind !== 'list' && block.kind !== 'quote'),
    )
  );
}

/**
 * Which blocks may be rewritten. In a plain memo, all. In a Markdown note, only what shows signs of plain
 * typing: between two anchors from the first sign to the last, and after the last anchor from the first sign on.
 */
function findTypedStretches(blocks: readonly Block[]): boolean[] {
  if (!blocks.some((block) => isAnchor(block) || holdsLink(block))) {
    return new Array<boolean>(blocks.length).fill(isTypedMemo(blocks));
  }
  const hasHeading = blocks.some(
    (block) =>
      block.kind === 'heading' &&
      block.rows[0].marker?.form === 'markdown' &&
      block.rows[0].marker.type === 'heading',
  );
  const hasFence = blocks.some(({ rows }) => rows[0].kind === 'code');
  const stretches = runsOf(blocks, (above, block) => !isAnchor(above) && !isAnchor(block));
  let isMessy = false;
  return stretches.flatMap((stretch) => {
    const isTail = stretch === stretches.at(-1);
    const signs = stretch.map((block, i) => {
      const isExplicit = ownRows(block).some(isExplicitSign);
      isMessy ||= isExplicit;
      if (isExplicit || !hasHeading) return isExplicit || isGuessedSign(block, 0);
      // Between an author's own headings and fences, a short line or a line of code was left bare on purpose.
      const mayBeMeant = !isTail && !isMessy && (block.kind === 'heading' || hasFence);
      // So was a word that is all of its section, and so are long lines.
      const isProse =
        block.kind === 'heading'
          ? !i && stretch[1]?.kind !== 'list' && stretch.length < 3
          : block.kind === 'list' && block.rows.some(({ text }) => text.length > 60);
      return !mayBeMeant && !isProse && isGuessedSign(block, SURE);
    });
    const first = signs.indexOf(true);
    const last = isTail ? stretch.length : signs.lastIndexOf(true);
    // A bare heading belongs with the typed block under it.
    const headsSign = (block: Block, i: number): boolean => block.kind === 'heading' && signs[i + 1] === true;
    return stretch.map(
      (block, i) =>
        signs[i] || headsSign(block, i) || (first >= 0 && i > first && i < last && !holdsLink(block)),
    );
  });
}

/** The pieces of one line are rewritten together or not at all. */
export function findTyped(blocks: readonly Block[]): boolean[] {
  const typed = findTypedStretches(blocks);
  const lines = runsOf([...blocks.keys()], (above, i) =>
    sharesLine(blocks[above]?.rows.at(-1), blocks[i]?.rows[0]),
  );
  return lines.flatMap((indices) => new Array<boolean>(indices.length).fill(indices.some((i) => typed[i])));
}
