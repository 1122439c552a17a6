import { draftStructure, type StructureOptions } from '../structure/index.js';
import type { Line } from '../text/lines.js';
import type { Draft, EditedDraft } from '../text/types.js';
import type { Work } from '../text/work.js';
import type { Rewrite, Section } from './types.js';

export interface Memo {
  readonly text: string;
  readonly lines: readonly Line[];
  /** Its first line ending, which added lines take. */
  readonly eol: string;
}

/** A range of the memo and the text that stands for it. */
export interface Piece {
  readonly from: number;
  readonly to: number;
  readonly text: string;
  /** Set where the text is final. Otherwise it is the writer's own, with perhaps one line ending added. */
  readonly draft?: EditedDraft;
}

function endOf({ text, lines }: Memo, section: Section): number {
  return lines[section.end]?.from ?? text.length;
}

/** The writer's text between two sections, or an end of the memo. A blank line parts it from `below`. */
export function prosePiece(memo: Memo, above: Section | undefined, below: Section | undefined): Piece {
  const from = above ? endOf(memo, above) : 0;
  const to = below ? below.head.from : memo.text.length;
  const touches = below && to > from && memo.lines[below.head.number - 2]?.text.trim();
  return { from, to, text: memo.text.slice(from, to) + (touches ? memo.eol : '') };
}

/** The sections from `first` to `last`, rewritten. It ends as the memo does unless something follows it. */
export function compactPiece(
  memo: Memo,
  [first, last]: readonly [Section, Section],
  rewrite: Rewrite,
): Piece {
  const { from } = first.head;
  const to = endOf(memo, last);
  const isFollowed = to < memo.text.length || rewrite.edits.some((edit) => edit.kind === 'moved');
  const markdown = rewrite.markdown + (isFollowed ? memo.eol + memo.eol : (memo.lines.at(-1)?.ending ?? ''));
  const edits = [...rewrite.edits].sort((one, other) => one.line - other.line);
  return {
    from,
    to,
    text: markdown,
    draft: { from, to, markdown, kind: rewrite.kind, uncertain: false, edits },
  };
}

/**
 * Drafts for each piece. The writer's text is formatted with the compact files and chats already in place,
 * because that is what a second run sees: a line that is no title alone may be one above a heading.
 */
export function* formatPieces(pieces: readonly Piece[], options: StructureOptions): Work<EditedDraft[][]> {
  const hasProse = pieces.some((piece) => !piece.draft && piece.text.trim());
  const whole = pieces.map((piece) => piece.text).join('');
  const drafts = hasProse ? yield* draftStructure(whole, options) : [];
  let next = 0;
  let end = 0;
  return pieces.map((piece) => {
    const start = end;
    end += piece.text.length;
    const inside: Draft[] = [];
    for (let draft; (draft = drafts[next]) && draft.to <= end; next++) {
      if (draft.from >= start) inside.push(draft);
    }
    if (piece.draft) return [piece.draft];

    // What shares a block with a file or chat, as under an unclosed HTML comment, stays as typed.
    const first = inside[0]?.from ?? end;
    const last = inside.at(-1)?.to ?? end;
    const place = (offset: number): number => Math.min(piece.from + offset - start, piece.to);
    return [asTyped(whole, start, first), ...inside, asTyped(whole, last, end)]
      .filter((draft) => draft.to > draft.from)
      .map((draft) => ({ ...draft, from: place(draft.from), to: place(draft.to) }));
  });
}

function asTyped(text: string, from: number, to: number): Draft {
  return { from, to, markdown: text.slice(from, to), kind: 'other', uncertain: false };
}
