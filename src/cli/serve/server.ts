import { getRequestListener } from '@hono/node-server';
import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { Refusal } from '../../server/http/guards.js';
import { createApp, formatRoute } from '../../server/http/handler.js';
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
  const { host, port, origin: origins } = settings;
  const app = createApp(origins);
  app.use(async (c, next) => {
    const start = performance.now();
    await next();
    // Nothing that a client or a provider wrote is logged, the path included.
    const outcome = c.get('outcome');
    const took = Math.round(performance.now() - start);
    if (outcome) console.error(`${new Date().toISOString()} ${c.res.status} ${outcome} ${took} ms`);
  });
  app.use((c, next) => {
    if (answersTo(c.req.header('host') ?? '', host, settings['allow-host'])) return next();
    throw new Refusal(403, 'forbidden-host', 'The server does not answer to this Host. See --allow-host.');
  });
  app.get('/health', (c) => c.json({ status: 'ok' }));
  app.on(
    'ALL',
    [FORMAT_PATH, CONNECT_PATH],
    formatRoute({ ...settings, origins }, replyInThreads(settings, entry)),
  );
  app.all('*', () => {
    throw new Refusal(404, 'not-found', `There is no such path. Memos go to ${FORMAT_PATH}.`);
  });

  const listener = getRequestListener(app.fetch);
  const server = createServer(SLOW_CLIENTS, (request, response) => void listener(request, response));
  await once(server.listen(port, host), 'listening').catch((thrown: unknown) => {
    const { code = 'unknown' } = thrown as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'the port is in use. For a free one, pass --port 0' : code;
    throw new UsageError(`Cannot listen on ${host}, port ${port}: ${cause}.`);
  });
  stopOnSignal(server, settings.timeout + GRACE);
  const address = `${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
  console.log(`Listening on http://${address}${FORMAT_PATH}`);
  if (origins.length === 0) console.log('To call it from a web page, pass that page’s --origin.');
}

/** Takes no new connection, and finishes the requests under way. The same signal again ends them too. */
function stopOnSignal(server: Server, patience: number): void {
  let underWay = 0;
  server.on('request', (_, response: ServerResponse) => {
    underWay++;
    response.once('close', () => underWay--);
  });
  const stop = (): void => {
    const deadline = Date.now() + patience;
    server.close();
    console.error(`Stopping, with ${underWay} to finish.`);
    // Idle connections, such as those a browser opens ahead of need, would keep the process alive.
    setInterval(() => {
      if (!underWay || Date.now() > deadline) server.closeAllConnections();
    }, 100).unref();
  };
  process.once('SIGTERM', stop).once('SIGINT', stop);
}
