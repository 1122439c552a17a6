import { Hono, type Handler } from 'hono';
import { cors } from 'hono/cors';
import { RULES, type Rule } from '../../proposal/options.js';
import type { Formatter } from '../../proposal/types.js';
import { isSecret, originOf, validate } from '../options.js';
import { admit, readBody, Refusal } from './guards.js';
import { readRequest, replyTo, type Replier } from './wire.js';

const BUSY = new Refusal(429, 'rate-limited', 'The server is formatting as many memos as it may.', {
  'Retry-After': '2',
});
const LEFT = new Refusal(408, 'aborted', 'The client left before the reply.');
const FAILED = new Refusal(500, 'server', 'The server failed.');

export interface HandlerOptions {
  /** Usually an `llmFormatter`. Its answers are checked before they are sent. */
  formatter: Formatter;
  /** How long the formatter may take, in milliseconds. Defaults to 30,000. */
  timeout?: number;
  /** Origins, besides the handler's own, whose pages may call it. Defaults to none. */
  origins?: readonly string[];
  /** If set, a request must carry `Authorization: Bearer <token>`. */
  token?: string;
  /** How many memos are formatted at once. One more gets a 429. Defaults to 8. */
  concurrency?: number;
}

const OPTIONS: Record<keyof HandlerOptions, Rule> = {
  formatter: RULES.formatter,
  timeout: RULES.timeout,
  concurrency: ['a number from 1 up', (value) => Number(value) >= 1],
  token: ['visible ASCII with no spaces', isSecret],
  origins: ['a list like ["https://example.com"]', (value) => Array.isArray(value) && value.every(originOf)],
};

/** `outcome` is one word for the log: an error's code, or the reply's source. */
interface Env {
  Variables: { outcome?: string };
}

/** A Web-standard handler for the wire format. It answers on any path, and keeps nothing of a request. */
export function createHandler(options: HandlerOptions): (request: Request) => Promise<Response> {
  validate(options, OPTIONS);
  const { formatter, timeout } = options;
  const origins = (options.origins ?? []).flatMap((origin) => originOf(origin) ?? []);
  const replier: Replier = (request, signal) => replyTo(request, { formatter, timeout, signal });
  const app = createApp(origins).all('*', formatRoute({ ...options, origins }, replier));
  return async (request) => app.fetch(request);
}

/** An app that sends each Refusal, and lets the pages of these origins read all its replies. */
export function createApp(origins: string[]): Hono<Env> {
  const allow = cors({
    origin: origins,
    allowMethods: ['POST'],
    exposeHeaders: ['Retry-After'],
    credentials: true,
    maxAge: 600,
  });
  const app = new Hono<Env>();
  app.use((c, next) => {
    const origin = c.req.header('origin');
    // Another origin's preflight goes on to be refused, and so shows in the log.
    return origin === undefined || origins.includes(origin) ? allow(c, next) : next();
  });
  // In place of Hono's own, which prints the error.
  app.onError((thrown, c) => {
    const { status, code, message, headers } = c.req.raw.signal.aborted
      ? LEFT
      : thrown instanceof Refusal
        ? thrown
        : FAILED;
    c.set('outcome', code);
    return c.json({ error: { code, message } }, status, headers);
  });
  return app;
}

export function formatRoute(
  { origins = [], token, concurrency = 8 }: Omit<HandlerOptions, 'formatter'>,
  replier: Replier,
): Handler<Env> {
  let running = 0;
  return async (c) => {
    await admit(c.req.raw, origins, token);
    const request = readRequest(await readBody(c.req.raw));
    if (running >= concurrency) throw BUSY;
    running++;
    const reply = await replier(request, c.req.raw.signal).finally(() => running--);
    c.set('outcome', reply.error?.code ?? reply.source);
    if (reply.error?.retryAfter) c.header('Retry-After', String(Math.ceil(reply.error.retryAfter)));
    return c.json(reply, 200, { 'Cache-Control': 'no-store' });
  };
}
