import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { allowOrigins, refuse, type Env } from '../../server/http/guards.js';
import { formatApp } from '../../server/http/handler.js';
import { UsageError } from '../arguments.js';
import { answersTo } from './addresses.js';
import { FORMAT_PATH, type Settings } from './settings.js';
import { replyInThreads } from './threads.js';

/** Where DivineSense's web client posts. */
const CONNECT_PATH = '/memos.api.v1.AIService/Format';

/** How much longer than the formatter's time limit a stopping server waits for a slow client, in ms. */
const GRACE = 5000;

/** These close a connection that trickles, or that stalls where no handler is reading it. In ms. */
const SLOW_CLIENTS = { headersTimeout: 10_000, requestTimeout: 60_000, connectionsCheckingInterval: 1000 };

/** Resolves once the server listens. It then runs until SIGTERM or SIGINT. */
export async function startServer(settings: Settings, entry: string): Promise<void> {
  const listener = getRequestListener(serverApp(settings, entry).fetch);
  const server = createServer(SLOW_CLIENTS, (request, response) => void listener(request, response));
  const url = await listen(server, settings);
  stopOnSignal(server, settings.timeout + GRACE);
  console.log(`Listening on ${url}${FORMAT_PATH}`);
  if (settings.origin.length === 0) console.log('To call it from a web page, pass that page’s --origin.');
}

function serverApp(settings: Settings, entry: string): Hono<Env> {
  const app = new Hono<Env>();
  app.use(async (c, next) => {
    const start = performance.now();
    await next();
    // Nothing that a client or a provider wrote is logged, the path included.
    const outcome = c.get('outcome');
    const took = Math.round(performance.now() - start);
    if (outcome) console.error(`${new Date().toISOString()} ${c.res.status} ${outcome} ${took} ms`);
  });
  // On every path, so that a page can read why a wrong address is refused.
  app.use(allowOrigins(settings.origin));
  app.use(async (c, next) => {
    if (answersTo(c.req.header('host') ?? '', settings.host, settings['allow-host'])) return next();
    return refuse(c, 403, 'forbidden-host', 'The server does not answer to this Host. See --allow-host.');
  });
  app.get('/health', (c) => c.json({ status: 'ok' }));
  const format = formatApp({ ...settings, origins: settings.origin }, replyInThreads(settings, entry));
  for (const path of [FORMAT_PATH, CONNECT_PATH]) app.route(path, format);
  app.notFound((c) => refuse(c, 404, 'not-found', `There is no such path. Memos go to ${FORMAT_PATH}.`));
  return app;
}

async function listen(server: Server, { host, port }: Settings): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (thrown) {
    const { code = 'unknown' } = thrown as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'the port is in use. For a free one, pass --port 0' : code;
    throw new UsageError(`Cannot listen on ${host}, port ${port}: ${cause}.`);
  }
  return `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}

/** Takes no new connection, and finishes the requests under way. The same signal again ends them too. */
function stopOnSignal(server: Server, patience: number): void {
  const underWay = new Set<ServerResponse>();
  // Idle connections, such as those a browser opens ahead of need, would keep the process alive.
  const closeIfDone = (): void => {
    if (!server.listening && underWay.size === 0) server.closeAllConnections();
  };
  server.on('request', (_, response) => {
    underWay.add(response);
    response.once('close', () => {
      underWay.delete(response);
      closeIfDone();
    });
  });
  const stop = (): void => {
    server.close();
    console.error(`Stopping, with ${underWay.size} to finish.`);
    closeIfDone();
    setTimeout(() => {
      server.closeAllConnections();
    }, patience).unref();
  };
  process.once('SIGTERM', stop).once('SIGINT', stop);
}
