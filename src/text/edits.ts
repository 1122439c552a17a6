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
  const edits: Edit[] = [];
  let fromA = 0;
  let fromB = 0;
  const closeGap = (toA: number, toB: number): void => {
    const edit = trim(a, b, { fromA, toA, fromB, toB });
    if (edit.fromA < edit.toA || edit.fromB < edit.toB) edits.push(edit);
  };
  const [inA = [], inB = []] = [a, b].map((text) => [...text.matchAll(WORD)]);
  const texts = (words: readonly RegExpExecArray[]): string[] => words.map(([word]) => word);
  for (const [i, j] of pairWords(texts(inA), texts(inB))) {
    const [wordA, wordB] = [inA[i], inB[j]];
    // A word is paired whatever its case, but another case is an edit.
    if (!wordA || wordA[0] !== wordB?.[0]) continue;
    closeGap(wordA.index, wordB.index);
    fromA = wordA.index + wordA[0].length;
    fromB = wordB.index + wordB[0].length;
  }
  closeGap(a.length, b.length);
  return edits;
}

/** Where a place in the old text is in the new. One at a stretch that was replaced goes to that `side` of it. */
export function mapPlace(edits: readonly Edit[], at: number, side: 1 | -1 = 1): number {
  let [low, high] = [0, edits.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((edits[middle]?.fromA ?? at) <= at) low = middle + 1;
    else high = middle;
  }
  const edit = edits[low - 1];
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
