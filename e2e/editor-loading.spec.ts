import { expect, MESSY, test, TIDY, type MemoBox } from './harness/memo-box.js';

test('the lazy part is fetched on the first focus, and not before', async ({ box, page, context, site }) => {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await box.open();
  await expect(box.button('Beautify')).toBeVisible();
  expect(asked).not.toContain(site.lazyPart);
  const fetched = page.waitForResponse(site.lazyPart);
  await box.content.focus();
  await (await fetched).finished();
  await context.setOffline(true);
  await box.beautify();
});

test('a failed fetch is reported, and Retry fetches again', async ({ box, page, context, site }) => {
  await box.open();
  await context.setOffline(true);
  await box.button('Beautify').click();
  await expect(box.message).toHaveText('Beautify could not be loaded. Check your connection.');
  await context.setOffline(false);

  await page.route(site.lazyPart, (route) => route.fulfill({ status: 503 }), { times: 1 });
  await box.button('Retry').click();
  await box.expectStatus('failed');

  await box.button('Retry').click();
  await box.button('Accept').click();
  await box.expectText(TIDY);
  expect(box.errors.splice(0)).toEqual(Array(2).fill(expect.stringContaining('Failed to fetch')));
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
