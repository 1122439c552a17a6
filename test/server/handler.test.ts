import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { checkIntegrity } from '../../src/core.js';
import { createHandler } from '../../src/server/index.js';
import { KEY, never } from './support/provider.js';
import { MEMO, MEMO_AS_LIST, setup } from './support/setup.js';

const ADDRESS = 'http://localhost:3000/any/path';
const PAGE = 'http://localhost:5173';
const asList = (text) => text.replaceAll('• ', '- ');

function request(body = { content: MEMO }, { headers, ...init } = {}) {
  return new Request(ADDRESS, {
    method: 'POST',
    body: typeof body === 'string' ? body : JSON.stringify(body),
    headers: { 'content-type': 'application/json', ...headers },
    ...init,
  });
}
const replyOf = async (formatter, body, options) => {
  const response = await createHandler({ formatter, ...options })(request(body));
  expect(response.status).toBe(200);
  return response.json();
};

describe('the reply', () => {
  test('is the formatted memo', async () => {
    expect(await replyOf(asList)).toEqual({ formatted: MEMO_AS_LIST, changed: true, source: 'llm' });
  });

  test('keeps a changed word out of formatted, and shows it in proposed', async () => {
    const tampered = MEMO_AS_LIST.replace('120', '210');
    expect(await replyOf(() => tampered)).toEqual({
      formatted: MEMO_AS_LIST,
      changed: true,
      source: 'llm',
      proposed: tampered,
    });
  });

  test('tells a formatter that changed nothing from one that was not asked', async () => {
    const tidy = '# Trip plan\n\nThe fee is 120 euros for each of us.\n\n- tent\n- stove\n';
    const formatter = vi.fn((text) => text);
    const same = (formatted, source) => ({ formatted, changed: false, source });
    expect(await replyOf(formatter, { content: tidy })).toEqual(same(tidy, 'passthrough'));
    expect(await replyOf(formatter, { content: '' })).toEqual(same('', 'passthrough'));
    expect(formatter).not.toHaveBeenCalled();
    expect(await replyOf(formatter, { content: tidy, force: true })).toEqual(same(tidy, 'llm'));
  });

  test('is not the model’s where its markers left nothing to ask one', async () => {
    const { formatter, provider } = await setup({ mode: 'decide' });
    const reply = await replyOf(formatter, { content: '• tent\n• stove' });
    expect(reply).toEqual({ formatted: '- tent\n- stove', changed: true, source: 'passthrough' });
    expect(provider.calls).toEqual([]);
  });

  test('passes the check as a whole, where a kept line would read differently beside a changed one', async () => {
    const content = `${MEMO}\nThen it broke.\n\n// Output:\n\tfor i := range list {\n\t}\n}`;
    const answer = `${MEMO_AS_LIST}\nThen it broke.\n\n## // Output:\n\tfor i := range list {`;
    const { formatted } = await replyOf(() => answer, { content });
    expect(checkIntegrity(content, formatted)).toEqual([]);
    expect(formatted).toContain(MEMO_AS_LIST);
  });

  test('passes the check for pasted files too', async () => {
    const content = readFileSync(new URL('../fixtures/dump.txt', import.meta.url), 'utf8');
    expect(checkIntegrity(content, (await replyOf(asList, { content })).formatted)).toEqual([]);
  });

  test('carries the error of a job that was done in part', async () => {
    const error = { code: 'cut-off', message: 'Cut off.' };
    expect(await replyOf(() => ({ markdown: MEMO_AS_LIST, error }))).toEqual({
      formatted: MEMO_AS_LIST,
      changed: true,
      source: 'llm',
      error,
    });
  });

  test.each([
    ['throws', () => Promise.reject(new Error(`Bad key ${KEY}`)), 'formatter'],
    ['stalls', never, 'timeout'],
    ['talks nonsense', () => 'Lorem ipsum dolor sit amet', 'unrelated'],
    ['never stops', () => MEMO.repeat(1000), 'too-large'],
    ['reports a failure', (markdown) => ({ markdown, error: { code: 'own', message: 'No.' } }), 'own'],
  ])('is a passthrough where the formatter %s', async (_, formatter, code) => {
    expect(await replyOf(formatter, undefined, { timeout: 50 })).toEqual({
      formatted: MEMO,
      changed: false,
      source: 'passthrough',
      error: { code, message: expect.not.stringContaining(KEY) },
    });
  });
});

test('the request’s options reach the formatter, and its other fields do not', async () => {
  const formatter = vi.fn(asList);
  const options = { headingLevel: 3, breaks: false, punctuation: false, force: true };
  await replyOf(formatter, { content: MEMO, ...options, timeout: 'never', style: 7 });
  expect(formatter).toHaveBeenCalledExactlyOnceWith(MEMO, expect.objectContaining(options));
});

