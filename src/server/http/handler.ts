import { Hono } from 'hono';
import { parseJson } from '../../proposal/errors.js';
import { RULES, type Rule } from '../../proposal/options.js';
import type { Formatter } from '../../proposal/types.js';
import { validate } from '../options.js';
import { BodyRefused, readBody } from './body.js';
import { allowOrigins, checkJsonPost, checkOrigin, checkToken, refuse, type Env } from './guards.js';
import { originOf } from './origin.js';
import { replyTo, RequestSchema, type MemoRequest, type Reply } from './wire.js';

const RETRY_AFTER_SECONDS = 2;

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
  token: ['visible ASCII with no spaces', (value) => typeof value === 'string' && /^[!-~]+$/.test(value)],
  origins: ['a list like ["https://example.com"]', (value) => Array.isArray(value) && value.every(originOf)],
};

/** A Web-standard handler for the wire format. It answers on any path, and keeps nothing of a request. */
export function createHandler(options: HandlerOptions): (request: Request) => Promise<Response> {
  validate(options, OPTIONS, 'formatter');
  const { formatter, timeout } = options;
  const origins = (options.origins ?? []).flatMap((origin) => originOf(origin) ?? []);
  const format = formatApp({ ...options, origins }, (request, signal) =>
    replyTo(request, { formatter, timeout, signal }),
  );
  const app = new Hono<Env>();
  app.use('*', allowOrigins(origins));
  app.route('/', format);
  return async (request) => app.fetch(request);
}

/** Formats and checks one memo. It rejects once the signal has aborted. */
export type Replier = (request: MemoRequest, signal: AbortSignal) => Promise<Reply>;

export function formatApp(
  { origins = [], token, concurrency = 8 }: Pick<HandlerOptions, 'origins' | 'token' | 'concurrency'>,
  replier: Replier,
): Hono<Env> {
  let running = 0;
  const app = new Hono<Env>();
  app.use('*', checkOrigin(origins), checkToken(token), checkJsonPost);
  app.post('*', async (c) => {
    const request = RequestSchema.safeParse(parseJson(await readBody(c.req.raw)));
    if (!request.success) return refuse(c, 400, 'bad-request', request.error.issues[0]?.message ?? '');
    if (running >= concurrency) {
      c.header('Retry-After', String(RETRY_AFTER_SECONDS));
      return refuse(c, 429, 'rate-limited', 'The server is formatting as many memos as it may.');
    }
    running++;
    try {
      const reply = await replier(request.data, c.req.raw.signal);
      c.set('outcome', reply.error?.code ?? reply.source);
      if (reply.error?.retryAfter) c.header('Retry-After', String(Math.ceil(reply.error.retryAfter)));
      return c.json(reply, 200, { 'Cache-Control': 'no-store' });
    } finally {
      running--;
    }
  });
  // In place of Hono's own, which prints the error.
  app.onError((thrown, c) => {
    if (c.req.raw.signal.aborted) return refuse(c, 408, 'aborted', 'The client left before the reply.');
    if (!(thrown instanceof BodyRefused)) return refuse(c, 500, 'server', 'The server failed.');
    if (thrown.isHalfRead) c.header('Connection', 'close');
    return refuse(c, thrown.status, thrown.code, thrown.message);
  });
  return app;
}
