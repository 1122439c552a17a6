import { formatStructure, type Draft, type StructureOptions } from '../structure/index.js';
import type { Piece } from './pieces.js';
import type { ContextDraft } from './types.js';

/**
 * Drafts for each piece. The writer's text is formatted with the compact files and chats already in place,
 * because that is what a second run sees: a line that is no title alone may be one above a heading.
 */
export function formatPieces(pieces: readonly Piece[], options: StructureOptions): ContextDraft[][] {
  const hasProse = pieces.some((piece) => !piece.draft && piece.text.trim());
  const whole = pieces.map((piece) => piece.text).join('');
  const drafts = hasProse ? formatStructure(whole, options) : [];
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
