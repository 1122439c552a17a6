import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { formatMemo, remoteFormatter } from '../../src/core.js';
import { buildCommand, post } from '../server/support/command.js';
import { KEY, never, obliging, PROTOCOLS } from '../server/support/provider.js';
import { longMemo, MEMO, MEMO_AS_LIST, providerForTest } from '../server/support/setup.js';

let command;
beforeAll(async () => (command = await buildCommand()) && command.remove, 60_000);
afterEach(() => command.stopAll());

const until = (condition) => vi.waitUntil(condition, 15_000);

async function start({ answer, args = [], env } = {}) {
  const provider = await providerForTest(answer);
  const settings = ['--base-url', provider.baseURL, '--model', 'tiny'];
  return { provider, server: await command.serve([...settings, ...args], env) };
}

/** `fetch` does not let a caller set Host. */
async function statusForHost(url, host) {
  const [response] = await once(request(new URL('/health', url), { headers: { host } }).end(), 'response');
  response.resume();
  return response.statusCode;
}

test.each(PROTOCOLS)('is set up by variables alone for %s, and answers remoteFormatter', async (protocol) => {
  const provider = await providerForTest();
  const server = await command.serve([], {
    BEAUTIFY_PROVIDER: protocol,
    BEAUTIFY_BASE_URL: provider.baseURL,
    BEAUTIFY_MODEL: 'tiny',
    BEAUTIFY_API_KEY: KEY,
    BEAUTIFY_TOKEN: 'open-sesame',
  });
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/api\/v1\/ai\/format$/);
  const formatWith = (headers) =>
    formatMemo(MEMO, { formatter: remoteFormatter({ url: server.url, headers }) });
  expect((await formatWith({})).error.code).toBe('unauthorized');
  expect((await formatWith({ authorization: 'Bearer open-sesame' })).markdown).toBe(MEMO_AS_LIST);
  expect(provider.calls.at(-1)).toMatchObject({
    protocol,
    key: KEY,
    asks: 'rewrite',
    body: { model: 'tiny' },
  });
  expect(await (await fetch(new URL('/health', server.url))).json()).toEqual({ status: 'ok' });
});

test('does not send Anthropic’s own variable to another address', async () => {
  const { provider, server } = await start({
    args: ['--provider', 'anthropic'],
    env: { ANTHROPIC_API_KEY: KEY },
  });
  expect((await (await post(server.url, { content: MEMO })).json()).formatted).toBe(MEMO_AS_LIST);
  expect(provider.calls[0].key).toBe('');
});

test.each(PROTOCOLS)('follows no redirect from a provider that speaks %s', async (protocol) => {
  const other = await providerForTest();
  const { provider, server } = await start({
    args: ['--provider', protocol],
    env: { BEAUTIFY_API_KEY: KEY },
  });
  const statuses = [301, 302, 303, 307, 308];
  for (const status of statuses) {
    provider.answer = (call) => (response) =>
      response.writeHead(status, { location: new URL(call.url, other.baseURL).href }).end();
    const reply = await (await post(server.url, { content: MEMO })).json();
    expect(reply).toMatchObject({ formatted: MEMO, error: { code: 'model-redirected' } });
  }
  expect(provider.calls.map(({ key }) => key)).toEqual(statuses.map(() => KEY));
  expect(other.calls).toEqual([]);
});

