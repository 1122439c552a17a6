import { expect, MESSY, test, TIDY, type MemoBox } from './harness/memo-box.js';

const ORDINARY = `${MESSY}\nHotel: Casa Azul\nRoom: 204\n\nWho\tPaid\nMaya\t240\nTom\t180\n\n报名地址：https://example.com/a，周五截止\n`;

const REWRITES = /\/rewrites-[\w-]+\.js/;

test('the runtime is fetched on the first focus, and not before', async ({ box, page, site }) => {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await box.open();
  await expect(box.button('Beautify')).toBeVisible();
  expect(asked).not.toContain(site.runtime);
  await box.content.focus();
  await expect.poll(() => asked).toContain(site.runtime);
});

test.describe('offline after the first focus', () => {
  async function review(box: MemoBox, options = {}, last = /\.js$/) {
    const { page } = box;
    const loading = new Set();
    page.on('request', (request) => loading.add(request));
    page.on('requestfinished', (request) => loading.delete(request));
    await box.open(options);
    await Promise.all([page.waitForResponse(last), box.content.focus()]);
    await expect.poll(() => loading.size).toBe(0);
    await page.context().setOffline(true);
    await box.beautify();
  }

  test('an ordinary memo is formatted, accepted and reverted', async ({ box }) => {
    await review(box, { doc: ORDINARY });
    await box.button('Accept').click();
    await expect.poll(() => box.text()).toContain('| Maya');
    await box.button('Revert').click();
    await box.expectText(ORDINARY);
  });

  test('a block is corrected', async ({ box }) => {
    await review(box);
    await box.clickLine('passport');
    await box.tool('Steps').click();
    await box.button('Accept').click();
    await expect.poll(() => box.text()).toContain('1. passport\n2. charger');
  });

  test('a formatter’s answer is checked', async ({ box }) => {
    await review(box, { answer: TIDY.replace('120', '210') }, REWRITES);
    await expect(box.review).toContainText(/120\s*→\s*210/);
    await box.button('Accept').click();
    await box.expectText(TIDY);
  });
});

test('the part for a formatter’s answer is fetched only where there is a formatter', async ({
  box,
  page,
}) => {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await box.open();
  await box.beautify();
  expect(asked.join()).not.toMatch(REWRITES);
  await box.open({ answer: TIDY });
  await box.content.focus();
  await expect.poll(() => asked.join()).toMatch(REWRITES);
});

test('if that part cannot be fetched, the text stays and Retry fetches again', async ({ box, page }) => {
  await box.open({ answer: TIDY });
  await page.route(REWRITES, (route) => route.abort());
  await box.button('Beautify').click();
  await expect(box.message).toHaveText('Beautify could not be loaded. Check your connection.');
  await box.expectText(MESSY);

  expect(box.errors.splice(0)).toEqual([expect.stringContaining('Failed to fetch')]);
  await page.unroute(REWRITES);
  await box.button('Retry').click();
  await box.button('Accept').click();
  await box.expectText(TIDY);
});

test('if the part for files cannot be fetched, the text stays and Retry fetches again', async ({
  box,
  page,
}) => {
  const doc = '// ---- FILE: app.py ----\nprint(1)\n🔚 end app.py\n';
  await box.open({ doc });
  await page.route(/\/context-[\w-]+\.js$/, (route) => route.abort(), { times: 1 });
  await box.button('Beautify').click();
  await expect(box.message).toHaveText('Beautify could not be loaded. Check your connection.');
  await box.expectText(doc);
  expect(box.errors.splice(0)).toEqual([expect.stringContaining('Failed to fetch')]);

  await box.button('Retry').click();
  await box.button('Accept').click();
  await expect.poll(() => box.text()).toContain('### app.py');
});

