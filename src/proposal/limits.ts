/** The longest memo, in characters. */
export const MAX_MEMO = 1_000_000;
/** The most lines that are not blank. */
const MAX_LINES = 50_000;

export function isTooLarge(memo: string): boolean {
  return memo.length > MAX_MEMO || (memo.match(/\S[^\r\n]*/g)?.length ?? 0) > MAX_LINES;
}

/** How long a formatter may take unless the host says otherwise, in milliseconds. */
export const DEFAULT_TIMEOUT = 30_000;

/** A timer set for longer than this fires at once. */
export const LONGEST_TIMER = 2 ** 31 - 1;

/** The longest answer to a memo, in characters. */
export function maxAnswer(memo: string): number {
  return 4 * memo.length + 10_000;
}
