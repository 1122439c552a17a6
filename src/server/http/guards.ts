import { timingSafeEqual } from 'hono/utils/buffer';
import { readWithin } from '../../proposal/read.js';

const MAX_BODY_BYTES = 400_000;
const TOO_LARGE = `The request is larger than ${MAX_BODY_BYTES / 1000} kB.`;

/** How long a client may send nothing of its body, in milliseconds. */
const PATIENCE = 10_000;
const STALLED = `Nothing of the request came for ${PATIENCE / 1000} s.`;

/** The rest of a half-read body is in the way of the client's next request. */
const CLOSE = { Connection: 'close' };

/** Thrown by a guard, and sent as the reply. */
export class Refusal extends Error {
  constructor(
    readonly status: 400 | 401 | 403 | 404 | 405 | 408 | 413 | 415 | 429 | 500,
    readonly code: string,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}

/** Refuses all but a POST of JSON from a caller that may send one. */
export async function admit(request: Request, origins: readonly string[], token?: string): Promise<void> {
  const { headers, method } = request;
  const origin = headers.get('origin');
  // CORS alone only hides the reply from another site, after the model has been paid for it.
  if (origin !== null && !origins.includes(origin) && !isOwnOrigin(request, origin))
    throw new Refusal(
      403,
      'forbidden-origin',
      'This origin is not on the server’s allow-list. See --origin.',
    );
  const given = /^Bearer +(.*)$/i.exec(headers.get('authorization') ?? '')?.[1] ?? '';
  if (token !== undefined && !(await timingSafeEqual(token, given))) {
    const message = 'Send the server’s token as "Authorization: Bearer <token>".';
    throw new Refusal(401, 'unauthorized', message, { 'WWW-Authenticate': 'Bearer' });
  }
  if (method !== 'POST')
    throw new Refusal(405, 'bad-method', 'The method must be POST.', { Allow: 'POST, OPTIONS' });
  if (!/^application\/json\s*(?:;|$)/i.test(headers.get('content-type') ?? ''))
    throw new Refusal(415, 'bad-content-type', 'The Content-Type must be application/json.');
}

/** A proxy in front may change the scheme or the host, but passes on what the browser says. */
function isOwnOrigin({ headers, url }: Request, origin: string): boolean {
  const site = headers.get('sec-fetch-site');
  if (site !== null) return site === 'same-origin';
  return URL.canParse(origin) && new URL(origin).host === new URL(url).host;
}

/** A request's text. It is refused as soon as it is too large, or has stalled. */
export async function readBody(request: Request): Promise<string> {
  // Left unopened, so that the server can skip it and keep the connection.
  if (Number(request.headers.get('content-length')) > MAX_BODY_BYTES)
    throw new Refusal(413, 'too-large', TOO_LARGE);
  const reader = request.body?.getReader();
  const text = reader ? await readWithin(() => unlessStalled(reader.read()), MAX_BODY_BYTES) : '';
  if (text === undefined) throw new Refusal(413, 'too-large', TOO_LARGE, CLOSE);
  return text;
}

function unlessStalled<Chunk>(chunk: Promise<Chunk>): Promise<Chunk> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, PATIENCE, new Refusal(408, 'stalled', STALLED, CLOSE));
    void chunk.then(resolve, reject).finally(clearTimeout.bind(null, timer));
  });
}
