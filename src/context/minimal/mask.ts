import { matchAt } from '../../text/words.js';

/*
 * A mask has the lines of its source. A line that is blank in the mask can go, and any other stays.
 */

/** Keeps every line that the token touches, the blank ones too. */
export function keep(token: string): string {
  return token.replace(/[^\n]*/g, 'x');
}

/** Gives up the token's part of each line. */
export function spare(token: string): string {
  return token.replace(/[^\n]+/g, '');
}

/** What a sticky pattern matches at an offset, or nothing. */
export function tokenAt(pattern: RegExp, text: string, offset: number): string {
  return matchAt(pattern, text, offset)?.[0] ?? '';
}
