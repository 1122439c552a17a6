import type { FormatError } from '../../proposal/types.js';
import { Failure } from './failures.js';

/** So that the instruction, a question and its answer fit a context of 4,096. */
const PART_TOKENS = 1000;

/** Model calls at once, for one memo. */
const CONCURRENCY = 4;

/** What is a token at least: a word, a few digits, the space before them, a sign or a line's end. */
const PIECE = /[\p{L}\p{M}]+|\d{1,3}| (?=\d)|(\S)\1*|\n+|$/gu;

/** Prose takes a token for four bytes. Short lines and numbers take far more. */
function tokensIn(text: string): number {
  return Math.max(new TextEncoder().encode(text).length / 4, text.match(PIECE)?.length ?? 0);
}

/** Groups the items, in order, into parts that suit one call. An item that is too large is a part by itself. */
export function intoParts<T>(items: readonly T[], textOf: (item: T) => string): T[][] {
  const parts: T[][] = [];
  let room = 0;
  for (const item of items) {
    const tokens = tokensIn(textOf(item));
    if (tokens > room || parts.length === 0) {
      parts.push([]);
      room = PART_TOKENS;
    }
    parts.at(-1)?.push(item);
    room -= tokens;
  }
  return parts;
}

/**
 * Runs a job for each part, a few at a time, and gives the first error beside the answers that there are. It
 * rejects where there are none. After a failure that the rest would share, it starts no more.
 */
export async function eachPart<T, R>(
  parts: readonly T[],
  job: (part: T, index: number) => Promise<R>,
): Promise<{ answers: (R | undefined)[]; error?: FormatError }> {
  const [answers, failures]: [R[], Failure[]] = [[], []];
  const queue = parts.entries();
  async function work(): Promise<void> {
    for (const [index, part] of queue) {
      try {
        if (!failures.some(({ isHopeless }) => isHopeless)) answers[index] = await job(part, index);
      } catch (thrown) {
        if (!(thrown instanceof Failure)) throw thrown;
        failures[index] = thrown;
      }
    }
  }
  await Promise.all(Array.from({ length: CONCURRENCY }, work));
  const first = failures.find(Boolean);
  if (first && !answers.length) throw first;
  return { answers, error: first?.error };
}
