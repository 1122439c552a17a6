import { bisect } from './collections.js';
import { pairWords } from './diff.js';

/** A stretch of the old text (A) and the stretch of the new text (B) that replaces it. */
export interface Edit {
  readonly fromA: number;
  readonly toA: number;
  readonly fromB: number;
  readonly toB: number;
}

/** Han has no spaces, so each character is a word. So is each astral one, which keeps surrogate pairs whole. */
const WORD = /[\p{sc=Han}\u{10000}-\u{10FFFF}]|(?:(?!\p{sc=Han})[\p{L}\p{N}\p{M}])+/gu;

/** The edits that turn `a` into `b`. Formatting keeps the words, so these are what lies between those that both have. */
export function diff(a: string, b: string): Edit[] {
  const [inA = [], inB = []] = [a, b].map((text) => [...text.matchAll(WORD)]);
  const texts = (words: readonly RegExpExecArray[]): string[] => words.map(([word]) => word);
  // A word is paired whatever its case, but another case is an edit.
  const shared = pairWords(texts(inA), texts(inB)).filter(([i, j]) => inA[i]?.[0] === inB[j]?.[0]);
  let [fromA, fromB] = [0, 0];
  return [...shared, [inA.length, inB.length] as const].flatMap(([i, j]) => {
    const [toA, toB] = [inA[i]?.index ?? a.length, inB[j]?.index ?? b.length];
    const length = inA[i]?.[0].length ?? 0;
    const edit = trim(a, b, { fromA, toA, fromB, toB });
    [fromA, fromB] = [toA + length, toB + length];
    return edit.fromA < edit.toA || edit.fromB < edit.toB ? [edit] : [];
  });
}

/** Where a place in the old text is in the new. One at a stretch that was replaced goes to that `side` of it. */
export function mapPlace(edits: readonly Edit[], at: number, side: 1 | -1 = 1): number {
  const edit = edits[bisect(edits, ({ fromA }) => fromA <= at) - 1];
  if (!edit) return at;
  return side < 0 && at <= edit.toA ? edit.fromB : edit.toB + Math.max(0, at - edit.toA);
}

/** Drops what both sides begin and end with, short of splitting a surrogate pair. */
function trim(a: string, b: string, { fromA, toA, fromB, toB }: Edit): Edit {
  while (fromA < toA && fromB < toB && a.codePointAt(fromA) === b.codePointAt(fromB)) {
    fromA++;
    fromB++;
  }
  const end = toA;
  while (fromA < toA && fromB < toB && a[toA - 1] === b[toB - 1]) {
    toA--;
    toB--;
  }
  const splitsPair = toA < end && /[\uDC00-\uDFFF]/.test(a.charAt(toA));
  return splitsPair ? { fromA, toA: toA + 1, fromB, toB: toB + 1 } : { fromA, toA, fromB, toB };
}
