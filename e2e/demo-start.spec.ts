import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from '@playwright/test';
import { beautifyAndAccept, LIST, shownText, TYPED } from './hosts/steps.js';

let child;
test.afterEach(() => child.kill());

/** Runs what `npm start` runs. Resolves with the address that it prints, or rejects with all it printed. */
function start(variables) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('BEAUTIFY_'));
  child = spawn(process.execPath, ['scripts/start.js'], {
    env: { ...Object.fromEntries(inherited), ...variables },
  });
  return new Promise((resolve, reject) => {
    let printed = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        printed += text;
        const address = /The demo is at (\S+)\s/.exec(printed)?.[1];
        if (address) resolve(address);
      });
    }
    child.on('close', () => reject(new Error(printed)));
  });
}

test('npm start prints an address that shows the demo', async ({ page }) => {
  await page.goto(await start({}));
  await page.getByRole('textbox', { name: 'Memo' }).fill(TYPED);
  await beautifyAndAccept(page);
  expect(await shownText(page)).toContain(LIST);
});

test('with a model set, the demo gets its server, which stops with it', async ({ page }) => {
  const provider = createServer((_, response) => {
    const message = { role: 'assistant', content: `## ${TYPED.replaceAll('•', '*')}` };
    response.writeHead(200, { 'Content-Type': 'application/json' });
    response.end(JSON.stringify({ choices: [{ message, finish_reason: 'stop' }] }));
  });
  await once(provider.listen(0, '127.0.0.1').unref(), 'listening');
  const address = await start({
    BEAUTIFY_MODEL: 'any',
    BEAUTIFY_INSTRUCTIONS: 'Use stars for bullets',
    BEAUTIFY_TOKEN: 'a-token-for-this-test',
    BEAUTIFY_BASE_URL: `http://127.0.0.1:${provider.address().port}/v1`,
  });

  await page.goto(address);
  await page.getByRole('textbox', { name: 'Memo' }).fill(TYPED);
  await beautifyAndAccept(page);
  expect(await shownText(page)).toContain('## Dentist\n\n* move');

  await expect(page.getByText('House style: Use stars for bullets')).toBeVisible();
  await page.getByRole('button', { name: 'More actions' }).click();
  await expect(page.getByRole('menuitem', { name: 'Polish' })).toBeVisible();

  const health = new URL('/health', await page.getByLabel('Formatter URL').inputValue());
  child.kill();
  await expect
    .poll(() =>
      fetch(health).then(
        () => 'up',
        () => 'down',
      ),
    )
    .toBe('down');
});

test('with a setting missing, it stops and says which', async () => {
  await expect(start({ BEAUTIFY_MODEL: 'any' })).rejects.toThrow('export BEAUTIFY_BASE_URL=');
});
