import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { timingSafeEqual } from 'hono/utils/buffer';
import type { ContentfulStatusCode } from 'hono/utils/http-status';

const MAX_BODY_BYTES = 400_000;

/** `outcome` is one word for the log: an error's code, or the reply's source. */
export interface Env {
  Variables: { outcome?: string };
}

export function refuse(
  c: Context<Env>,
  status: ContentfulStatusCode,
  code: string,
  message: string,
): Response {
  c.set('outcome', code);
  return c.json({ error: { code, message } }, status);
}

/** CORS alone only hides the reply from another site, after the model has been paid for it. */
export function checkOrigin(allowed: readonly string[]): MiddlewareHandler<Env> {
  return async (c, next) => {
    const origin = c.req.header('origin');
    if (origin === undefined || allowed.includes(origin) || isOwnOrigin(c, origin)) return next();
    return refuse(c, 403, 'forbidden-origin', 'This origin is not on the server’s allow-list.');
  };
}

/** A proxy in front may change the scheme or the host, but passes on what the browser says. */
function isOwnOrigin(c: Context<Env>, origin: string): boolean {
  const site = c.req.header('sec-fetch-site');
  if (site !== undefined) return site === 'same-origin';
  return URL.canParse(origin) && new URL(origin).host === new URL(c.req.url).host;
}

export function checkToken(token: string | undefined): MiddlewareHandler<Env> {
  return async (c, next) => {
    const given = /^Bearer +(.*)$/i.exec(c.req.header('authorization') ?? '')?.[1] ?? '';
    if (token === undefined || (await timingSafeEqual(token, given))) return next();
    c.header('WWW-Authenticate', 'Bearer');
    return refuse(c, 401, 'unauthorized', 'Send the server’s token as "Authorization: Bearer <token>".');
  };
}

export const checkJsonPost: MiddlewareHandler<Env> = async (c, next) => {
  if (c.req.method !== 'POST') {
    c.header('Allow', 'POST, OPTIONS');
    return refuse(c, 405, 'bad-method', 'The method must be POST.');
  }
  if (/^application\/json\s*(?:;|$)/i.test(c.req.header('content-type') ?? '')) return next();
  return refuse(c, 415, 'bad-content-type', 'The Content-Type must be application/json.');
};

function refuseSize(c: Context<Env>): Response {
  return refuse(c, 413, 'too-large', `The request is larger than ${MAX_BODY_BYTES / 1000} kB.`);
}

const limitBody = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError: (c: Context<Env>) => {
    // The rest of a half-read body is in the way of the client's next request.
    c.header('Connection', 'close');
    return refuseSize(c);
  },
});

/** A body whose stated size is too large is left unopened, so that the server can skip it and keep the connection. */
export const checkSize: MiddlewareHandler<Env> = async (c, next) =>
  Number(c.req.header('content-length')) > MAX_BODY_BYTES ? refuseSize(c) : limitBody(c, next);
