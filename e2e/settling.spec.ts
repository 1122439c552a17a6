// What a host's Save and layout need from a textarea and from the element.
import { expect } from '@playwright/test';
import { button, LIST, review, TYPED } from './hosts/steps.js';
import { test } from './hosts/textarea-page.js';

const HANDLES = {
  attached: ({ host }) => host.start(),
  field: ({ open }) =>
    open(`<form id="form"><beautify-memo id="field" name="note">${TYPED}</beautify-memo></form>`),
};

for (const [handle, start] of Object.entries(HANDLES)) {
  test(`${handle}: accept() and discard() settle a review, in time for a submit`, async ({
    page,
    host,
    open,
  }) => {
    await start({ host, open });
    expect(await page.evaluate(`[${handle}.accept(), ${handle}.discard()]`)).toEqual([false, false]);

    await button(page, 'Beautify').click();
    await expect(review(page)).toBeVisible();
    expect(await page.evaluate(`[${handle}.discard(), field.value]`)).toEqual([true, TYPED]);
    await expect(review(page)).toBeHidden();

    await button(page, 'Beautify').click();
    await expect(review(page)).toBeVisible();
    await page.evaluate(`form.method = 'post'; form.addEventListener('submit', () => ${handle}.accept())`);
    const posted = page.waitForRequest((request) => request.method() === 'POST');
    await page.evaluate('form.requestSubmit()');
    expect(new URLSearchParams((await posted).postData()).get('note').replaceAll('\r', '')).toContain(LIST);
  });
}

for (const config of ['{}', '{ button: false }']) {
  test(`a press says so before the code has loaded, and discard() takes it back: ${config}`, async ({
    page,
    host,
  }) => {
    await host.start({ config });
    const release = await host.holdChunks();
    await page.evaluate('attached.run()');
    await expect(page.getByRole('status')).toHaveText('Formatting…');
    expect(await page.evaluate('attached.discard()')).toBe(true);
    await expect(page.getByText('Formatting…')).toBeHidden();
    release();
    await host.loaded();
    await expect(page.locator('[data-status=pending], [data-status=reviewing]')).toHaveCount(0);
  });
}

for (const [name, style, later] of [
  ['a flex row', 'display: flex', ''],
  ['a row that is shown later', 'display: none', 'flex'],
  ['a row that is fixed to the window', 'display: flex; position: fixed; inset: auto 0 0', ''],
]) {
  test(`in ${name}, the review opens below the textarea`, async ({ page, host, open }) => {
    const field = `<textarea id="field" style="flex: 1">${TYPED}</textarea>`;
    await open(`<div id="row" style="${style}">${field}<button>Send</button></div>`, { load: false });
    const width = await page.evaluate('field.offsetWidth');
    await host.attach();
    if (later) await page.evaluate(`row.style.display = '${later}'`);
    await button(page, 'Beautify').click();
    await expect(review(page)).toBeVisible();

    const [text, send, shown] = await Promise.all(
      [host.field, button(page, 'Send'), review(page)].map((part) => part.boundingBox()),
    );
    expect(text.width).toBeGreaterThan(Math.max(width - 1, 1000));
    expect(send.y).toBe(text.y);
    expect(shown.y).toBeGreaterThanOrEqual(text.y + text.height);

    await page.evaluate(`row.style.display = 'none'`);
    await expect(review(page)).toBeHidden();
    await page.evaluate('attached.destroy()');
    expect(await page.evaluate('row.style.flexWrap')).toBe('');
  });
}
