// The flags, variables, routes and refusals that have been released, on the running command.
import { once } from 'node:events';
import { get } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterAll, expect, test } from 'vitest';
import { buildCommand, post } from '../server/support/command.js';
import { KEY } from '../server/support/provider.js';
import { MEMO, MEMO_AS_LIST, providerForTest } from '../server/support/setup.js';

const command = await buildCommand();
afterAll(command.remove);

const ORIGIN = 'https://notes.example.com';
const headers = { authorization: 'Bearer secret' };

const settings = (baseURL) => [
  ['--model', 'BEAUTIFY_MODEL', 'tiny'],
  ['--provider', 'BEAUTIFY_PROVIDER', 'anthropic'],
  ['--base-url', 'BEAUTIFY_BASE_URL', baseURL],
  ['--api-key', 'BEAUTIFY_API_KEY', KEY],
  ['--mode', 'BEAUTIFY_MODE', 'rewrite'],
  ['--host', 'BEAUTIFY_HOST', '127.0.0.1'],
  ['--token', 'BEAUTIFY_TOKEN', 'secret'],
  ['--origin', 'BEAUTIFY_ORIGIN', ORIGIN],
  ['--allow-host', 'BEAUTIFY_ALLOW_HOST', 'notes.test'],
  ['--timeout', 'BEAUTIFY_TIMEOUT', '20000'],
  ['--concurrency', 'BEAUTIFY_CONCURRENCY', '1'],
  ['--thinking', 'BEAUTIFY_THINKING', 'off'],
  ['--temperature', 'BEAUTIFY_TEMPERATURE', '0.5'],
  ['--max-tokens', 'BEAUTIFY_MAX_TOKENS', '900'],
  ['--fields', 'BEAUTIFY_FIELDS', '{"top_k":7}'],
];
const withFlags = (rows) => command.serve(rows.flatMap(([flag, , value]) => [flag, value]));
const withVariables = (rows) => command.serve([], Object.fromEntries(rows.map((row) => row.slice(1))));

async function health(url, host) {
  const [response] = await once(get(new URL('/health', url), { headers: { host } }), 'response');
  return json(response);
}

test.each([
  ['flags', withFlags],
  ['variables', withVariables],
])('serve takes its %s, and keeps its routes and its reply', async (_name, start) => {
  const provider = await providerForTest();
  const { url } = await start(settings(provider.baseURL));
  expect(new URL(url).pathname).toBe('/api/v1/ai/format');
  expect(await health(url, 'notes.test')).toMatchObject({ status: 'ok' });
  expect((await post(url, { content: MEMO })).status).toBe(401);
  const reply = await post(url, { content: MEMO }, { headers: { ...headers, origin: ORIGIN } });
  expect(await reply.json()).toMatchObject({ formatted: MEMO_AS_LIST, changed: true, source: 'llm' });
  expect(provider.calls).toMatchObject([
    { protocol: 'anthropic', asks: 'rewrite', key: KEY, body: { model: 'tiny', temperature: 0.5, top_k: 7 } },
  ]);
});

test.each(['BEAUTIFY_HOST', 'BEAUTIFY_PORT', 'BEAUTIFY_TIMEOUT', 'BEAUTIFY_CONCURRENCY'])(
  '%s is read',
  async (variable) => {
    const running = command.run(['serve'], { [variable]: 'not/valid' });
    await running.exited;
    expect(running.stderr).toContain(`${variable} must be`);
  },
);

test.each(['--help', '-h', 'help'])('%s prints the usage', async (argument) => {
  const running = command.run([argument]);
  expect([await running.exited, running.stdout]).toEqual([0, expect.stringContaining('serve')]);
});

test('format keeps its flags', async () => {
  const running = command.run(['format', '--help']);
  await running.exited;
  const flags = 'write check heading-level no-breaks no-punctuation style url token timeout force'.split(' ');
  expect(running.stdout.match(/(?<=^ +--)[a-z-]+/gm)).toEqual(expect.arrayContaining(flags));
});

test('each refusal keeps its status and its code', async () => {
  const { url } = await withFlags(settings((await providerForTest()).baseURL));
  const refusals = [
    [400, 'bad-request', () => post(url, {}, { headers })],
    [401, 'unauthorized', () => post(url, {})],
    [403, 'forbidden-origin', () => post(url, {}, { headers: { origin: 'https://other.example.com' } })],
    [404, 'not-found', () => fetch(new URL('/nowhere', url))],
    [405, 'bad-method', () => fetch(url, { headers })],
    [415, 'bad-content-type', () => fetch(url, { method: 'POST', headers, body: MEMO })],
    [413, 'too-large', () => post(url, { content: 'a'.repeat(500_000) }, { headers })],
  ];
  for (const [status, code, send] of refusals) {
    const response = await send();
    expect([response.status, (await response.json()).error.code]).toEqual([status, code]);
  }
  expect(await health(url, 'other.test')).toMatchObject({ error: { code: 'forbidden-host' } });
});
