import type { Formatter } from './types.js';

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
  return async (text, context) => (await import('./request.js')).request(options, text, context);
}
