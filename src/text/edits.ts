/** A stretch of the old text (A) and the stretch of the new text (B) that replaces it. */
export interface Edit {
  readonly fromA: number;
  readonly toA: number;
  readonly fromB: number;
  readonly toB: number;
}

interface Word {
  readonly text: string;
  readonly from: number;
}

/** Han has no spaces, so each character is a word. So is each astral one, which keeps surrogate pairs whole. */
const WORD = /[\p{sc=Han}\u{10000}-\u{10FFFF}]|(?:(?!\p{sc=Han})[\p{L}\p{N}\p{M}])+/gu;
/** How many words in a row must agree before the texts count as back in step. */
const AGREEMENT = 2;
const BUDGET_PER_WORD = 50;
const BUDGET_FLOOR = 100_000;

/**
 * The edits that turn `a` into `b`. Formatting keeps the words and changes what lies between them, so this
 * walks the words in step, in linear time. Once the budget for finding the step again is spent, the rest is
 * one edit: less tidy, but still right.
 */
export function diff(a: string, b: string): Edit[] {
  const edits: Edit[] = [];
  let fromA = 0;
  let fromB = 0;
  const closeGap = (toA: number, toB: number): void => {
    const edit = trim(a, b, { fromA, toA, fromB, toB });
    if (edit.fromA < edit.toA || edit.fromB < edit.toB) edits.push(edit);
  };
  for (const [wordA, wordB] of matchWords(words(a), words(b))) {
    closeGap(wordA.from, wordB.from);
    fromA = wordA.from + wordA.text.length;
    fromB = wordB.from + wordB.text.length;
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

function words(text: string): Word[] {
  return Array.from(text.matchAll(WORD), (match) => ({ text: match[0], from: match.index }));
}

function* matchWords(a: readonly Word[], b: readonly Word[]): Generator<[Word, Word]> {
  let budget = BUDGET_FLOOR + BUDGET_PER_WORD * (a.length + b.length);

  /** The nearest pair of places from which the words agree. */
  function findStep(i: number, j: number): [number, number] | undefined {
    for (let skipped = 1; skipped < a.length - i + b.length - j; skipped++) {
      const most = Math.min(skipped, a.length - i - 1);
      for (let skipA = Math.max(0, skipped - (b.length - j - 1)); skipA <= most; skipA++) {
        if (--budget < 0) return undefined;
        // After a short skip one matching word is enough, as in a list of single words that gains numbers.
        if (agree(i + skipA, j + skipped - skipA, skipped > 2 ? AGREEMENT : 1))
          return [i + skipA, j + skipped - skipA];
      }
    }
    return undefined;
  }

  function agree(i: number, j: number, count: number): boolean {
    for (let step = 0; step < count; step++) if (a[i + step]?.text !== b[j + step]?.text) return false;
    return true;
  }

  for (let i = 0, j = 0; ;) {
    const wordA = a[i];
    const wordB = b[j];
    if (!wordA || !wordB) return;
    const next: [number, number] | undefined = wordA.text === wordB.text ? [i + 1, j + 1] : findStep(i, j);
    if (wordA.text === wordB.text) yield [wordA, wordB];
    if (!next) return;
    [i, j] = next;
  }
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