test('a failed fetch is reported, and Retry fetches again', async ({ box, page, context, site }) => {
  await box.open();
  await context.setOffline(true);
  await box.button('Beautify').click();
  await expect(box.message).toHaveText('Beautify could not be loaded. Check your connection.');
  await context.setOffline(false);

  await page.route(site.runtime, (route) => route.fulfill({ status: 503 }), { times: 1 });
  await box.button('Retry').click();
  await box.expectStatus('failed');

  await box.button('Retry').click();
  await box.button('Accept').click();
  await box.expectText(TIDY);
  expect(box.errors.splice(0)).toEqual(Array(2).fill(expect.stringContaining('Failed to fetch')));
});

for (const lack of ['a function', 'syntax']) {
  test(`a browser that lacks ${lack} is called too old, and the message can be dismissed`, async ({
    box,
    page,
    site,
  }) => {
    if (lack === 'syntax')
      await page.route(site.runtime, (route) =>
        route.fulfill({ contentType: 'text/javascript', body: '/(?<?a)/' }),
      );
    else await page.addInitScript(() => delete Array.prototype.toReversed);
    await box.open();
    await box.button('Beautify').click();
    await expect(box.message).toHaveText('This browser is too old for Beautify. Please update it.');
    await expect(box.button('Retry')).toBeHidden();

    // Such a browser also drops a `content` that has a text for screen readers.
    await page.evaluate(() => {
      for (const style of document.querySelectorAll('style'))
        style.textContent = style.textContent.replace(/content: "[^"]*" \/ "";/g, '');
    });
    expect(await box.button('Dismiss').evaluate((dom) => getComputedStyle(dom, '::before').content)).toBe(
      '"×"',
    );
    await box.button('Dismiss').click();
    await box.expectStatus('idle');
    expect(box.errors.splice(0)).toHaveLength(1);
  });
}

test('the warm-up after focus asks nothing of the host, and changes nothing', async ({ box, page }) => {
  await box.load();
  await page.evaluate((doc) => {
    const idle = requestIdleCallback;
    window.idleTurns = 0;
    window.requestIdleCallback = (task) => idle(() => (task(), setTimeout(() => idleTurns++)));
    window.asked = [];
    const spy = (name) => () => void asked.push(name);
    const config = Object.fromEntries(
      ['formatter', 'render', 'renderInto', 'reviewParent'].map((name) => [name, spy(name)]),
    );
    harness.mount({ doc, config });
    harness.view.focus();
  }, MESSY);
  await page.waitForFunction(() => idleTurns >= 9);
  expect(await page.evaluate(() => [asked, harness.userEvents, harness.announced])).toEqual([[], [], []]);
  await expect(page.locator('.cm-editor')).toHaveCount(1);
  await expect(page.locator('.cm-beautify-panel')).toHaveCount(1);
  await expect(box.content).toBeFocused();
});

async function reviewUnderCsp(box: MemoBox, policies: string) {
  const csp = `default-src 'none'; img-src data:; script-src 'self'; style-src 'nonce-memo'; require-trusted-types-for 'script'; trusted-types ${policies}`;
  await box.load({ csp });
  await box.page.evaluate(
    (doc) => harness.mount({ doc, extensions: harness.EditorView.cspNonce.of('memo') }),
    MESSY,
  );
  await box.beautify();
}

test('a strict CSP with a nonce and Trusted Types reports no violation', async ({ box }) => {
  await reviewUnderCsp(box, 'dompurify');
  await expect(box.review.getByRole('heading')).toHaveText('Trip plan');
  await expect(box.row('Trip plan')).toHaveCSS('display', 'grid');
  await box.button('Accept').click();
  await box.expectText(TIDY);
});

test('where no Trusted Types policy is allowed, the preview falls back to text', async ({ box }) => {
  await reviewUnderCsp(box, "'none'");
  await expect(box.row('Trip plan').locator('.cm-beautify-after')).toHaveText('# Trip plan');
  await box.button('Accept').click();
  await box.expectText(TIDY);
  expect(box.errors.splice(0).filter((error) => !/Trusted/.test(error))).toEqual([]);
});