describe('a bad request', () => {
  const sized = (bytes) => JSON.stringify({ content: ' '.repeat(bytes - '{"content":""}'.length) });

  test.each([
    [400, /JSON object/, request('{"content": "secret')],
    [400, /JSON object/, request([])],
    [400, /content must/, request({ text: MEMO })],
    [400, /headingLevel must/, request({ content: MEMO, headingLevel: 7 })],
    [400, /breaks must/, request({ content: MEMO, breaks: 'yes' })],
    [405, /POST/, new Request(ADDRESS)],
    [413, /400 kB/, request(sized(400_001))],
    [413, /400 kB/, request({ content: '字'.repeat(140_000) })],
    [415, /application\/json/, request(undefined, { headers: { 'content-type': 'text/plain' } })],
    [403, /origin/, request(undefined, { headers: { origin: PAGE } })],
    [403, /origin/, request(undefined, { headers: { origin: 'null' } })],
    [403, /origin/, new Request(ADDRESS, { method: 'OPTIONS', headers: { origin: PAGE } })],
    [
      403,
      /origin/,
      request(undefined, { headers: { origin: 'https://localhost:3000', 'sec-fetch-site': 'cross-site' } }),
    ],
  ])('gets %i with a message like %s', async (status, cause, bad) => {
    const formatter = vi.fn(asList);
    const response = await createHandler({ formatter })(bad);
    expect(response.status).toBe(status);
    expect(await response.json()).toEqual({
      error: { code: expect.any(String), message: expect.stringMatching(cause) },
    });
    expect(formatter).not.toHaveBeenCalled();
  });

  test('is not one of exactly 400 kB', async () => {
    expect(await replyOf(asList, sized(400_000))).toMatchObject({ changed: false });
  });
});

describe('access', () => {
  const handler = createHandler({ formatter: asList, origins: [`${PAGE}/`], token: 'open-sesame' });
  const statusWith = async (headers) => (await handler(request(undefined, { headers }))).status;
  const authorization = 'Bearer open-sesame';

  test('needs the token', async () => {
    expect(await statusWith({})).toBe(401);
    expect(await statusWith({ authorization: 'Bearer open' })).toBe(401);
    expect(await statusWith({ authorization: 'open-sesame' })).toBe(401);
    expect(await statusWith({ authorization })).toBe(200);
  });

  test('is given to listed origins and to its own, behind a proxy too', async () => {
    expect(await statusWith({ authorization, origin: PAGE })).toBe(200);
    expect(await statusWith({ authorization, origin: 'http://localhost:3000' })).toBe(200);
    expect(
      await statusWith({ authorization, origin: 'http://localhost:80', 'sec-fetch-site': 'same-origin' }),
    ).toBe(200);
    expect(await statusWith({ authorization, origin: `${PAGE}0` })).toBe(403);
  });

  test('lets a listed page ask first without the token, and read a refusal', async () => {
    const headers = { origin: PAGE, 'access-control-request-headers': 'authorization,content-type' };
    const preflight = await handler(new Request(ADDRESS, { method: 'OPTIONS', headers }));
    expect(preflight.status).toBe(204);
    expect(preflight.headers.get('access-control-allow-headers')).toBe('authorization,content-type');
    const refusal = await handler(request(undefined, { headers }));
    expect(refusal.headers.get('access-control-allow-origin')).toBe(PAGE);
    expect(refusal.headers.get('access-control-expose-headers')).toBe('Retry-After');
  });
});

test('a memo past the concurrency gets a 429, until a client leaves', async () => {
  const formatter = vi.fn(asList).mockImplementationOnce(never);
  const handler = createHandler({ formatter, concurrency: 1 });
  const client = new AbortController();
  const first = handler(request(undefined, { signal: client.signal }));
  await vi.waitUntil(() => formatter.mock.calls.length === 1);
  const second = await handler(request());
  expect([second.status, second.headers.get('retry-after')]).toEqual([429, '2']);
  client.abort();
  await first;
  expect(formatter.mock.calls[0][1].signal.aborted).toBe(true);
  expect((await handler(request())).status).toBe(200);
});

test.each([
  ['formatter', undefined],
  ['timeout', 0],
  ['concurrency', 0],
  ['token', ''],
  ['origins', ['*']],
  ['origins', PAGE],
])('createHandler refuses the option %s as %j', (name, value) => {
  expect(() => createHandler({ formatter: asList, [name]: value })).toThrow(`The option ${name} must be`);
});
