import { expect, test } from '@playwright/test';
import { buildCommand } from '../test/server/support/command.js';
import { choosing, KEY, never, obliging, startProvider } from '../test/server/support/provider.js';
import { button, review, shownText } from './hosts/steps.js';

const MEMO = 'Trip plan\n\nThe fee is 120 euros.\n\n• tent\n• stove';

let command;
let provider;
test.beforeAll(async () => (command = await buildCommand()));
test.afterAll(() => command.remove());
test.beforeEach(async () => (provider = await startProvider()));
test.afterEach(async () => {
  command.stopAll();
  await provider.close();
});

/** Starts `serve`, gives the demo its address and presses Beautify. */
async function beautifyThrough(page, args, { allowed = true, address = (url) => url } = {}) {
  await page.goto('/demo/');
  const origin = allowed ? ['--origin', new URL(page.url()).origin] : [];
  const settings = ['--base-url', provider.baseURL, '--model', 'tiny', ...origin, ...args];
  const server = await command.serve(settings, { BEAUTIFY_API_KEY: KEY });
  await page.getByLabel('Formatter URL').fill(address(server.url));
  await page.getByRole('textbox', { name: 'Memo' }).fill(MEMO);
  await button(page, 'Beautify').click();
  return server;
}

for (const protocol of ['openai-compatible', 'anthropic']) {
  test(`decide mode over ${protocol}: the model’s labels are previewed and applied`, async ({ page }) => {
    provider.answer = () => choosing({ heading: '1', quote: '3' });
    await beautifyThrough(page, ['--provider', protocol, '--mode', 'decide']);
    await expect(review(page).locator('blockquote')).toHaveText('The fee is 120 euros.');
    expect(await shownText(page)).toBe(MEMO);
    await button(page, 'Accept').click();
    expect(await shownText(page)).toBe('# Trip plan\n\n> The fee is 120 euros.\n\n- tent\n- stove');
    expect(provider.calls).toMatchObject([{ protocol, asks: 'labels', key: KEY }]);
  });

  test(`rewrite mode over ${protocol}: a changed number is shown and left out`, async ({ page }) => {
    provider.answer = (call) => `\`\`\`markdown\n## ${obliging(call).replace('120', '210')}\n\`\`\``;
    await beautifyThrough(page, ['--provider', protocol, '--mode', 'rewrite']);
    await expect(review(page)).toContainText(/120\s*→\s*210/);
    await button(page, 'Accept').click();
    expect(await shownText(page)).toBe('## Trip plan\n\nThe fee is 120 euros.\n\n- tent\n- stove');
    expect(provider.calls).toMatchObject([{ protocol, asks: 'rewrite', memo: MEMO }]);
  });
}

test('a model’s failure is named, the text stays, and Retry asks again', async ({ page }) => {
  provider.answer = () => ({ status: 503, body: { error: { message: 'Loading model' } } });
  await beautifyThrough(page, ['--mode', 'rewrite']);
  await expect(page.locator('.cm-panels')).toContainText('The model is still loading');
  expect(await shownText(page)).toBe(MEMO);
  provider.answer = obliging;
  await button(page, 'Retry').click();
  await button(page, 'Accept').click();
  expect(await shownText(page)).toBe(MEMO.replaceAll('•', '-'));
});

test('Cancel reaches the provider', async ({ page }) => {
  provider.answer = never;
  await beautifyThrough(page, ['--timeout', '600000']);
  await expect.poll(() => provider.calls.length).toBe(1);
  await button(page, 'Cancel').click();
  await expect.poll(() => provider.calls[0].aborted).toBe(true);
  expect(await shownText(page)).toBe(MEMO);
});

test('a page that is not on the allow-list cannot use the model', async ({ page }) => {
  const server = await beautifyThrough(page, [], { allowed: false });
  await expect(button(page, 'Retry')).toBeVisible();
  await expect(page.locator('.cm-panels')).toContainText('--origin');
  await expect.poll(() => server.stderr).toContain('403 forbidden-origin');
  expect(provider.calls).toEqual([]);
});

test('a URL with no path is told the path', async ({ page }) => {
  await beautifyThrough(page, [], { address: (url) => new URL(url).origin });
  await expect(page.locator('.cm-panels')).toContainText('Memos go to /api/v1/ai/format');
});

test('a server that has stopped is not blamed on the origin', async ({ page }) => {
  const server = await beautifyThrough(page, [], { allowed: false });
  await expect(button(page, 'Retry')).toBeVisible();
  server.child.kill();
  await server.exited;
  await button(page, 'Retry').click();
  await expect(page.locator('.cm-panels')).toContainText('The server could not be reached.');
});
