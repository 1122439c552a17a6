import { sha256 } from './hash.js';
import type { Layout } from './layout.js';
import { fileText, splitLines } from './lines.js';
import { findSections } from './sections.js';
import { formatPieces, type Piece } from './surround.js';
import type { ContextDraft, ContextOptions, Edit, Line, Rewrite, Section } from './types.js';
import { writeChat } from './write-chat.js';
import { writeFile } from './write-file.js';
import { writeJson } from './write-json.js';

interface Memo {
  readonly text: string;
  readonly lines: readonly Line[];
  readonly eol: string;
}

/** Drafts that tile the text: its files and chats made compact, and the rest formatted as any memo is. */
export async function compactContext(
  text: string,
  options: ContextOptions,
): Promise<{ drafts: ContextDraft[]; hashesMissing: boolean }> {
  const { style, headingLevel, breaks, punctuation } = options;
  const lines = splitLines(text);
  const memo: Memo = { text, lines, eol: /\r\n?|\n/.exec(text)?.[0] ?? '\n' };
  const sections = findSections(lines);
  const structure = { headingLevel: headingLevel ?? 1, breaks, punctuation };
  const [first] = sections;
  const last = sections.at(-1);

  if (style === 'strict' && first && last) {
    const between = sections.slice(1).map((section, index) => gap(memo, sections[index], section));
    const json = writeJson(sections, memo.eol);
    const moves = sections.flatMap((section, index): Edit[] => {
      const words = between[index]?.text.trim();
      return words ? [{ kind: 'moved', before: words, after: words, line: section.end + 1 }] : [];
    });
    const rewrite = { ...json, edits: [...json.edits, ...moves] };
    const pieces = [gap(memo, undefined, first), rewritten(memo, first, last, rewrite, moves.length > 0)];
    const groups = formatPieces([...pieces, ...between, gap(memo, last, undefined)], structure);
    // One draft holds the document and the text that stood between its parts, so no mix of ticks loses any.
    const inner = groups.slice(1, -1).flat();
    const markdown = inner.map((draft) => draft.markdown).join('');
    const drafts = [
      groups[0] ?? [],
      inner.slice(0, 1).map((draft) => ({ ...draft, markdown })),
      groups.at(-1) ?? [],
    ];
    return { drafts: drafts.flat(), hashesMissing: false };
  }

  const layout: Layout = { style, level: headingLevel ?? 3, breaks, eol: memo.eol };
  const pieces: Piece[] = [];
  let hashesMissing = false;
  for (const [index, section] of sections.entries()) {
    const wantsHash = style === 'full' && section.kind === 'file';
    const hash = wantsHash ? await sha256(fileText(section.code)) : undefined;
    if (wantsHash && !hash) hashesMissing = true;
    const rewrite = section.kind === 'chat' ? writeChat(section, layout) : writeFile(section, layout, hash);
    pieces.push(gap(memo, sections[index - 1], section), rewritten(memo, section, section, rewrite, false));
  }
  pieces.push(gap(memo, last, undefined));
  return { drafts: formatPieces(pieces, structure).flat(), hashesMissing };
}

function endOf({ text, lines }: Memo, section: Section): number {
  return lines[section.end]?.from ?? text.length;
}

/** The writer's text between two sections, ending in a blank line if one follows. */
function gap(memo: Memo, above: Section | undefined, below: Section | undefined): Piece {
  const from = above ? endOf(memo, above) : 0;
  const to = below ? below.head.from : memo.text.length;
  const touches = below && to > from && memo.lines[below.head.number - 2]?.text.trim();
  return { from, to, text: memo.text.slice(from, to) + (touches ? memo.eol : '') };
}

function rewritten(memo: Memo, first: Section, last: Section, rewrite: Rewrite, followed: boolean): Piece {
  const { from } = first.head;
  const to = endOf(memo, last);
  const ending = followed || to < memo.text.length ? memo.eol + memo.eol : memo.lines.at(-1)?.ending;
  const markdown = rewrite.markdown + (ending ?? '');
  const edits = [...rewrite.edits].sort((one, other) => one.line - other.line);
  const kind = rewrite.markdown.startsWith('#') && first.kind === 'chat' ? 'quote' : 'code';
  return { from, to, text: markdown, draft: { from, to, markdown, kind, uncertain: false, edits } };
}
