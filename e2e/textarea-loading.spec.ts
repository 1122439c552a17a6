import { expect } from '@playwright/test';
import { button, review } from './hosts/steps.js';
import { SHORTCUT, test } from './hosts/textarea-page.js';

test('one script loads with the page, and the rest on first focus', async ({ page, host }) => {
  const scripts = [];
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()));
  await host.start();
  await expect(button(page, 'Beautify')).toBeVisible();
  expect(scripts).toHaveLength(1);
  await host.field.focus();
  await expect.poll(() => scripts.join()).toContain('runtime');
});

for (const [scheme, width] of [
  ['light', 1280],
  ['dark', 360],
]) {
  test(`the bar looks the same before and after it loads: ${scheme}, ${width} px`, async ({ page, host }) => {
    await page.setViewportSize({ width, height: 700 });
    await host.start({ config: `{ actions: [{ label: 'Quote' }] }` });
    await page.evaluate(`document.documentElement.style.colorScheme = '${scheme}'`);
    const bar = page.locator('.cm-beautify-textarea');
    const before = await bar.screenshot();
    await host.field.focus();
    await host.loaded();
    await host.field.blur();
    await expect.poll(async () => (await bar.screenshot()).equals(before)).toBe(true);
  });
}

test('the shortcut works before the rest has loaded, and Escape takes it back', async ({ page, host }) => {
  for (const keys of [
    [SHORTCUT, SHORTCUT],
    [SHORTCUT, 'Escape'],
  ]) {
    await host.start();
    const release = await host.holdChunks();
    for (const key of keys) await host.field.press(key);
    release();
    await expect(page.locator('.cm-beautify-panel')).toHaveAttribute(
      'data-status',
      keys.includes('Escape') ? 'idle' : 'reviewing',
    );
  }
});

test('a press that spans the load is still a click', async ({ page, host }) => {
  await host.start();
  const release = await host.holdChunks();
  const mirror = page.waitForRequest('**/mirror-*');
  await host.field.focus();
  await button(page, 'Beautify').hover();
  await page.mouse.down();
  release();
  // A second import of the module settles after the first, so the load has ended while the button is down.
  await page.evaluate((url) => import(url).then(() => {}), (await mirror).url());
  await page.mouse.up();
  await expect(review(page)).toBeVisible();
});

test('a focused button keeps focus through the load', async ({ page, host }) => {
  await host.start();
  const release = await host.holdChunks();
  await host.field.press('Tab');
  release();
  await host.loaded();
  await expect(button(page, 'Beautify')).toBeFocused();
});

test('a failed load is reported on the click, and the next click tries again', async ({ page, host }) => {
  await host.start();
  await page.route('**/mirror-*', (route) => route.abort());
  await button(page, 'Beautify').click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await page.unrouteAll();
  await button(page, 'Beautify').click();
  await expect(review(page)).toBeVisible();
  await expect(page.getByText('could not be loaded')).toBeHidden();
});

test('a browser that cannot parse the rest is told that it is too old', async ({ page, host }) => {
  await host.start();
  await page.route('**/mirror-*', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'a |> b' }),
  );
  await button(page, 'Beautify').click();
  await expect(page.getByRole('alert')).toContainText('too old');
});

for (const when of ['before', 'after']) {
  test(`a paste made ${when} the load keeps its markup`, async ({ page, host }) => {
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await host.start({ text: '' });
    const release = await host.holdChunks();
    await host.field.focus();
    await page.evaluate(() => {
      const html = '<p>See <a href="https://example.com/plan">the plan</a> first.</p>';
      return navigator.clipboard.write([
        new ClipboardItem({ 'text/html': html, 'text/plain': 'See the plan first.' }),
      ]);
    });
    if (when === 'after') await Promise.all([release(), host.loaded()]);
    await page.keyboard.type('Read this.\n\n');
    await page.keyboard.press('ControlOrMeta+v');
    await page.keyboard.type('\n\nThanks.');
    await host.typeAfter('Read this', ' today');
    release();
    await button(page, 'Beautify').click();
    await button(page, 'Accept').click();
    await expect(host.field).toHaveValue(
      'Read this today.\n\nSee [the plan](https://example.com/plan) first.\n\nThanks.',
    );
  });
}