test('checks the Host, the origin, the path and the size', async () => {
  const origins = ['http://localhost:5173', 'http://127.0.0.1:5173'];
  const { provider, server } = await start({
    args: ['--origin', origins[0], '--origin', origins[1], '--allow-host', 'Notes.test'],
  });
  const hosts = ['localhost:1', '[::1]:1', 'notes.test', 'other.test', 'localhost.other.test'];
  expect(await Promise.all(hosts.map((host) => statusForHost(server.url, host)))).toEqual([
    200, 200, 200, 403, 403,
  ]);

  const from = (origin) => post(server.url, { content: MEMO }, { headers: { origin } });
  expect((await from('http://localhost:5174')).status).toBe(403);
  expect((await post(new URL('/format', server.url), { content: MEMO })).status).toBe(404);
  expect((await post(server.url, { content: 'a'.repeat(400_000) })).status).toBe(413);
  const headers = { 'content-type': 'application/json' };
  const chunked = (content) =>
    fetch(server.url, {
      method: 'POST',
      headers,
      body: new Blob([JSON.stringify({ content })]).stream(),
      duplex: 'half',
    });
  expect((await chunked('a'.repeat(400_000))).status).toBe(413);
  expect(provider.calls).toEqual([]);

  expect((await (await chunked(MEMO)).json()).formatted).toBe(MEMO_AS_LIST);
  for (const origin of origins)
    expect((await from(origin)).headers.get('access-control-allow-origin')).toBe(origin);
});

test('no reply or log holds the key or a provider’s error, and no log a memo', async () => {
  const { provider, server } = await start({ env: { BEAUTIFY_API_KEY: KEY } });
  let replies = '';
  for (const status of [200, 400, 401, 500]) {
    provider.answer = ({ key, memo }) => ({ status, body: { error: { message: `RAW ${key} ${memo}` } } });
    const reply = await (await post(server.url, { content: MEMO })).json();
    expect(reply).toMatchObject({ formatted: MEMO, source: 'passthrough', error: {} });
    replies += JSON.stringify(reply);
  }
  provider.answer = obliging;
  await post(`${server.url}?stove`, { content: MEMO });
  await post(`${server.url}/stove`, { content: MEMO });
  await post(server.url, MEMO);
  server.child.kill();
  await server.exited;
  expect(replies).not.toMatch(/RAW|5ecret/);
  expect(server.stdout + server.stderr).not.toMatch(/RAW|5ecret|stove/);
  expect(server.stderr).toMatch(/ 200 model-unauthorized \d+ ms\n[^]* 200 llm [^]* 400 bad-request /);
});

test('a client that leaves, and the time limit, both end the provider’s call', async () => {
  const { provider, server } = await start({ answer: never });
  const client = new AbortController();
  const left = post(server.url, { content: MEMO }, { signal: client.signal });
  await until(() => provider.calls.length === 1);
  client.abort();
  await expect(left).rejects.toThrow();
  await until(() => provider.calls[0].aborted && server.stderr.includes('aborted'));

  const hasty = await start({ answer: never, args: ['--timeout', '6000'] });
  expect((await (await post(hasty.server.url, { content: MEMO })).json()).error.code).toBe('timeout');
  await until(() => hasty.provider.calls[0].aborted);
});

test.each([
  ['decide', 8],
  ['rewrite', 200],
])(
  'of 200 clients at once in %s mode, %i get their own memo and the rest a 429',
  async (mode, concurrency) => {
    let refused = 0;
    const { server } = await start({
      args: ['--mode', mode, '--concurrency', String(concurrency)],
      answer: async (call) => {
        while (refused < 200 - concurrency) await sleep(20);
        return obliging(call);
      },
    });
    const clients = Array.from({ length: 200 }, async (_, client) => {
      const memo = (bullet) =>
        `Client ${client} wrote this.\n\n${bullet} tent ${client}\n${bullet} stove ${client}\n`;
      const response = await post(server.url, { content: memo('•') });
      if (response.status === 429) {
        refused++;
        expect(response.headers.get('retry-after')).toBe('2');
      } else
        expect(await response.json()).toEqual({
          formatted: (mode === 'decide' ? '> ' : '') + memo('-'),
          changed: true,
          source: 'llm',
        });
    });
    await Promise.all(clients);
    expect(refused).toBe(200 - concurrency);
    expect((await post(server.url, { content: MEMO })).status).toBe(200);
  },
);

