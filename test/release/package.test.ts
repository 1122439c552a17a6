// What has been released to hosts. Adding is fine, and taking away breaks somebody.
// The command is in command.test.ts, and what needs a browser in e2e/release.spec.ts.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, test, vi } from 'vitest';
import { formatMemo, remoteFormatter } from '../../src/core.js';
import { ERROR_MESSAGES } from '../../src/proposal/index.js';
import { MEMO, setup } from '../server/support/setup.js';
import PHRASE_KEYS from './phrase-keys.json';

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));

const EXPORTS = {
  '.': [
    'acceptBeautify',
    'beautify',
    'beautifyKeymap',
    'beautifyProposal',
    'beautifyStatus',
    'discardBeautify',
    'polishAction',
    'remoteFormatter',
    'revertBeautify',
    'runBeautify',
  ],
  './core': ['checkIntegrity', 'formatMemo', 'isWellFormatted', 'remoteFormatter'],
  './prompt': ['TransformRequestSchema', 'detectIntent', 'estimateTokens', 'promptAction', 'transformPrompt'],
  './server': ['createHandler', 'limitedFetch', 'llmFormatter'],
  './phrases': ['id', 'zh'],
  './element': [],
  './textarea': ['attachBeautify'],
};

/** The source that an entry of the package is built from. */
const sourceOf = (entry) =>
  resolve(manifest.exports[entry].types.replace('dist', 'src').replace('.d.ts', '.ts'));

test.each(Object.entries(EXPORTS))('%s keeps its exports', async (entry, names) => {
  expect(Object.keys(await import(sourceOf(entry)))).toEqual(expect.arrayContaining(names));
});

test('the manifest keeps the command, and can be imported', () => {
  expect(manifest).toMatchObject({
    bin: { 'codemirror-beautify': 'dist/cli.js' },
    exports: { './package.json': './package.json' },
  });
});

test('the programs written against each release compile', { timeout: 180_000 }, () => {
  const { compilerOptions } = JSON.parse(readFileSync('tsconfig.json', 'utf8'));
  const paths = Object.fromEntries(
    Object.keys(EXPORTS).map((entry) => [manifest.name + entry.slice(1), [sourceOf(entry)]]),
  );
  const { options } = ts.convertCompilerOptionsFromJson({ ...compilerOptions, paths }, resolve());
  const files = ['program.ts', 'custom-host-program.ts'].map((name) => resolve('test/release', name));
  const program = ts.createProgram(files, options);
  const errors = files.flatMap((file) => ts.getPreEmitDiagnostics(program, program.getSourceFile(file)));
  expect(ts.formatDiagnostics(errors, ts.createCompilerHost(options))).toBe('');
});

test.each(['zh', 'id'])('%s keeps its phrase keys', async (language) => {
  const phrases = (await import(sourceOf('./phrases')))[language];
  expect(PHRASE_KEYS.filter((key) => !phrases[key])).toEqual([]);
});

const codeOf = async (proposal) => (await proposal).error?.code;

test.each([
  ['timeout', { formatter: () => new Promise(() => {}), timeout: 1 }],
  ['too-large', { formatter: () => MEMO.repeat(1000) }],
  ['unrelated', { formatter: () => 'Sorry, as a language model I cannot help with that request.' }],
  ['formatter', { formatter: () => Promise.reject(new Error('Broken.')) }],
  ['empty-answer', { formatter: () => '' }],
  ['cut-off', { formatter: () => '# Trip plan\n\nThe fee is 120' }],
])('a formatter’s failure keeps the code %s', async (code, options) => {
  expect(await codeOf(formatMemo(MEMO, options))).toBe(code);
});

test.each([
  ['offline', () => Promise.reject(new TypeError('Failed to fetch'))],
  ['unauthorized', async () => new Response('', { status: 401 })],
  ['rate-limited', async () => new Response('', { status: 429 })],
  ['bad-reply', async () => new Response('', { status: 404 })],
  ['server', async () => new Response('', { status: 500 })],
  ['bad-reply', async () => new Response('<html>')],
  ['no-change', async () => Response.json({ formatted: MEMO, changed: false, source: 'passthrough' })],
])('a server’s failure keeps the code %s', async (code, reply) => {
  const fetch = vi.spyOn(globalThis, 'fetch').mockImplementation(reply);
  const proposal = await formatMemo(MEMO, { formatter: remoteFormatter({ url: '/format' }) });
  const sent = JSON.parse(fetch.mock.calls[0][1].body);
  fetch.mockRestore();
  expect(proposal.error?.code).toBe(code);
  expect(sent).toMatchObject({
    content: MEMO,
    headingLevel: 1,
    breaks: true,
    punctuation: true,
    force: false,
  });
});

test.each(['not-loaded', 'blocked'])('a failure that needs a browser keeps the code %s', (code) => {
  expect(ERROR_MESSAGES).toHaveProperty(code);
});

const refusal = (status, message = 'No.') => ({ status, body: { error: { message } } });

test.each([
  ['model-unauthorized', refusal(401)],
  ['model-not-found', refusal(404)],
  ['model-busy', refusal(429)],
  ['model-unavailable', refusal(503)],
  ['model-failed', refusal(500)],
  ['model-context', refusal(400, 'The request exceeds the context size.')],
  ['model-refused', { body: { choices: [{ message: { content: '' }, finish_reason: 'content_filter' }] } }],
  ['bad-answer', 'No JSON here.'],
])('a model’s failure keeps the code %s', async (code, reply) => {
  const { format } = await setup({ answer: () => reply, mode: 'decide' });
  expect(await codeOf(format(MEMO))).toBe(code);
});

test('a model that is down keeps the code model-unreachable', async () => {
  const { format, provider } = await setup();
  await provider.close();
  expect(await codeOf(format(MEMO))).toBe('model-unreachable');
});
