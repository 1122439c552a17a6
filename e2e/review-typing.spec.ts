import { readFileSync } from 'node:fs';
import { expect, MESSY, SHORTCUT, test, TIDY } from './harness/memo-box.js';

const inputs = JSON.parse(readFileSync(new URL('../test/fixtures/inputs.json', import.meta.url), 'utf8'));
const input = (id: string): string => inputs.find((one) => one.id === id).input;

test('a block edited in review is out of date and left alone, and the others apply', async ({ box }) => {
  await box.openReview();
  await box.typeAfter('', 'My ');
  await expect(box.row('Trip plan')).toContainText('Out of date');
  await expect(box.row('Trip plan').getByRole('checkbox')).toBeDisabled();
  await box.button('Accept').click();
  await box.expectText(TIDY.replace('# ', 'My '));
  await expect(box.message).toHaveText('Changes applied. 1 edited block was left alone.');
});

test('undoing the edit brings the block back up to date', async ({ box, page }) => {
  await box.openReview();
  await box.typeAfter('pass', 'x');
  await expect(box.message).toContainText('1 block out of date');
  await page.keyboard.press('ControlOrMeta+z');
  await box.button('Accept').click();
  await box.expectText(TIDY);
});

test('Revert restores each block not edited since, and says how many it left', async ({ box, page }) => {
  await box.openReview();
  await box.button('Accept').click();
  await box.typeAfter('Trip plan', ' B');
  await box.button('Revert').click();
  await box.expectText(MESSY.replace('Trip plan', '# Trip plan B'));
  await expect(box.message).toHaveText('Reverted. 1 edited block was left alone.');
  await page.keyboard.press('ControlOrMeta+z');
  await box.expectText(TIDY.replace('Trip plan', 'Trip plan B'));
});

for (const height of ['400px', undefined]) {
  test(`cursor-moves-after-format, in an editor of height ${height ?? 'auto'}`, async ({ box, page }) => {
    await box.open({ doc: input('cursor-moves-after-format'), height });
    await box.cursorAfter('box 45');
    const line = page.locator('.cm-line', { hasText: 'box 45' });
    await expect(line).toBeInViewport();
    const { y, height: lineHeight } = await line.boundingBox();
    await page.keyboard.press(SHORTCUT);
    await expect(box.review).toBeVisible();
    await page.keyboard.press(SHORTCUT);
    await box.expectStatus('applied');
    await expect(line).toBeInViewport();
    expect(Math.abs((await line.boundingBox()).y - y)).toBeLessThanOrEqual(lineHeight + 1);
    await page.keyboard.type('!');
    expect(await box.text()).toContain('- box 45! for the hall');
  });
}

test('undo-lost-after-ai-edit', async ({ box, page }) => {
  const doc = input('undo-lost-after-ai-edit');
  await box.open({ doc });
  await box.typeAfter('bill', 's');
  await box.beautify();
  await box.button('Accept').click();
  const formatted = await box.text();
  expect(formatted).toContain('- ask about the bills');
  await page.keyboard.press('ControlOrMeta+z');
  await box.expectText(doc.replace('bill', 'bills'));
  await page.keyboard.press('ControlOrMeta+z');
  await box.expectText(doc);
  await page.keyboard.press('ControlOrMeta+Shift+Z');
  await page.keyboard.press('ControlOrMeta+Shift+Z');
  await box.expectText(formatted);
});

test('typing-while-ai-pending', async ({ box }) => {
  await box.open({ doc: input('typing-while-ai-pending'), held: true });
  await box.button('Beautify').click();
  await expect(box.message).toHaveText('Formatting…');
  await box.typeAfter('keamanan', '\n• ronda malam');
  await box.answer('# Rapat RT\n\n- iuran keamanan\n- kerja bakti hari Minggu\n');
  await box.button('Accept').click();
  await box.expectText('# Rapat RT\n\n• iuran keamanan\n• ronda malam\n• kerja bakti hari Minggu\n');
});

