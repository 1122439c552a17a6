import { answersWell, json, startServer, type Reply } from './harness/format-server.js';
import { expect, MESSY, SHORTCUT, test, TIDY } from './harness/memo-box.js';

let server: Awaited<ReturnType<typeof startServer>>;
test.afterEach(() => server.close());

test('a server that answers well, by shortcut', async ({ box, page }) => {
  server = await startServer(answersWell);
  await box.open({ url: server.url });
  await box.content.click();
  await page.keyboard.press(SHORTCUT);
  await expect(box.review).toBeVisible();
  await page.keyboard.press(SHORTCUT);
  await box.expectText(TIDY);
  expect(server.requests.map(({ body }) => body)).toMatchObject([{ content: MESSY }]);
});

test('a slow server: the wait is shown, and what is typed meanwhile survives', async ({ box, page }) => {
  server = await startServer();
  await box.open({ url: server.url });
  await box.button('Beautify').click();
  await expect(box.message).toHaveText('Formatting…');
  await expect.poll(() => server.requests.length).toBe(1);
  await box.typeAfter('euros.\n', '\nBring ');
  answersWell(server.requests[0].response);
  await expect(box.review).toBeVisible();
  await expect(box.content).toBeFocused();
  await page.keyboard.type('cash');
  await box.button('Accept').click();
  await box.expectText(`${TIDY}\nBring cash`);
});

for (const way of ['Cancel', 'Escape']) {
  test(`a server that never answers: ${way} aborts the request`, async ({ box, page }) => {
    server = await startServer();
    await box.open({ url: server.url });
    await box.button('Beautify').click();
    await expect.poll(() => server.requests.length).toBe(1);
    if (way === 'Cancel') await box.button('Cancel').click();
    else await page.keyboard.press('Escape');
    await expect.poll(() => server.requests[0].abandoned).toBe(true);
    await box.expectStatus('idle');
    await expect(box.content).toBeFocused();
    await box.expectText(MESSY);
  });
}

test('a server that never answers: the time runs out', async ({ box }) => {
  server = await startServer();
  await box.open({ url: server.url, config: { timeout: 300 } });
  await box.button('Beautify').click();
  await expect(box.message).toHaveText('The formatter took too long.');
  await box.expectStatus('failed');
  await box.expectText(MESSY);
});

test('the on-device result is one click away during the wait', async ({ box }) => {
  server = await startServer();
  await box.open({ url: server.url });
  await box.button('Beautify').click();
  await expect.poll(() => server.requests.length).toBe(1);
  await box.button('Use on-device result').click();
  await box.button('Accept').click();
  await box.expectText(TIDY);
  await expect.poll(() => server.requests[0].abandoned).toBe(true);
});

const FAILURES: [name: string, reply: Reply, message: string][] = [
  ['a 500', json(500, {}), 'The server failed.'],
  ['HTML', (response) => response.end('<h1>Sign in</h1>'), 'The reply was not a formatted memo.'],
  ['a 429', json(429, {}, { 'retry-after': '7' }), 'The server is busy. Try again in 7 s.'],
  [
    'a bare passthrough',
    json(200, { formatted: MESSY, changed: false, source: 'passthrough' }),
    'The server made no change.',
  ],
];

for (const [name, reply, message] of FAILURES) {
  test(`${name} is a failure, and Retry asks again`, async ({ box }) => {
    server = await startServer(reply, answersWell);
    await box.open({ url: server.url });
    await box.button('Beautify').click();
    await expect(box.message).toHaveText(message);
    await box.expectAnnounced(message);
    await box.expectStatus('failed');
    await box.expectText(MESSY);
    await box.button('Retry').click();
    await box.button('Accept').click();
    await box.expectText(TIDY);
  });
}

test('the on-device result is offered after a failure', async ({ box }) => {
  server = await startServer(json(500, {}));
  await box.open({ url: server.url });
  await box.button('Beautify').click();
  await box.expectStatus('failed');
  await box.button('Use on-device result').click();
  await box.button('Accept').click();
  await box.expectText(TIDY);
  expect(server.requests).toHaveLength(1);
});

test('an answer that failed in part is reviewed with its error, and can be retried', async ({ box }) => {
  const error = { code: 'cut-off', message: 'The second part was cut off.' };
  server = await startServer(
    json(200, { formatted: `# ${MESSY}`, changed: true, source: 'llm', error }),
    answersWell,
  );
  await box.openReview({ url: server.url });
  await expect(box.review).toContainText(error.message);
  await box.button('Retry').click();
  await expect(box.review.getByRole('listitem')).toHaveCount(2);
  await expect(box.review).not.toContainText(error.message);
});
