import type { FormatError } from './types.js';

/** The longest memo, in characters. */
export const MAX_MEMO = 1_000_000;

/** The longest answer to a memo, in characters. */
export function maxAnswer(memo: string): number {
  return 4 * memo.length + 10_000;
}

/** The message for each of our error codes. They are fixed, so that the editor can translate them. */
export const ERROR_MESSAGES = {
  timeout: 'The formatter took too long.',
  'too-large': 'The memo, or the answer to it, is too large.',
  unrelated: 'The formatter’s answer does not match the memo.',
  formatter: 'The formatter failed.',
  'empty-answer': 'The formatter’s answer was empty.',
  'cut-off': 'The formatter’s answer was cut off. The rest stays as typed.',
  offline: 'The server could not be reached.',
  unauthorized: 'The server refused access.',
  'rate-limited': 'The server is busy.',
  server: 'The server failed.',
  'bad-reply': 'The reply was not a formatted memo.',
  'not-loaded': 'Beautify could not be loaded. Check your connection.',
  'no-change': 'The server made no change.',
} as const;

/** Follows the `rate-limited` message, with `retryAfter` for the `$`. */
export const RETRY_MESSAGE = 'Try again in $ s.';

export function formatError(code: keyof typeof ERROR_MESSAGES): FormatError {
  return { code, message: ERROR_MESSAGES[code] };
}

/** Reads an `error` that came from outside, whatever its shape. */
export function readError(error: unknown): FormatError {
  const { code, message, retryAfter } = fieldsOf(error);
  const text = typeof error === 'string' ? error : message;
  return {
    code: isText(code) ? code : 'formatter',
    message: isText(text) ? text : ERROR_MESSAGES.formatter,
    ...(typeof retryAfter === 'number' && { retryAfter }),
  };
}

export function fieldsOf(value: unknown): Partial<Record<string, unknown>> {
  return typeof value === 'object' && value !== null ? value : {};
}

function isText(value: unknown): value is string {
  return typeof value === 'string' && value.trim() !== '';
}
