// What must hold in a folder where a user has installed the package. Run by `npm run check:package`.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer as createHttpServer } from 'node:http';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { build, createServer, preview } from 'vite';
import { npm, run, runBin } from '../../scripts/run.js';
import { startServe } from '../../scripts/serve.js';
import { deadLinks } from './links.js';

const OPTIONAL_PACKAGES = /^(react|react-dom|ai|hono|@hono\/.*|@ai-sdk\/.*)$/;
const INSTALLED = 'node_modules/codemirror-beautify';
const TYPED = 'Dentist\n\n• move the appointment\n• ask about the bill';
const LIST = '- move the appointment\n- ask about the bill';

export function checkDependencies(cwd) {
  const names = JSON.parse(npm(['query', '*'], { cwd, stdio: 'pipe' })).map(({ name }) => name);
  assert.deepEqual(
    names.filter((name) => OPTIONAL_PACKAGES.test(name)),
    [],
    'An optional package was installed.',
  );
  for (const name of ['@codemirror/state', '@codemirror/view', '@codemirror/language']) {
    assert.equal(names.filter((other) => other === name).length, 1, `There is not exactly one ${name}.`);
  }
  for (const file of ['beautify-memo.js', 'beautify-textarea/index.js']) {
    assert(existsSync(join(cwd, INSTALLED, 'dist', file)), `dist/${file} is missing.`);
  }
}

export function checkManual(cwd) {
  assert.deepEqual(deadLinks(join(cwd, INSTALLED)), []);
}

export function checkNodeImports(cwd) {
  const script = `
    for (const entry of ['', '/prompt', '/phrases', '/element', '/textarea']) await import('codemirror-beautify' + entry);
    const { formatMemo } = await import('codemirror-beautify/core');
    console.log((await formatMemo(${JSON.stringify(TYPED)})).markdown);`;
  const printed = run(process.execPath, ['--input-type=module', '--eval', script], { cwd, stdio: 'pipe' });
  assert(printed.includes(LIST), printed);
}

export function checkTypes(cwd, file, flags = []) {
  for (const [module, resolution] of [
    ['esnext', 'bundler'],
    ['nodenext', 'nodenext'],
  ]) {
    const options = `--ignoreConfig --noEmit --strict --target es2022 --module ${module} --moduleResolution ${resolution}`;
    runBin('tsc', [...options.split(' '), ...flags, join(cwd, file)]);
  }
}

async function doMainJob(browser, url) {
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(url);
  for (const selector of ['#editor', 'beautify-memo', '#plain']) {
    const box = page.locator(selector);
    const press = (name) => box.getByRole('button', { name, exact: true }).click();
    const lines = async () =>
      selector === '#plain'
        ? box.getByRole('textbox').inputValue()
        : (await box.locator('.cm-line').allTextContents()).join('\n');
    await box.getByRole('textbox').fill(TYPED);
    await press('Beautify');
    await box.getByRole('region', { name: 'Beautify preview' }).waitFor();
    assert.equal(await lines(), TYPED);
    await press('Accept');
    await expect.poll(lines).toContain(LIST);
    await press('Revert');
    await expect.poll(lines).toBe(TYPED);
  }
  await page.close();
  assert.deepEqual(errors, []);
}

/** Both ways, since Vite bundles a dependency differently for each. */
export async function checkViteApp(root, browser) {
  const address = { host: '127.0.0.1', port: 0 };
  const optimizeDeps = { entries: 'index.html' };
  const config = {
    root,
    configFile: false,
    logLevel: 'error',
    optimizeDeps,
    server: address,
    preview: address,
  };
  await build(config);
  for (const start of [preview, async (options) => (await createServer(options)).listen()]) {
    const server = await start(config);
    try {
      await doMainJob(browser, server.resolvedUrls.local[0]);
    } finally {
      await server.close();
    }
  }
}

/** The page is in German, so its labels must come from the installed files too. */
export async function checkReact(root, browser) {
  const packages = ['react', 'react-dom', '@types/react', '@types/react-dom'];
  npm(['install', '--no-audit', '--no-fund', ...packages], { cwd: root, stdio: 'pipe' });
  checkTypes(root, 'react.ts');
  const config = { root, configFile: false, logLevel: 'error', preview: { host: '127.0.0.1', port: 0 } };
  await build({ ...config, build: { rolldownOptions: { input: join(root, 'react.html') } } });
  const server = await preview(config);
  try {
    const page = await browser.newPage();
    await page.goto(`${server.resolvedUrls.local[0]}react.html`);
    await page.getByRole('textbox').fill(TYPED);
    await page.getByRole('button', { name: 'Aufräumen', exact: true }).click();
    await expect(page.locator('[title=reviewing] samp').last()).toContainText(LIST);
    await page.getByRole('button', { name: 'Übernehmen', exact: true }).click();
    await expect(page.locator('[title=applied] .cm-line').last()).toHaveText('- ask about the bill');
    await page.close();
  } finally {
    await server.close();
  }
}

/** Follows the line that `serve` prints about its missing packages, and then starts it. */
export async function checkServe(cwd) {
  const provider = createHttpServer((_, response) => response.writeHead(500).end());
  await once(provider.listen(0, '127.0.0.1'), 'listening');
  provider.unref();
  const cli = join(cwd, 'node_modules/.bin/codemirror-beautify');
  const flags = ['--model', 'any', '--base-url', `http://127.0.0.1:${provider.address().port}/v1`];

  const refusal = spawnSync(cli, ['serve', '--port', '0', ...flags], {
    cwd,
    encoding: 'utf8',
    timeout: 30_000,
  });
  const packages = /npm install (.+)/.exec(refusal.stderr)?.[1];
  assert(packages, `serve did not say what to install:\n${refusal.error ?? refusal.stderr}`);
  npm(['install', '--no-audit', '--no-fund', ...packages.split(' ')], { cwd, stdio: 'pipe' });

  const { child, url } = await startServe(cli, flags, { cwd });
  try {
    assert.equal((await fetch(new URL('/health', url))).status, 200);
  } finally {
    child.kill();
  }
}
