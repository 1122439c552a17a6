import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { test as base, expect } from '@playwright/test';
import { builtFiles } from './builds.js';

/** `open(html)` shows a page from a server with no bundler, which has only the self-contained builds. */
export const test = base.extend({
  scripts: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const element = await builtFiles('vite.standalone.config.ts', '/');
      const textarea = await builtFiles('vite.textarea.config.ts', '/beautify-textarea/');
      await use(new Map([...element, ...textarea]));
    },
    { scope: 'worker' },
  ],

  open: async ({ page, scripts }, use) => {
    let reply;
    const server = createServer(async (request, response) => {
      const send = (type, body, headers) =>
        response.writeHead(200, { 'Content-Type': type, ...headers }).end(body);
      const script = scripts.get(request.url.split('?')[0]);
      if (script) send('text/javascript', script);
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
