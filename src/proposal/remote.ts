import { fieldsOf, formatError, maxAnswer, readError, RETRY_MESSAGE } from './errors.js';
import type { Answer, FormatContext, FormatError, Formatter } from './types.js';

export interface RemoteOptions {
  /** Where to POST the memo. */
  url: string;
  /** Extra headers. A function is called for each request, so it can renew a token. */
  headers?: HeadersInit | (() => HeadersInit | Promise<HeadersInit>);
  /** As for `fetch`. Defaults to `same-origin`. */
  credentials?: RequestCredentials;
}

/** A formatter that asks a server. When that fails, it answers with the text unchanged and an `error`. */
export function remoteFormatter(options: RemoteOptions): Formatter {
  if (!options.url) throw new TypeError('remoteFormatter needs a url.');
  return (text, context) => request(options, text, context);
}

/** One call in the wire format. It rejects on abort, and where the host's `headers` are at fault. */
async function request(options: RemoteOptions, content: string, context: FormatContext): Promise<Answer> {
  const { signal, headingLevel, breaks, punctuation, force } = context;
  const headers = new Headers(
    typeof options.headers === 'function' ? await options.headers() : options.headers,
  );
  headers.set('content-type', 'application/json');
  const body = JSON.stringify({ content, headingLevel, breaks, punctuation, force });
  let outcome: Answer | FormatError;
  try {
    const { url, credentials } = options;
    const response = await fetch(url, { method: 'POST', headers, body, credentials, signal });
    const reply = await readBody(response, maxAnswer(content));
    if (!response.ok) outcome = refusal(response, parse(reply ?? ''));
    else outcome = reply === undefined ? formatError('too-large') : answerIn(parse(reply), content);
  } catch {
    signal.throwIfAborted();
    outcome = formatError('offline');
  }
  return typeof outcome === 'object' && 'code' in outcome ? { markdown: content, error: outcome } : outcome;
}

/** The body, or undefined as soon as it is too long to hold only `formatted` and `proposed` within the limit. */
async function readBody(response: Response, limit: number): Promise<string | undefined> {
  const reader = response.body?.getReader();
  const decoder = new TextDecoder();
  let body = '';
  let escaped = 0;
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const text = decoder.decode(chunk.value, { stream: true });
    body += text;
    // Some servers write each Chinese character as a six-character escape.
    escaped += 5 * (text.match(/\\u[\da-f]{4}/gi)?.length ?? 0);
    if (body.length - escaped > 2 * limit) {
      await reader?.cancel();
      return undefined;
    }
  }
  return body;
}

function parse(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

function refusal({ status, headers }: Response, reply: unknown): FormatError {
  if (status === 401 || status === 403) return formatError('unauthorized');
  if (status === 413) return formatError('too-large');
  if (status === 429) return busy(headers.get('retry-after') ?? '');
  if (status >= 500) return formatError('server');
  // A bad request, whose cause a server of ours names.
  const { code, message } = fieldsOf(fieldsOf(reply).error);
  return typeof code === 'string' && typeof message === 'string'
    ? { code, message }
    : formatError('bad-reply');
}

/** `Retry-After` holds seconds or a date. */
function busy(header: string): FormatError {
  const error = formatError('rate-limited');
  const retryAfter = /^\d+$/.test(header)
    ? Number(header)
    : Math.ceil((Date.parse(header) - Date.now()) / 1000);
  if (!(retryAfter > 0)) return error;
  return {
    ...error,
    message: `${error.message} ${RETRY_MESSAGE.replace('$', String(retryAfter))}`,
    retryAfter,
  };
}

function answerIn(reply: unknown, content: string): Answer | FormatError {
  const { formatted, proposed, source, error } = fieldsOf(reply);
  if (typeof formatted !== 'string' || (source !== 'llm' && source !== 'passthrough')) {
    return formatError('bad-reply');
  }
  const markdown = typeof proposed === 'string' ? proposed : formatted;
  if (error) return { markdown, error: readError(error) };
  // Some servers report a failure as a bare passthrough, so it never means that the memo is tidy.
  return source === 'passthrough' && markdown === content ? formatError('no-change') : markdown;
}
