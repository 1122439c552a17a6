import type { Context, MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import { timingSafeEqual } from 'hono/utils/buffer';

type Status = 400 | 401 | 403 | 404 | 405 | 408 | 413 | 415 | 429 | 500;

/** `outcome` is one word for the log: an error's code, or the reply's source. */
export interface Env {
  Variables: { outcome?: string };
}

export function refuse(c: Context<Env>, status: Status, code: string, message: string): Response {
  c.set('outcome', code);
  return c.json({ error: { code, message } }, status);
}

/** Lets the pages of these origins read a reply. */
export function allowOrigins(origins: readonly string[]): MiddlewareHandler<Env> {
  const allow = cors({
    origin: [...origins],
    allowMethods: ['POST'],
    exposeHeaders: ['Retry-After'],
    credentials: true,
    maxAge: 600,
  });
  return async (c, next) => {
    const origin = c.req.header('origin');
    // Another origin's preflight goes on to be refused, and so shows in the log.
    return origin === undefined || origins.includes(origin) ? allow(c, next) : next();
  };
}

/** CORS alone only hides the reply from another site, after the model has been paid for it. */
export function checkOrigin(allowed: readonly string[]): MiddlewareHandler<Env> {
  return async (c, next) => {
    const origin = c.req.header('origin');
    if (origin === undefined || allowed.includes(origin) || isOwnOrigin(c, origin)) return next();
    return refuse(c, 403, 'forbidden-origin', 'This origin is not on the server’s allow-list. See --origin.');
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
