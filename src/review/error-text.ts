import { RETRY_MESSAGE } from '../proposal/index.js';
import type { FormatError } from '../proposal/types.js';
import type { Phrase } from './types.js';

/** An error as the writer reads it: translated where it is one of ours, and with any time to wait. */
export function errorText({ message, retryAfter }: FormatError, phrase: Phrase): string {
  return retryAfter ? `${phrase(message)} ${phrase(RETRY_MESSAGE, retryAfter)}` : phrase(message);
}
