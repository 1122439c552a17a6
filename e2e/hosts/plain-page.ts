import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { test as base, expect } from '@playwright/test';
import { build } from 'vite';

/** `open(html)` shows a page from a server with no bundler, which has only the self-contained build. */
export const test = base.extend({
  bundle: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const options = { configFile: 'vite.standalone.config.ts', logLevel: 'warn', build: { write: false } };
      const [{ output }] = await build(options);
      await use(output.find(({ fileName }) => fileName === 'beautify-memo.js').code);
    },
    { scope: 'worker' },
  ],

  open: async ({ page, bundle }, use) => {
    let reply;
    const server = createServer(async (request, response) => {
      const send = (type, body, headers) =>
        response.writeHead(200, { 'Content-Type': type, ...headers }).end(body);
      if (request.url.includes('beautify-memo.js')) send('text/javascript', bundle);
      else if (request.url === '/format') {
        const formatted = (await json(request)).content.replace(/^• /gm, '* ');
        send('application/json', JSON.stringify({ formatted, changed: true, source: 'llm' }));
      } else send('text/html; charset=utf-8', reply.html, reply.headers);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));

    await use(async (body, { load = true, headers = {} } = {}) => {
      const script = load ? '<script type="module" src="/beautify-memo.js"></script>' : '';
      reply = {
        html: `<!doctype html><html lang="en"><title>Host</title>${script}<main>${body}</main>`,
        headers,
      };
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
    });

    server.closeAllConnections();
    server.close();
    expect(errors).toEqual([]);
  },
});
