import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterEach, expect, it } from 'vitest';
import { formatMemo, remoteFormatter } from '../../src/core.js';

const MEMO = 'Workshop\n\n• Fee 120\n';
const FORMATTED = '# Workshop\n\n- Fee 120\n';

let server;

async function serve(handler) {
  server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}

function stop() {
  server.closeAllConnections();
  return new Promise((resolve) => server.close(resolve));
}

const replying =
  (status, body, headers = {}) =>
  (_, response) =>
    response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body));

const format = async (handler, options = {}, memo = MEMO) =>
  formatMemo(memo, { formatter: remoteFormatter({ url: await serve(handler) }), ...options });

afterEach(stop);

it('speaks the wire format, with fresh headers each time', async () => {
  const seen = [];
  const url = await serve(async (request, response) => {
    const { authorization, 'content-type': type } = request.headers;
    seen.push([request.method, type, authorization, await json(request)]);
    replying(200, { formatted: FORMATTED, changed: true, source: 'llm' })(request, response);
  });
  const formatter = remoteFormatter({
    url,
    headers: async () => ({ authorization: `Bearer ${seen.length}` }),
  });
  expect(await formatMemo(MEMO, { formatter })).toMatchObject({ markdown: FORMATTED, source: 'formatter' });
  await formatMemo(MEMO, { formatter, headingLevel: 2 });
  const body = {
    content: MEMO,
    task: 'format',
    headingLevel: 2,
    breaks: true,
    punctuation: true,
    force: false,
    timeout: 30_000,
  };
  expect(seen[1]).toEqual(['POST', 'application/json', 'Bearer 1', body]);
});

it('sends a request to polish even for a memo that is well formatted', async () => {
  const tidy = '# Workshop\n\n- The fee is 120 euros.\n- Bring a pensil and some paper.\n';
  const seen = [];
  const url = await serve(async (request, response) => {
    seen.push(await json(request));
    replying(200, { formatted: tidy, changed: false, source: 'llm' })(request, response);
  });
  const formatter = remoteFormatter({ url });
  expect((await formatMemo(tidy, { formatter })).skipped).toBe('well-formatted');
  await formatMemo(tidy, { formatter, task: 'polish' });
  expect(seen).toMatchObject([{ content: tidy, task: 'polish', force: true }]);
  await expect(formatMemo(tidy, { formatter, task: 'shorten' })).rejects.toThrow('format or polish');
});

it('follows a redirect only where the host sends no header', async () => {
  const keys = [];
  const url = await serve((request, response) => {
    if (request.url === '/') return response.writeHead(307, { location: '/moved' }).end();
    keys.push(request.headers['x-api-key']);
    replying(200, { formatted: FORMATTED, changed: true, source: 'llm' })(request, response);
  });
  const formatWith = (headers) => formatMemo(MEMO, { formatter: remoteFormatter({ url, headers }) });
  expect((await formatWith({ 'x-api-key': 'secret' })).error.code).toBe('redirected');
  expect((await formatWith({})).markdown).toBe(FORMATTED);
  expect(keys).toEqual([undefined]);
});

it.each(['me:secret@', 'secret@'])(
  'names %s in the URL as the cause, and does not quote it',
  async (user) => {
    const url = (await serve(replying(500, ''))).replace('//', `//${user}`);
    const { error } = await formatMemo(MEMO, { formatter: remoteFormatter({ url }) });
    expect(error).toEqual({ code: 'bad-url', message: expect.not.stringContaining('secret') });
  },
);

it.each([200, 400])('shortens the long message of a %i', async (status) => {
  const error = { code: 'model', message: 'Traceback\n\n  at 😀\n'.repeat(400) };
  const { message } = (await format(replying(status, { formatted: MEMO, source: 'passthrough', error })))
    .error;
  expect(message).toMatch(/^Traceback at 😀 .{225}…$/u);
});

it('checks `proposed` itself', async () => {
  const reply = { formatted: MEMO, changed: false, source: 'llm', proposed: FORMATTED.replace('120', '210') };
  const { findings, markdown } = await format(replying(200, reply));
  expect(findings).toMatchObject([{ before: '120', after: '210' }]);
  expect(markdown).toBe('# Workshop\n\n- Fee 120\n');
});

const passthrough = { formatted: MEMO, changed: false, source: 'passthrough' };
const named = { code: 'bad-request', message: 'content must be a string.' };

it.each([
  ['401', replying(401, ''), { code: 'unauthorized' }],
  ['403', replying(403, ''), { code: 'unauthorized' }],
  ['413', replying(413, ''), { code: 'too-large' }],
  ['429', replying(429, ''), { code: 'rate-limited', message: 'The server is busy.' }],
  [
    '429 with seconds',
    replying(429, '', { 'retry-after': '30' }),
    { retryAfter: 30, message: 'The server is busy. Try again in 30 s.' },
  ],
  [
    '429 with a date',
    replying(429, '', { 'retry-after': 'Fri, 01 Jan 2100 00:00:00 GMT' }),
    { retryAfter: expect.any(Number) },
  ],
  ['500', replying(500, '<h1>Oops</h1>'), { code: 'server' }],
  ['400 with a cause', replying(400, { error: named }), named],
  [
    '404',
    replying(404, 'Not found'),
    { code: 'bad-reply', message: expect.stringContaining('Check its path') },
  ],
  ['204', replying(204, ''), { code: 'bad-reply' }],
  ['HTML', replying(200, '<html>Log in</html>'), { code: 'bad-reply' }],
  ['other JSON', replying(200, { text: FORMATTED }), { code: 'bad-reply' }],
  ['null', replying(200, 'null'), { code: 'bad-reply' }],
  ['a bare passthrough', replying(200, passthrough), { code: 'no-change' }],
  [
    'a model’s failure',
    replying(200, { ...passthrough, error: { code: 'model', message: 'Down' } }),
    { code: 'model' },
  ],
  ['a dropped connection', (request) => request.socket.destroy(), { code: 'offline' }],
])('tells apart %s', async (_, handler, error) => {
  expect(await format(handler)).toMatchObject({ markdown: MEMO, source: 'passthrough', error });
});

it('is offline where the server has stopped', async () => {
  const formatter = remoteFormatter({ url: await serve(replying(200, '')) });
  await stop();
  expect((await formatMemo(MEMO, { formatter })).error.code).toBe('offline');
});

it('stops reading a reply that never ends', async () => {
  let closed;
  const { error } = await format((_, response) => {
    const timer = setInterval(() => response.write('x'.repeat(8000)), 1);
    closed = once(response, 'close').then(() => clearInterval(timer));
  });
  expect(error.code).toBe('too-large');
  await closed;
});

it('counts characters, not their escapes', async () => {
  const memo = '字'.repeat(20_000);
  const escaped = `"# ${'\\u5b57'.repeat(20_000)}"`;
  const reply = `{"formatted":${escaped},"proposed":${escaped},"changed":true,"source":"llm"}`;
  expect((await format(replying(200, reply), {}, memo)).markdown).toBe(`# ${memo}`);
});

it('hangs up when the writer cancels', async () => {
  const controller = new AbortController();
  let closed;
  const handler = (_, response) => {
    closed = once(response, 'close');
    controller.abort();
  };
  await expect(format(handler, { signal: controller.signal })).rejects.toMatchObject({ name: 'AbortError' });
  await closed;
});

it('times out on a server that never answers', async () => {
  expect((await format(() => undefined, { timeout: 50 })).error.code).toBe('timeout');
});
