import { expect, test } from './harness/memo-box.js';

const PAYLOADS = [
  '<script>window.ran = true</script>',
  '<img src="/leak/img" onerror="window.ran = true">',
  '<svg onload="window.ran = true"><image href="/leak/svg"/></svg>',
  '<video poster="/leak/poster"></video>',
  '<table background="/leak/table"><tr><td>cell</td></tr></table>',
  '<input type="image" src="/leak/input">',
  '<p style="background: url(/leak/style)">styled</p>',
  '<style>@import "/leak/import";</style>',
  '<iframe src="/leak/frame"></iframe>',
  '<a href="javascript:window.ran = true">raw link</a>',
  '[link](javascript:window.ran=true)',
  '![chart](/leak/markdown)',
];
const doc = PAYLOADS.map((payload) => `• see ${payload}\n`).join('');
const answer = doc.replaceAll('• ', '- ');

function watchLeaks(page) {
  const leaks: string[] = [];
  page.on(
    'request',
    (request) => request.url().includes('/leak/') && leaks.push(new URL(request.url()).pathname),
  );
  return leaks;
}

/** Waits for a request of the test's own, by which time any that the preview made has been seen. */
async function expectInert(box, leaks) {
  await box.page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(resolve));
    await fetch('/leak/last');
  });
  expect(leaks).toEqual(['/leak/last']);
  expect(await box.page.evaluate(() => 'ran' in window)).toBe(false);
  await expect(box.review.locator('script, img, svg, video, iframe, style, [href^=javascript]')).toHaveCount(
    0,
  );
}

for (const [name, options] of Object.entries({ 'on the device': {}, 'from a formatter': { answer } })) {
  test(`payloads run nothing and request nothing, ${name}`, async ({ box, page }) => {
    const leaks = watchLeaks(page);
    await box.openReview({ doc, ...options });
    await box.review.getByRole('checkbox').first().check();
    await expect(box.review.getByRole('listitem').first()).toHaveText(`see ${PAYLOADS[0]}`);
    await expect(box.review.getByText('Image: chart')).toBeVisible();
    await box.button('Markdown diff').click();
    await box.button('Markdown diff').click();
    await expectInert(box, leaks);
  });
}

test('the host’s render is used, and sanitized', async ({ box, page }) => {
  const leaks = watchLeaks(page);
  await box.load();
  await page.evaluate((html) => {
    harness.mount({ doc: '• one\n• two\n', config: { render: async () => `<h2>From the host</h2>${html}` } });
  }, PAYLOADS.join(''));
  await box.beautify();
  await expect(box.review.getByRole('heading')).toHaveText('From the host');
  await expectInert(box, leaks);
});

test('a render that throws is reported, and gives way to ours', async ({ box, page }) => {
  await box.load();
  await page.evaluate(() =>
    harness.mount({ doc: '• one\n• two\n', config: { render: () => JSON.parse('') } }),
  );
  await box.beautify();
  await expect(box.review.getByRole('listitem')).toHaveText(['one', 'two']);
  expect(box.errors.splice(0)).toEqual([expect.stringContaining('Beautify preview: SyntaxError')]);
});

test('images load only where the host allows them', async ({ box, page }) => {
  const leaks = watchLeaks(page);
  await box.openReview({ doc, answer, config: { images: true } });
  await expect.poll(() => leaks).toEqual(['/leak/markdown']);
});

test('nesting too deep to render is previewed as text', async ({ box }) => {
  const deep = `${'> '.repeat(2000)}deep`;
  await box.openReview({ doc: `• one\n• two\n\n${deep}\n` });
  await expect(box.row('deep').locator('.cm-beautify-after')).toHaveText(deep);
});
