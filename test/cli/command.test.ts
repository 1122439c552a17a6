import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json';
import { answersTo } from '../../src/cli/serve/addresses.js';
import { FLAGS, readSettings } from '../../src/cli/serve/settings.js';
import { buildCommand, post, ROOT } from '../server/support/command.js';
import { KEY } from '../server/support/provider.js';
import { MEMO, MEMO_AS_LIST, providerForTest } from '../server/support/setup.js';

const BASE = { BEAUTIFY_MODEL: 'tiny', BEAUTIFY_BASE_URL: 'http://127.0.0.1:1/v1' };
const settingsOf = (line, env = BASE) => readSettings(line.split(' ').slice(1), env);

describe('settings', () => {
  test('default to loopback and no other origin', () => {
    expect(settingsOf('serve')).toMatchObject({
      host: '127.0.0.1',
      port: 8787,
      origin: [],
      timeout: 30_000,
    });
  });

  test('come from a flag before a variable, and not from an empty variable', () => {
    const env = { ...BASE, BEAUTIFY_ORIGIN: 'http://localhost:1, http://localhost:2/', BEAUTIFY_TOKEN: '' };
    expect(settingsOf('serve --model=other', env)).toMatchObject({
      model: 'other',
      origin: ['http://localhost:1', 'http://localhost:2'],
      token: undefined,
    });
    expect(settingsOf('serve --origin http://localhost:3', env).origin).toEqual(['http://localhost:3']);
  });

  test('that are missing get the lines to type', () => {
    expect(() => settingsOf('serve', {})).toThrow(
      /export BEAUTIFY_MODEL=\w[^]*export BEAUTIFY_BASE_URL=http/,
    );
    expect(() => settingsOf('serve --provider anthropic --model tiny', {})).toThrow(
      'export BEAUTIFY_API_KEY=',
    );
  });

  test.each(['0.0.0.0', '::', '192.0.2.1', 'notes.test', '127.0.0.1.notes.test'])(
    'refuse %s without a token',
    (host) => {
      expect(() => settingsOf(`serve --host ${host}`)).toThrow(/needs a token[^]*export BEAUTIFY_TOKEN=/);
    },
  );

  test.each(['localhost', '127.0.0.2', '::1', '[::1]'])('take %s without a token', (host) => {
    expect(settingsOf(`serve --host ${host}`).host).toBe(host.replace(/[[\]]/g, ''));
  });

  test.each([
    ['serve --modle tiny', 'There is no flag --modle.'],
    ['serve --model', '--model needs a value.'],
    ['serve --token --port 0', '--token needs a value.'],
    ['serve --temperature warm', '--temperature must be a number from 0 to 2'],
    ['serve --thinking no', '--thinking must be on or off.'],
    ['serve --fields [1]', '--fields must be a JSON object'],
    [`serve --fields {${KEY}`, '--fields must be a JSON object'],
    ['serve --port 70000', '--port must be a whole number from 0 to 65535.'],
    ['serve --mode fast', '--mode must be decide or rewrite.'],
    ['serve --origin *', '--origin must be an origin'],
    ['serve --host 127.0.0.1:80', '--host must be an address or a name, with no port.'],
    ['serve --base-url localhost:11434', '--base-url must be an http or https URL'],
    [`serve --base-url http://me:${KEY}@127.0.0.1:1`, 'no user name or password'],
    [`serve --base-url http://${KEY}@127.0.0.1:1`, 'no user name or password'],
  ])('name the fault in "%s", and quote no value', (line, cause) => {
    expect(() => settingsOf(line)).toThrow(cause);
    expect(() => settingsOf(line)).not.toThrow(KEY);
  });

  test('name the variable that is at fault', () => {
    expect(() => settingsOf('serve', { ...BASE, BEAUTIFY_TIMEOUT: '5s' })).toThrow(
      'BEAUTIFY_TIMEOUT must be',
    );
  });
});

test.each([
  ['192.0.2.1:8787', '127.0.0.1', false],
  ['192.0.2.1:8787', '0.0.0.0', true],
  ['notes.test', '0.0.0.0', false],
  ['notes.test:8787', 'notes.test', true],
  ['', '127.0.0.1', false],
])('the rule for Host %j on a server at %s gives %s', (host, address, expected) => {
  expect(answersTo(host, address, [])).toBe(expected);
});

describe('the command', () => {
  let command;
  beforeAll(async () => (command = await buildCommand()) && command.remove, 60_000);

  /** A copy of the command that can find only these packages, and our own dependencies. */
  function installedWith(...packages) {
    const folder = mkdtempSync(join(tmpdir(), 'beautify-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    cpSync(command.folder, folder, { recursive: true });
    for (const name of [...Object.keys(manifest.dependencies), ...packages]) {
      const link = join(folder, 'node_modules', name);
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(join(ROOT, 'node_modules', name), link, 'junction');
    }
    return folder;
  }

  test.each([
    [['start'], 'The commands are format and serve.'],
    [['serve', KEY], 'every value needs a flag'],
  ])('refuses %j, and quotes no value', async (args, cause) => {
    const run = command.run(args);
    expect(await run.exited).toBe(1);
    expect(run.stderr).toContain(cause);
    expect(run.stderr).not.toContain(KEY);
  });

  test('formats with no optional package', async () => {
    const run = command.run(['format'], {}, installedWith());
    run.child.stdin.end('• tent\n• stove\n');
    expect([await run.exited, run.stdout]).toEqual([0, '- tent\n- stove\n']);
  });

  test('gives help with no optional package', async () => {
    const run = command.run(['serve', '--help'], {}, installedWith());
    expect(await run.exited).toBe(0);
    for (const flag of Object.keys(FLAGS)) expect(run.stdout).toContain(`  --${flag} `);
  });

  test.each([
    [[], 'openai-compatible', 'ai@6 hono@4 @hono/node-server@2 @ai-sdk/openai-compatible@2'],
    [['ai', 'hono', '@hono/node-server'], 'anthropic', '@ai-sdk/anthropic@3'],
  ])('with %j names what to install for %s', async (packages, provider, missing) => {
    const run = command.run(['serve', '--provider', provider], BASE, installedWith(...packages));
    expect(await run.exited).toBe(1);
    expect(run.stderr).toBe(`serve needs packages that are not installed. Run:\n  npm install ${missing}\n`);
  });

  test('runs with only the provider that it uses', async () => {
    const { baseURL } = await providerForTest();
    const folder = installedWith('ai', 'hono', '@hono/node-server', '@ai-sdk/openai-compatible');
    const { url } = await command.serve(['--base-url', baseURL, '--model', 'tiny'], {}, folder);
    expect(await (await post(url, { content: MEMO })).json()).toMatchObject({
      formatted: MEMO_AS_LIST,
      source: 'llm',
    });
  });

  test('exits with the message alone where a setting is missing', async () => {
    const run = command.run(['serve', '--base-url', BASE.BEAUTIFY_BASE_URL]);
    expect(await run.exited).toBe(1);
    expect(run.stderr).toBe('No model is named. Pass --model, or run:\n  export BEAUTIFY_MODEL=qwen3\n');
  });
});
