import { shorten } from '../text/shorten.js';
import type { FormatError } from './types.js';

/** The message for each of our error codes. They are fixed, so that the editor can translate them. */
export const ERROR_MESSAGES = {
  timeout: 'The formatter took too long.',
  'too-large': 'The memo, or the answer to it, is too large.',
  unrelated: 'The formatter’s answer does not match the memo.',
  formatter: 'The formatter failed.',
  'empty-answer': 'The formatter’s answer was empty.',
  'cut-off': 'The formatter’s answer was cut off. The rest stays as typed.',
  offline: 'The server could not be reached.',
  blocked: 'The server is up, but this page may not read its reply. Check the URL and the server’s --origin.',
  'not-found': 'Nothing formats memos at this URL. Check its path.',
  redirected: 'The server redirects this URL. Use the one that it leads to.',
  'bad-url': 'The URL holds a user name or a password. Send those in a header.',
  unauthorized: 'The server refused access.',
  'rate-limited': 'The server is busy.',
  server: 'The server failed.',
  'bad-reply': 'The reply was not a formatted memo.',
  'not-loaded': 'Beautify could not be loaded. Check your connection.',
  'no-change': 'The server made no change.',
} as const;

/** Follows the `rate-limited` message, with `retryAfter` for the `$`. */
export const RETRY_MESSAGE = 'Try again in $ s.';

/** The most characters of an error from outside. More would push the review's buttons out of view. */
const LONGEST_MESSAGE = 240;

export function formatError(code: keyof typeof ERROR_MESSAGES): FormatError {
  return { code, message: ERROR_MESSAGES[code] };
}

/** A part of the code that is fetched on demand could not be. Its `cause` says why. */
export class NotLoaded extends Error {
  static readonly raise = (cause: unknown): never => {
    throw new NotLoaded(ERROR_MESSAGES['not-loaded'], { cause });
  };
}

/** Reads an `error` that came from outside, whatever its shape. */
export function readError(error: unknown): FormatError {
  const { code, message, retryAfter } = fieldsOf(error);
  const text = typeof error === 'string' ? error : message;
  return {
    code: isText(code) ? code : 'formatter',
    message: isText(text)
      ? shorten(text.trim().replace(/\s+/g, ' '), LONGEST_MESSAGE)
      : ERROR_MESSAGES.formatter,
    ...(typeof retryAfter === 'number' && { retryAfter }),
  };
}

/** The seconds that a `Retry-After` header asks for, which holds seconds or a date. */
export function secondsToWait(header: string | null | undefined): number | undefined {
  const seconds = Math.ceil(Number(header) || (Date.parse(header ?? '') - Date.now()) / 1000);
  return seconds > 0 && Number.isFinite(seconds) ? seconds : undefined;
}

/** Node's `fetch` gives up on a reply after five minutes, whatever the time limit. */
export function isFetchTimeout(thrown: unknown): boolean {
  return /^UND_ERR_(?:HEADERS|BODY)_TIMEOUT$/.test(String(fieldsOf(fieldsOf(thrown).cause).code));
}

/** Undefined where the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function fieldsOf(value: unknown): Partial<Record<string, unknown>> {
  return typeof value === 'object' && value !== null ? value : {};
}

function isText(value: unknown): value is string {
  return typeof value === 'string' && value.trim() !== '';
}
