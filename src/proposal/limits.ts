/** The longest memo, in characters. */
export const MAX_MEMO = 1_000_000;

/** How deep quotes and lists may nest. */
export const MAX_DEPTH = 32;

/** The longest answer to a memo, in characters. */
export function maxAnswer(memo: string): number {
  return 4 * memo.length + 10_000;
}