test.describe('change-during-ime', () => {
  const doc = input('change-during-ime');
  const answer = '# 周会记录\n\n- 确认上线时间\n- 下周\n';

  async function startComposing(box) {
    const session = await box.page.context().newCDPSession(box.page);
    const compose = (text) =>
      session.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
    await box.cursorAfter('下周');
    await compose('fa');
    await box.expectText(doc.replace('下周', '下周fa'));
    return async () => {
      await compose('fabu');
      await session.send('Input.insertText', { text: '发布' });
    };
  }

  test('a result and an Accept wait for the word', async ({ box, page }) => {
    await box.open({ doc, held: true });
    await box.button('Beautify').click();
    const finish = await startComposing(box);
    await box.answer(answer);
    await expect(box.review).toBeVisible();
    await page.evaluate(() => harness.acceptBeautify(harness.view));
    await box.expectText(doc.replace('下周', '下周fa'));
    await finish();
    await box.expectText('# 周会记录\n\n• 确认上线时间\n• 下周发布\n');
    await page.keyboard.press('ControlOrMeta+z');
    await box.expectText(doc.replace('下周', '下周发布'));
  });

  test('a review that opens in the middle of a word leaves the word to be finished', async ({
    box,
    page,
  }) => {
    await box.open({ doc, held: true });
    await box.button('Beautify').click();
    const finish = await startComposing(box);
    await box.answer(answer);
    await expect(box.review).toBeVisible();
    expect(await page.evaluate(() => harness.view.composing)).toBe(true);
    await finish();
    await page.keyboard.type(' v2');
    await box.expectText(doc.replace('下周', '下周发布 v2'));
    await box.expectStatus('reviewing');
  });

  test('the snapshot waits for the word', async ({ box, page }) => {
    await box.open({ doc, held: true });
    const finish = await startComposing(box);
    await page.evaluate(() => harness.runBeautify(harness.view));
    await finish();
    await page.waitForFunction(() => harness.calls[0]);
    expect(await page.evaluate(() => harness.calls[0].text)).toBe(doc.replace('下周', '下周发布'));
  });
});

test('a second writer through Yjs sees no proposal, and loses nothing', async ({ box, page }) => {
  await box.load();
  await page.evaluate(async (doc) => {
    const { mountShared } = await harness.loadSharedMemo();
    window.peer = mountShared(doc);
  }, MESSY);
  const peerText = () => page.evaluate(() => peer.text.toString());
  await box.beautify();
  await page.evaluate(() => peer.text.insert(0, 'Our '));
  await expect(box.row('Trip plan')).toContainText('Out of date');
  expect(await peerText()).toBe(`Our ${MESSY}`);

  // The peer types in a block while Accept is on its way to them.
  await page.evaluate(() => {
    peer.online = false;
    peer.text.insert(peer.text.toString().indexOf('charger'), 'phone ');
  });
  await box.button('Accept').click();
  await page.evaluate(() => peer.reconnect());
  const merged = TIDY.replace('# ', 'Our ').replace('charger', 'phone charger');
  await box.expectText(merged);
  expect(await peerText()).toBe(merged);
});

test('an undo through Yjs ends Revert, after a peer’s edit too', async ({ box, page }) => {
  await box.load();
  await page.evaluate(async (doc) => {
    window.peer = (await harness.loadSharedMemo()).mountShared(doc);
  }, MESSY);
  await box.beautify();
  await box.button('Accept').click();
  await page.evaluate(() => peer.text.insert(0, 'Hi\n\n'));
  await page.evaluate(() => peer.text.insert(peer.text.toString().indexOf('charger'), 'phone '));
  await box.expectStatus('applied');
  await page.evaluate(() => void harness.undoManager.undo());
  await box.expectText(`Hi\n\n${MESSY.replace('charger', 'phone charger')}`);
  await box.expectStatus('idle');
});
