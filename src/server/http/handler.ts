import { Hono } from 'hono';
import { cors } from 'hono/cors';
import type { Formatter } from '../../proposal/types.js';
import { checkJsonPost, checkOrigin, checkSize, checkToken, refuse, type Env } from './guards.js';
import { originOf } from './origin.js';
import { replyTo, RequestSchema } from './wire.js';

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

/** A Web-standard handler for the wire format. It answers on any path, and keeps nothing of a request. */
export function createHandler(options: HandlerOptions): (request: Request) => Promise<Response> {
  const app = formatApp(options);
  return async (request) => app.fetch(request);
}

export function formatApp(options: HandlerOptions): Hono<Env> {
  validate(options);
  const { formatter, timeout, token, concurrency = 8 } = options;
  const origins = (options.origins ?? []).flatMap((origin) => originOf(origin) ?? []);
  let running = 0;

  const app = new Hono<Env>();
  app.use(
    checkOrigin(origins),
    cors({
      origin: origins,
      allowMethods: ['POST'],
      exposeHeaders: ['Retry-After'],
      credentials: true,
      maxAge: 600,
    }),
    checkToken(token),
    checkJsonPost,
    checkSize,
  );
  app.post('*', async (c) => {
    const request = RequestSchema.safeParse(await c.req.json().catch(() => undefined));
    if (!request.success) return refuse(c, 400, 'bad-request', request.error.issues[0]?.message ?? '');
    if (running >= concurrency) {
      c.header('Retry-After', String(RETRY_AFTER_SECONDS));
      return refuse(c, 429, 'rate-limited', 'The server is formatting as many memos as it may.');
    }
    running++;
    try {
      const reply = await replyTo(request.data, { formatter, timeout, signal: c.req.raw.signal });
      c.set('outcome', reply.error?.code ?? reply.source);
      return c.json(reply, 200, { 'Cache-Control': 'no-store' });
    } catch (thrown) {
      if (c.req.raw.signal.aborted) return refuse(c, 408, 'aborted', 'The client left before the reply.');
      throw thrown;
    } finally {
      running--;
    }
  });
  // In place of Hono's own, which prints the error.
  app.onError((_, c) => refuse(c, 500, 'server', 'The server failed.'));
  return app;
}

function validate({ formatter, timeout, origins, token, concurrency }: Partial<HandlerOptions>): void {
  const insist = (holds: boolean, name: string, wanted: string): void => {
    if (!holds) throw new TypeError(`The option ${name} must be ${wanted}.`);
  };
  insist(typeof formatter === 'function', 'formatter', 'a function');
  insist(
    timeout === undefined || (typeof timeout === 'number' && timeout > 0),
    'timeout',
    'a number of milliseconds above 0',
  );
  insist(concurrency === undefined || concurrency >= 1, 'concurrency', 'a number from 1 up');
  insist(
    token === undefined || (typeof token === 'string' && /^[!-~]+$/.test(token)),
    'token',
    'a string of visible ASCII characters',
  );
  insist(
    origins === undefined || (Array.isArray(origins) && origins.every(originOf)),
    'origins',
    'a list of origins such as https://notes.example.com',
  );
}
