import { RETRY_MESSAGE } from '../proposal/index.js';
import type { FormatError } from '../proposal/types.js';
import type { Phrase } from './types.js';

/** An error as the writer reads it: translated where it is one of ours, and with any time to wait. */
export function errorText({ message, retryAfter }: FormatError, phrase: Phrase): string {
  if (!retryAfter) return phrase(message);
  // The message may already end with the wait, in English.
  const reason = message.replace(RETRY_MESSAGE.replace('$', String(retryAfter)), '').trim();
  return `${phrase(reason)} ${phrase(RETRY_MESSAGE, retryAfter)}`;
}
