import { fieldsOf, formatError, readError } from './errors.js';
import { DEFAULT_TIMEOUT, LONGEST_TIMER, maxAnswer } from './limits.js';
import { isForced, structureOptions } from './options.js';
import type { FormatError, FormatOptions, Formatter } from './types.js';

/** Without `markdown`, the whole job failed. */
type Reply = { markdown: string; error?: FormatError } | { markdown?: undefined; error: FormatError };

/** Runs a formatter. It settles in time even if the formatter ignores its signal, and rejects only on abort. */
export async function ask(formatter: Formatter, text: string, options: FormatOptions): Promise<Reply> {
  const { signal, timeout = DEFAULT_TIMEOUT, task = 'format' } = options;
  const request = new AbortController();
  const stopped = new Promise<never>((_, reject) => {
    request.signal.addEventListener('abort', reject);
  });
  const cancel = (): void => {
    request.abort(signal?.reason);
  };
  const expire = (): void => {
    request.abort(new DOMException(formatError('timeout').message, 'TimeoutError'));
  };
  const timer = setTimeout(expire, Math.min(timeout, LONGEST_TIMER));
  signal?.addEventListener('abort', cancel);
  try {
    const context = {
      ...structureOptions(options),
      task,
      force: isForced(options),
      timeout: options.timeout,
      signal: request.signal,
    };
    const run = async (): Promise<unknown> => formatter(text, context);
    return readAnswer(await Promise.race([stopped, run()]), maxAnswer(text));
  } catch (thrown) {
    signal?.throwIfAborted();
    if (request.signal.aborted) return { error: formatError('timeout') };
    return { error: { code: 'formatter', message: readError(thrown).message } };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', cancel);
  }
}

function readAnswer(answer: unknown, limit: number): Reply {
  const { markdown, error } = typeof answer === 'string' ? { markdown: answer } : fieldsOf(answer);
  const failure = error ? readError(error) : undefined;
  if (typeof markdown !== 'string') return { error: failure ?? formatError('bad-reply') };
  if (markdown.length > limit) return { error: formatError('too-large') };
  return { markdown, error: failure };
}