test('on SIGTERM it takes no new request, finishes those under way and exits', async () => {
  let released = false;
  const { provider, server } = await start({
    args: ['--timeout', '600000'],
    answer: async (call) => (await until(() => released)) && obliging(call),
  });
  const idle = connect(Number(new URL(server.url).port), '127.0.0.1');
  await once(idle, 'connect');
  const underWay = post(server.url, { content: MEMO });
  await until(() => provider.calls.length === 1);
  server.child.kill('SIGTERM');
  await until(() => server.stderr.includes('Stopping'));
  await expect(post(server.url, { content: MEMO })).rejects.toThrow();
  released = true;
  expect((await (await underWay).json()).formatted).toBe(MEMO_AS_LIST);
  expect(await server.exited).toBe(0);
  idle.destroy();
});

test('says so when its port is taken', async () => {
  const { baseURL } = await providerForTest();
  const run = command.run([
    'serve',
    '--base-url',
    baseURL,
    '--model',
    'tiny',
    '--port',
    new URL(baseURL).port,
  ]);
  expect(await run.exited).toBe(1);
  expect(run.stderr).toMatch(/^Cannot listen on 127\.0\.0\.1, port \d+: the port is in use.*--port 0\.\n$/);
});

test('a memo far too large is told so, and does not break the requests after it', async () => {
  const { server } = await start({ answer: async (call) => sleep(700, obliging(call)) });
  const formatter = remoteFormatter({ url: server.url });
  expect((await formatMemo('字'.repeat(900_000), { formatter })).error.code).toBe('too-large');
  const next = await Promise.all([1, 2, 3].map(() => formatMemo(MEMO, { formatter })));
  expect(next.map(({ markdown }) => markdown)).toEqual([MEMO_AS_LIST, MEMO_AS_LIST, MEMO_AS_LIST]);
});

test('DivineSense’s route answers too, behind the same guards', async () => {
  const { server } = await start({ env: { BEAUTIFY_TOKEN: 'open-sesame' } });
  const url = new URL('/memos.api.v1.AIService/Format', server.url);
  const headers = { 'connect-protocol-version': '1', authorization: 'Bearer open-sesame' };
  expect((await post(url, { content: MEMO })).status).toBe(401);
  expect(await (await post(url, { content: MEMO }, { headers })).json()).toEqual({
    formatted: MEMO_AS_LIST,
    changed: true,
    source: 'llm',
  });
});

test('a URL with no path, or a page that is not allowed, is told so', async () => {
  const origin = 'http://localhost:5173';
  const { server } = await start({ args: ['--origin', origin] });
  const root = new URL(server.url).origin;
  const errorOf = async (options) => (await formatMemo(MEMO, { formatter: remoteFormatter(options) })).error;
  expect((await errorOf({ url: root })).message).toContain('/api/v1/ai/format');
  expect((await errorOf({ url: server.url, headers: { origin: `${origin}0` } })).message).toContain(
    '--origin',
  );
  // Or a browser would hide the reply.
  const preflight = await fetch(root, { method: 'OPTIONS', headers: { origin } });
  expect([preflight.status, preflight.headers.get('access-control-allow-origin')]).toEqual([204, origin]);
});

test.each(PROTOCOLS)('the host’s settings and fields reach a provider that speaks %s', async (protocol) => {
  const { provider, server } = await start({
    args: ['--provider', protocol, '--temperature', '0.7', '--fields', '{"top_k":20,"max_tokens":null}'],
  });
  await post(server.url, { content: MEMO });
  expect(provider.calls[0].body).toMatchObject({ temperature: 0.7, top_k: 20 });
  expect(provider.calls[0].body).not.toHaveProperty('max_tokens');
});

test('a request to polish, and the house style, reach the model', async () => {
  const { provider, server } = await start({
    args: ['--mode', 'decide', '--instructions', 'Dates are headings.'],
    answer: ({ memo }) => memo.replace('pensil', 'pencil'),
  });
  const tidy = '# Workshop\n\n- The fee is 120 euros.\n- Bring a pensil and some paper.\n';
  expect(await (await post(server.url, { content: tidy, task: 'polish' })).json()).toEqual({
    formatted: tidy,
    changed: false,
    source: 'llm',
    proposed: tidy.replace('pensil', 'pencil'),
  });
  expect(provider.calls[0].system).toMatch(/^Polish[^]*Dates are headings\.$/);
  expect((await post(server.url, { content: tidy, task: 'shorten' })).status).toBe(400);
});

