import type { ContextDraft, Line, Rewrite, Section } from './types.js';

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
  readonly draft?: ContextDraft;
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
