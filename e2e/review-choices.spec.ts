import { readFileSync } from 'node:fs';
import { expect, test, type MemoBox } from './harness/memo-box.js';

const DUMP = readFileSync(new URL('../test/fixtures/dump.txt', import.meta.url), 'utf8');
const TASK = 'Summarize the notes from the Lisbon offsite.';

async function openWithAction(box: MemoBox, doc: string) {
  await box.load();
  await box.page.evaluate(async (text) => {
    const { promptAction } = await harness.loadPrompt();
    harness.mount({ doc: text, config: { actions: [promptAction()] } });
  }, doc);
}

async function turnIntoPrompt(box: MemoBox, doc: string) {
  await openWithAction(box, doc);
  await box.button('More actions').click();
  await box.page.getByRole('menuitem', { name: 'Turn into a prompt' }).click();
}

test('files and chats show their tokens and expected edits, and offer a style', async ({ box }) => {
  await box.openReview({ doc: DUMP });
  const tokens = box.review.getByText(/^\d+ → \d+$/);
  const balanced = await tokens.textContent();
  await expect(box.message).toContainText('expected edits');
  await expect(box.review.locator('.cm-beautify-expected').first()).toBeVisible();
  await expect(box.review.locator('.cm-beautify-alert')).toHaveCount(0);

  const style = box.review.getByRole('combobox', { name: 'Style' });
  await style.focus();
  await style.selectOption('minimal');
  await expect(tokens).not.toHaveText(balanced);
  await expect(style).toBeFocused();
  await box.button('Accept').click();
  expect(await box.text()).toContain('### src/shop/loader.py');
  expect(await box.text()).not.toContain('# NOTE');
});

test('without Web Crypto the review says that hashes are left out', async ({ box, page }) => {
  await page.addInitScript(() => Object.defineProperty(crypto, 'subtle', { value: undefined }));
  await box.openReview({ doc: DUMP, config: { style: 'full' } });
  await expect(box.review).toContainText('Hashes are left out');
});

test('an action shows its text as it stands, its facts and its choices', async ({ box }) => {
  await turnIntoPrompt(box, TASK);
  const after = box.row(TASK).locator('.cm-beautify-after');
  await expect(after).toContainText('<instructions>');
  await expect(box.review).toContainText('Intent Summarization');
  await box.review.getByRole('combobox', { name: 'Profile' }).selectOption('codex');
  await expect(after).toContainText('Acceptance criteria');
  const previewed = await after.textContent();
  await box.button('Accept').click();
  expect((await box.text()).trimEnd()).toBe(previewed);
  await box.button('Revert').click();
  await box.expectText(TASK);
});

for (const api of [true, false]) {
  test(`Copy leaves the memo alone, ${api ? 'with' : 'without'} the clipboard API`, async ({
    box,
    page,
    context,
  }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await turnIntoPrompt(box, `${TASK} ${api}`);
    await page.evaluate((keep) => {
      window.clipboard = navigator.clipboard;
      if (!keep) Object.defineProperty(navigator, 'clipboard', { value: undefined });
    }, api);
    await box.button('Copy').click();
    await box.expectAnnounced('Copied');
    const proposed = await page.evaluate(() => harness.beautifyProposal(harness.view.state).markdown);
    expect(await page.evaluate(() => clipboard.readText())).toBe(proposed);
    await box.expectText(`${TASK} ${api}`);
  });
}

test('an action that throws has its message shown', async ({ box }) => {
  await turnIntoPrompt(box, 'Hello');
  await expect(box.message).toHaveText('A prompt needs at least 10 characters.');
  await box.expectStatus('failed');
});

test('the menu works by keyboard, and closes on Escape or a click elsewhere', async ({ box, page }) => {
  await openWithAction(box, TASK);
  const item = page.getByRole('menuitem');
  await box.button('More actions').press('ArrowDown');
  await expect(item).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(item).toBeHidden();
  await expect(box.button('More actions')).toBeFocused();
  await page.keyboard.press('Enter');
  await box.content.click();
  await expect(item).toBeHidden();
  await box.button('More actions').press('Enter');
  await page.keyboard.press('Enter');
  await expect(box.changes).toBeFocused();
});

test('on a phone the choices scroll away with the rows, and Accept stays', async ({ box, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await box.openReview({ doc: DUMP });
  const scroller = box.review.getByRole('group').first();
  expect((await scroller.boundingBox()).height).toBeGreaterThan(300);
  await scroller.evaluate((dom) => (dom.scrollTop = dom.scrollHeight));
  await expect(box.review.getByRole('combobox', { name: 'Style' })).not.toBeInViewport();
  for (const name of ['Accept', 'Discard']) await expect(box.button(name)).toBeInViewport({ ratio: 1 });
  const edits = await box.review.locator('.cm-beautify-expected').allTextContents();
  expect(edits.join()).toContain('--- FILE');
  expect(edits.join()).not.toContain('----');
});

test('another style keeps the writer’s ticks and corrections', async ({ box }) => {
  await box.openReview({ doc: `• passport\n• charger\n\n${DUMP}` });
  const style = box.review.getByRole('combobox', { name: 'Style' });
  const tick = box.row('import sys').getByRole('checkbox');
  await box.clickLine('passport');
  await box.tool('Tasks').click();
  await tick.uncheck();
  for (const value of ['minimal', 'full']) {
    await style.selectOption(value);
    await expect(box.tool('Tasks')).toBeHidden();
    await expect(tick).not.toBeChecked();
    await box.clickLine('passport');
    await expect(box.tool('Tasks')).toHaveAttribute('aria-pressed', 'true');
  }
  await box.button('Accept').click();
  const text = await box.text();
  expect(text).toContain(`- [ ] passport\n- [ ] charger\n\n${DUMP.slice(0, DUMP.indexOf('/*'))}`);
  expect(text).toContain('**ana**');
});