test.each(PROTOCOLS)('the Retry-After of a provider that speaks %s reaches the client', async (protocol) => {
  const answer = () => (response) => response.writeHead(429, { 'retry-after': '17' }).end('{}');
  const { server } = await start({ args: ['--provider', protocol], answer });
  const { error } = await formatMemo(MEMO, { formatter: remoteFormatter({ url: server.url }) });
  expect(error).toMatchObject({ code: 'model-busy', retryAfter: 17 });
  expect((await post(server.url, { content: MEMO })).headers.get('retry-after')).toBe('17');
});

test('the log names a provider’s refusal', async () => {
  const error = { type: 'invalid_request_error', message: 'Model Not Exist' };
  const { server } = await start({ answer: () => ({ status: 400, body: { error } }) });
  expect((await (await post(server.url, { content: MEMO })).json()).error.code).toBe('model-not-found');
  await until(() => server.stderr.includes('the provider answered 400 invalid_request_error\n'));
  await until(() => server.stderr.includes(' 200 model-not-found '));
});

test.each(PROTOCOLS)('it hangs up on a provider that sends 100 MB over %s', async (protocol) => {
  let megabytes = 0;
  const flood = async (response) => {
    const chunk = 'x'.repeat(1e6);
    response.writeHead(200, { 'content-type': 'application/json' });
    for (; megabytes < 100 && !response.destroyed; megabytes++)
      await new Promise((sent) => response.write(chunk, sent));
    response.end();
  };
  const { provider, server } = await start({ args: ['--provider', protocol], answer: () => flood });
  expect((await (await post(server.url, { content: MEMO })).json()).error.code).toBe('too-large');
  await until(() => provider.calls[0].aborted);
  expect(megabytes).toBeLessThan(30);
});

test('the finished parts reach a client whose time limit is shorter than the server’s', async () => {
  const { server } = await start({
    args: ['--timeout', '600000'],
    answer: (call) => (call.memo.includes('water 15\n') ? never() : obliging(call)),
  });
  const formatter = remoteFormatter({ url: server.url });
  await formatMemo(MEMO, { formatter });
  const { markdown, error } = await formatMemo(longMemo(30), { formatter, timeout: 15_000 });
  expect(error.code).toBe('timeout');
  expect(markdown.match(/^. water (?:1|15|30)$/gm)).toEqual(['- water 1', '• water 15', '- water 30']);
}, 60_000);

test('others are served while a large memo is worked on', async () => {
  const { server } = await start({ args: ['--mode', 'decide', '--timeout', '600000'] });
  let isDone = false;
  const large = post(server.url, { content: '• a\n'.repeat(20_000) }).finally(() => (isDone = true));
  // A server that computed on its own thread could answer only before it began, and after it ended.
  let served = 0;
  for (; !isDone; served++) {
    expect((await fetch(new URL('/health', server.url))).status).toBe(200);
    expect((await (await post(server.url, { content: '• b\n• c\n' })).json()).formatted).toBe('- b\n- c\n');
    await sleep(50);
  }
  expect((await (await large).json()).formatted === '- a\n'.repeat(20_000)).toBe(true);
  expect(served).toBeGreaterThan(3);
}, 300_000);

test('a request that stalls in its body or its headers is closed', async () => {
  const { server } = await start();
  const { port, pathname } = new URL(server.url);
  const head = `POST ${pathname} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n`;
  const stalled = [
    head,
    `${head}Content-Length: 99\r\n\r\n{"con`,
    `${head}Transfer-Encoding: chunked\r\n\r\n1\r\n{\r\n`,
  ];
  const replies = stalled.map((bytes) => {
    const socket = connect(Number(port), '127.0.0.1');
    socket.write(bytes);
    return text(socket);
  });
  for (const reply of await Promise.all(replies)) expect(reply).toMatch(/^HTTP\/1.1 408 /);
});
