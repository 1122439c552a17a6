import { expect, MESSY, test, TIDY } from './harness/memo-box.js';

const CHECKER = /\/checker-[\w-]+\.js$/;
const CONTEXT = /\/context-[\w-]+\.js$/;
const NOT_LOADED = 'Beautify could not be loaded. Check your connection.';

const ORDINARY = `${MESSY}\nHotel: Casa Azul\nRoom: 204\nBooking: QX7\n\nWho\tPaid\nMaya\t240\nTom\t180\n`;
/** An address that gains brackets is more than the shortcut is sure of. */
const UNUSUAL = '报名地址：https://example.com/a，周五截止\n\n• 护照\n• 充电器\n';
const FILE = '// ---- FILE: app.py ----\nprint(1)\n🔚 end app.py\n';

function requestsOf(page): string[] {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  return asked;
}

test('an ordinary memo fetches the lazy part and no on-demand chunk', async ({ box, page, site }) => {
  await box.open({ doc: ORDINARY });
  const asked = requestsOf(page);
  await box.content.focus();
  await box.beautify();
  await expect(box.review.getByRole('table')).toBeVisible();
  await box.button('Accept').click();
  await box.button('Revert').click();
  await box.expectText(ORDINARY);
  expect(asked).toContain(site.lazyPart);
  expect(asked.filter((url) => CHECKER.test(url) || CONTEXT.test(url))).toEqual([]);
});

for (const [name, chunk, doc, result] of [
  ['the checker', CHECKER, UNUSUAL, '- 护照'],
  ['the part for files and chats', CONTEXT, FILE, '### app.py'],
]) {
  test(`if ${name} cannot be fetched, the text stays and Retry fetches again`, async ({ box, page }) => {
    await box.open({ doc });
    await page.route(chunk, (route) => route.abort(), { times: 1 });
    await box.button('Beautify').click();
    await expect(box.message).toHaveText(NOT_LOADED);
    await box.expectStatus('failed');
    await box.expectText(doc);

    await box.button('Retry').click();
    await box.button('Accept').click();
    await expect.poll(() => box.text()).toContain(result);
  });
}

test('the checker is fetched while the formatter runs, and neither waits for the other', async ({
  box,
  page,
}) => {
  await box.open({ held: true });
  const held = new Promise((resolve) => void page.route(CHECKER, resolve));
  await box.button('Beautify').click();
  const route = await held;
  await box.answer(TIDY);
  await box.expectStatus('pending');
  await route.continue();
  await box.button('Accept').click();
  await box.expectText(TIDY);
});

test('opening a block’s controls fetches the checker, and a failed fetch can be tried again', async ({
  box,
  page,
}) => {
  await box.openReview();
  await page.route(CHECKER, (route) => route.abort());
  const asked = page.waitForRequest(CHECKER);
  await box.button('Adjust line 3').click();
  await asked;
  await page.getByLabel('Format as').selectOption('Quote');
  await expect(box.review).toContainText(NOT_LOADED);

  await page.unroute(CHECKER);
  await page.getByLabel('Format as').selectOption('Steps');
  await expect(box.review).not.toContainText(NOT_LOADED);
  await box.button('Accept').click();
  await expect.poll(() => box.text()).toContain('1. passport\n2. charger');
});
