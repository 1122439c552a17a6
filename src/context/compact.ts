import type { StructureOptions } from '../structure/types.js';
import { lineEndingOf, splitLines } from '../text/lines.js';
import { inSlices, type Work } from '../text/work.js';
import { fileText } from './lines.js';
import { compactPiece, formatPieces, prosePiece, type Memo, type Piece } from './pieces.js';
import { findSections, isPartlyRead } from './sections.js';
import type { Edit, EditedDraft } from '../text/types.js';
import type { ContextOptions, Section } from './types.js';
import { writeChat } from './write-chat.js';
import { sha256, writeFile } from './write-file.js';
import { writeJson } from './write-json.js';
import type { Layout } from './writing.js';

/** Drafts that tile the text: its files and chats made compact, and the rest formatted as any memo is. */
export async function compactContext(
  text: string,
  { style, headingLevel, breaks, punctuation, signal }: ContextOptions,
): Promise<{ drafts: EditedDraft[]; hashesMissing: boolean; partial: boolean }> {
  const memo: Memo = { text, lines: splitLines(text), eol: lineEndingOf(text) };
  const sections = findSections(memo.lines);
  const partial = isPartlyRead(memo.lines, sections);
  const proseOptions = { headingLevel: headingLevel ?? 1, breaks, punctuation };
  const [first, last] = [sections[0], sections.at(-1)];
  if (style === 'strict' && first && last) {
    return {
      drafts: await inSlices(strictDrafts(memo, sections, [first, last], proseOptions), signal),
      hashesMissing: false,
      partial,
    };
  }

  const layout: Layout = { style, level: headingLevel ?? 3, breaks, eol: memo.eol };
  const pieces: Piece[] = [];
  let hashesMissing = false;
  for (const [index, section] of sections.entries()) {
    const wantsHash = style === 'full' && section.kind === 'file';
    const hash = wantsHash ? await sha256(fileText(section.code)) : undefined;
    if (wantsHash && !hash) hashesMissing = true;
    const rewrite = section.kind === 'chat' ? writeChat(section, layout) : writeFile(section, layout, hash);
    pieces.push(
      prosePiece(memo, sections[index - 1], section),
      compactPiece(memo, [section, section], rewrite),
    );
  }
  pieces.push(prosePiece(memo, last, undefined));
  const drafts = await inSlices(formatPieces(pieces, proseOptions), signal);
  return { drafts: drafts.flat(), hashesMissing, partial };
}

/**
 * The text between the sections moves below the JSON document. One draft holds both, so that no mix of
 * ticks loses or doubles any of it.
 */
function* strictDrafts(
  memo: Memo,
  sections: readonly Section[],
  [first, last]: readonly [Section, Section],
  options: StructureOptions,
): Work<EditedDraft[]> {
  let between = '';
  const moves: Edit[] = [];
  const lines: number[] = [];
  sections.slice(0, -1).forEach((section, index) => {
    const { text } = prosePiece(memo, section, sections[index + 1]);
    const words = text.trim();
    between += text;
    for (const { number } of splitLines(text)) lines.push(section.end + number);
    if (words) moves.push({ kind: 'moved', before: words, after: words, line: section.end + 1 });
  });
  const json = writeJson(sections, memo.eol);
  const compact = compactPiece(memo, [first, last], { ...json, edits: [...json.edits, ...moves] });

  // The moved text may form one block with the text below it, so they are formatted as one piece.
  const end = prosePiece(memo, last, undefined);
  const rest = { from: end.from - between.length, to: end.to, text: between + end.text };
  const [above = [], own = [], below = []] = yield* formatPieces(
    [prosePiece(memo, undefined, first), compact, rest],
    options,
  );
  const moved = below.filter((draft) => draft.from < end.from);
  const markdown = [...own, ...moved].map((draft) => draft.markdown).join('');
  const to = moved.at(-1)?.to ?? end.from;
  for (const { number } of splitLines(end.text)) lines.push(last.end + number);
  const carried = {
    text: rest.text.slice(0, to - rest.from),
    drafts: moved.map((draft) => ({ ...draft, from: draft.from - rest.from, to: draft.to - rest.from })),
    lines,
  };
  return [
    ...above,
    ...own.map((draft) => ({ ...draft, to, markdown, carried })),
    ...below.slice(moved.length),
  ];
}
