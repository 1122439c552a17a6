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
  await expect(box.review).toBeFocused();
  await box.expectText(MESSY);
  await page.keyboard.press(SHORTCUT);
  await box.expectText(TIDY);
  await expect(box.content).toBeFocused();
});
