import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { FLAGS } from '../../src/cli/serve/settings.js';
import { buildCommand, post, ROOT } from './support/command.js';
import { obliging } from './support/provider.js';
import { providerForTest } from './support/setup.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const page = read('docs/server.md');
const examples = (language) =>
  [...page.matchAll(new RegExp(`\`{3}${language}\n([^]*?)\`{3}`, 'g'))].map(([, code]) => code);

test('the page’s command gives the page’s reply to the page’s request', async () => {
  const command = await buildCommand();
  onTestFinished(command.remove);
  const provider = await providerForTest((call) => obliging(call).replace('120', '210'));
  const flags = /codemirror-beautify serve (.*)/.exec(examples('sh')[0])[1];
  const args = flags.replace(/(?<=--base-url )\S+/, provider.baseURL).split(' ');
  const { url } = await command.serve(args);
  const [request, reply] = examples('json').map((code) => JSON.parse(code));
  const response = await post(url, request, { headers: { origin: args.at(-1) } });
  expect(await response.json()).toEqual(reply);
});

test('the page installs the major versions that are tested', () => {
  const { devDependencies } = JSON.parse(read('package.json'));
  const packages = /^npm install (.*)/.exec(examples('sh')[0])[1].split(' ');
  for (const [name, major] of packages.map((spec) => spec.split(/(?!^)@/))) {
    expect(devDependencies[name]).toMatch(`^${major}.`);
  }
});

test('the page lists every flag', () => {
  expect(page.match(/(?<=^\| `--)[a-z-]+/gm)).toEqual(Object.keys(FLAGS));
});
