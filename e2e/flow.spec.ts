import { expect, MESSY, SHORTCUT, test, TIDY } from './harness/memo-box.js';

test('by click: preview, accept, revert', async ({ box }) => {
  await box.openReview();
  await expect(box.review.getByRole('heading', { name: 'Trip plan' })).toBeVisible();
  await expect(box.review.getByRole('listitem')).toHaveText(['passport', 'charger']);
  await box.expectText(MESSY);

  await box.button('Accept').click();
  await box.expectText(TIDY);
  await expect(box.content).toBeFocused();
  await expect(box.review).toBeHidden();

  await box.button('Revert').click();
  await box.expectText(MESSY);
  await expect(box.content).toBeFocused();
  await expect(box.button('Revert')).toBeHidden();
});

test('by shortcut: the second press accepts', async ({ box, page }) => {
  await box.open();
  await box.content.click();
  await page.keyboard.press(SHORTCUT);
  await expect(box.review).toBeVisible();
  await box.expectText(MESSY);
  await page.keyboard.press(SHORTCUT);
  await box.expectText(TIDY);
  await expect(box.content).toBeFocused();
});

test('Accept is one undo step, and the status follows undo and redo', async ({ box, page }) => {
  await box.open();
  await box.typeAfter('charger', 's');
  const typed = MESSY.replace('charger', 'chargers');
  const accepted = TIDY.replace('charger', 'chargers');
  await box.beautify();
  await box.button('Accept').click();
  await page.keyboard.type('!');

  for (const [key, text, status] of [
    ['z', accepted, 'applied'],
    ['z', typed, 'idle'],
    ['z', MESSY, 'idle'],
    ['Shift+Z', typed, 'idle'],
    ['Shift+Z', accepted, 'applied'],
  ]) {
    await page.keyboard.press(`ControlOrMeta+${key}`);
    await box.expectText(text);
    await box.expectStatus(status);
  }
  await box.button('Revert').click();
  await box.expectText(typed);
  await page.keyboard.press('ControlOrMeta+z');
  await box.expectText(accepted);
  await expect(box.button('Revert')).toBeVisible();
});

for (const way of ['button', 'Escape']) {
  test(`Discard by ${way} leaves no trace`, async ({ box, page }) => {
    await box.openReview();
    await box.row('passport').hover();
    if (way === 'button') await box.button('Discard').click();
    else await page.keyboard.press('Escape');
    await box.expectStatus('idle');
    await box.expectText(MESSY);
    await expect(box.content).toBeFocused();
    await expect(page.locator('.cm-beautify-source-line')).toHaveCount(0);
    expect(await page.evaluate(() => harness.undoDepth(harness.view.state))).toBe(0);
  });
}

test('Revert is offered until it is dismissed, though Beautify runs again', async ({ box }) => {
  await box.openReview();
  await box.button('Accept').click();
  await box.typeAfter('euros.', ' Cash only.');
  await expect(box.button('Revert')).toBeVisible();
  await box.button('Dismiss').click();
  await expect(box.button('Revert')).toBeHidden();

  await box.openReview();
  await box.button('Accept').click();
  await box.button('Beautify').click();
  await expect(box.message).toHaveText('Nothing to change.');
  await expect(box.button('Revert')).toBeVisible();
});

for (const insert of ['', 'Another memo\n']) {
  test(`the host setting the text to ${JSON.stringify(insert)} ends a wait, a review and Revert`, async ({
    box,
    page,
  }) => {
    const setText = (text) =>
      page.evaluate(
        (value) =>
          harness.view.dispatch({ changes: { from: 0, to: harness.view.state.doc.length, insert: value } }),
        text,
      );
    await box.open({ held: true });
    for (const [call, status] of ['pending', 'reviewing', 'applied'].entries()) {
      await setText(MESSY);
      await box.button('Beautify').click();
      await page.waitForFunction((index) => harness.calls[index], call);
      if (status !== 'pending') await box.answer(TIDY, call);
      if (status === 'applied') await box.button('Accept').click();
      await box.expectStatus(status);
      await setText(insert);
      await box.answer(TIDY, call);
      await box.expectStatus('idle');
      await box.expectText(insert);
    }
    expect(await page.evaluate(() => harness.calls[0].context.signal.aborted)).toBe(true);
  });
}

test('an empty memo and a tidy one each get a message, until the next edit', async ({ box }) => {
  await box.open({ doc: ' \n' });
  await box.button('Beautify').click();
  await expect(box.message).toHaveText('The memo is empty. Write something first.');
  await box.typeAfter('', 'Call Ana');
  await expect(box.message).toBeHidden();
  await box.button('Beautify').click();
  await expect(box.message).toHaveText('Nothing to change.');
  await box.expectStatus('idle');
});

test('a formatter that throws has its message shown, as text', async ({ box, page }) => {
  await box.open({ held: true });
  await box.button('Beautify').click();
  await page.waitForFunction(() => harness.calls[0]);
  await page.evaluate(() => harness.calls[0].reject(new Error('Over <b>quota</b> by $5')));
  await expect(box.message).toHaveText('Over <b>quota</b> by $5');
  await box.expectStatus('failed');
  await box.expectText(MESSY);
});

test('an invalid option is named', async ({ box }) => {
  await box.open({ config: { headingLevel: 9 } });
  await box.button('Beautify').click();
  await expect(box.message).toContainText('headingLevel');
  await box.expectStatus('failed');
});

test('a well-formatted memo saves the call, unless the writer insists', async ({ box, page }) => {
  await box.open({ doc: TIDY, held: true });
  await box.button('Beautify').click();
  await expect(box.message).toHaveText('This is already well formatted.');
  expect(await page.evaluate(() => harness.calls.length)).toBe(0);
  await box.button('Beautify anyway').click();
  await box.answer(TIDY.replace('120', '**120**'));
  await expect(box.review.locator('strong')).toHaveText('120');
  expect(await page.evaluate(() => harness.calls[0].context.force)).toBe(true);
});
