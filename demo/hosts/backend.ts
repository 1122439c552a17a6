import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { json, text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Plugin } from 'vite';

type Route = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** Shows what the plain form posted. */
const echo: Route = async (request, response) => {
  const fields = new URLSearchParams(await text(request));
  response.writeHead(200, {
    'Content-Type': 'text/plain; charset=utf-8',
    'X-Content-Type-Options': 'nosniff',
  });
  response.end(`The server received:\n\n${fields.get('memo') ?? ''}`);
};

/** Stands in for a model: it speaks the wire format, takes its time, and knows only bullets. */
const slowFormat: Route = async (request, response) => {
  const { content } = (await json(request)) as { content: string };
  const formatted = content.replace(/^• /gm, '- ');
  await sleep(1500);
  response.writeHead(200, { 'Content-Type': 'application/json' });
  response.end(JSON.stringify({ formatted, changed: formatted !== content, source: 'llm' }));
};

const strictPage: Route = async (_request, response) => {
  const nonce = randomBytes(16).toString('base64');
  const page = await readFile(new URL('csp.html', import.meta.url), 'utf8');
  const policy = [
    "default-src 'none'",
    "img-src 'self'",
    `script-src 'nonce-${nonce}'`,
    `style-src 'nonce-${nonce}'`,
    "require-trusted-types-for 'script'",
    'trusted-types dompurify',
  ];
  response.writeHead(200, { 'Content-Type': 'text/html', 'Content-Security-Policy': policy.join('; ') });
  response.end(page.replaceAll('{{nonce}}', nonce));
};

const ROUTES = new Map([
  ['echo', echo],
  ['slow-format', slowFormat],
  ['csp.html', strictPage],
]);

/** The server side of the small hosts. */
export const hostsBackend: Plugin = {
  name: 'hosts-backend',
  configureServer(server) {
    server.middlewares.use((request, response, next) => {
      const route = ROUTES.get(/\/hosts\/([^/?]+)/.exec(request.url ?? '')?.[1] ?? '');
      if (route) route(request, response).catch(next);
      else next();
    });
  },
};
