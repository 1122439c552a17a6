import {
  fieldsOf,
  formatError,
  isFetchTimeout,
  parseJson,
  readError,
  RETRY_MESSAGE,
  secondsToWait,
} from './errors.js';
import { DEFAULT_TIMEOUT, maxAnswer } from './limits.js';
import { readWithin } from './read.js';
import type { Answer, FormatContext, FormatError, Formatter } from './types.js';

export interface RemoteOptions {
  /** Where to POST the memo. */
  url: string;
  /** Extra headers. A function is called for each request, so it can renew a token. With any, no redirect is followed. */
  headers?: HeadersInit | (() => HeadersInit | Promise<HeadersInit>);
  /** As for `fetch`. Defaults to `same-origin`. */
  credentials?: RequestCredentials;
}

/** A formatter that asks a server. When that fails, it answers with the text unchanged and an `error`. */
export function remoteFormatter(options: RemoteOptions): Formatter {
  if (!options.url) throw new TypeError('remoteFormatter needs a url.');
  return (text, context) => request(options, text, context);
}

/** `fetch` refuses a URL with `user:password@`, as it does one whose server is down. */
export function holdsCredentials(url: string): boolean {
  return /^\s*(?:https?:)?\/\/[^/?#]*@/i.test(url);
}

/** One call in the wire format. It rejects on abort, and where the host's `headers` are at fault. */
async function request(options: RemoteOptions, content: string, context: FormatContext): Promise<Answer> {
  const { url, credentials } = options;
  const { signal, task, headingLevel, breaks, punctuation, force, timeout = DEFAULT_TIMEOUT } = context;
  const failed = (error: FormatError): Answer => ({ markdown: content, error });
  if (holdsCredentials(url)) return failed(formatError('bad-url'));
  const headers = new Headers(
    typeof options.headers === 'function' ? await options.headers() : options.headers,
  );
  // Any header may be a key, and `fetch` would take all but `Authorization` to another origin.
  const redirect = [...headers].length > 0 ? 'manual' : 'follow';
  headers.set('content-type', 'application/json');
  const body = JSON.stringify({ content, task, headingLevel, breaks, punctuation, force, timeout });
  try {
    const response = await fetch(url, { method: 'POST', headers, body, credentials, redirect, signal });
    const reply = await readBody(response, maxAnswer(content));
    if (!response.ok) return failed(refusal(response, parseJson(reply ?? '')));
    if (reply === undefined) return failed(formatError('too-large'));
    const { formatted, proposed, source, error } = fieldsOf(parseJson(reply));
    if (typeof formatted !== 'string' || (source !== 'llm' && source !== 'passthrough'))
      return failed(formatError('bad-reply'));
    const markdown = typeof proposed === 'string' ? proposed : formatted;
    if (error) return { markdown, error: readError(error) };
    // Some servers report a failure as a bare passthrough, so it never means that the memo is tidy.
    return source === 'passthrough' && markdown === content ? failed(formatError('no-change')) : markdown;
  } catch (thrown) {
    const code = isFetchTimeout(thrown) ? 'timeout' : await whyUnread(url, signal);
    signal.throwIfAborted();
    return failed(formatError(code));
  }
}

/**
 * A browser reports a server that does not allow the page's origin just as it does one that is down. A request
 * that asks to read nothing tells them apart.
 */
async function whyUnread(url: string, signal: AbortSignal): Promise<'blocked' | 'offline'> {
  try {
    const { type } = await fetch(url, { method: 'HEAD', mode: 'no-cors', credentials: 'omit', signal });
    return type === 'opaque' ? 'blocked' : 'offline';
  } catch {
    return 'offline';
  }
}

/** The body, or undefined as soon as it is too long to hold only `formatted` and `proposed` within the limit. */
async function readBody(response: Response, limit: number): Promise<string | undefined> {
  const reader = response.body?.getReader();
  // Some servers write each Chinese character as a six-character escape.
  const sizeOf = (text: string): number => text.replace(/\\u[\da-f]{4}/gi, ' ').length;
  const body = reader ? await readWithin(() => reader.read(), 2 * limit, sizeOf) : '';
  if (body === undefined) await reader?.cancel();
  return body;
}

function refusal({ type, status, headers }: Response, reply: unknown): FormatError {
  if (type === 'opaqueredirect' || (status >= 300 && status < 400)) return formatError('redirected');
  // A server of ours names the cause.
  const { code, message } = fieldsOf(fieldsOf(reply).error);
  const named = typeof code === 'string' && typeof message === 'string' ? { code, message } : undefined;
  if (status === 403 && named?.code.startsWith('forbidden-')) return { ...named, code: 'unauthorized' };
  if (status === 401 || status === 403) return formatError('unauthorized');
  if (status === 413) return formatError('too-large');
  if (status === 429) return busy(secondsToWait(headers.get('retry-after')));
  if (status >= 500) return formatError('server');
  const isWrongPath = status === 404 || status === 405;
  return named ?? { ...formatError(isWrongPath ? 'not-found' : 'bad-reply'), code: 'bad-reply' };
}

function busy(retryAfter: number | undefined): FormatError {
  const error = formatError('rate-limited');
  const message = `${error.message} ${RETRY_MESSAGE.replace('$', String(retryAfter))}`;
  return retryAfter ? { ...error, message, retryAfter } : error;
}
