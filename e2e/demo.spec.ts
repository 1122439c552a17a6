import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { SAMPLES } from '../demo/samples.js';
import { id, zh } from '../src/phrases/index.js';
import { beautifyAndAccept, button, LIST, review, shownText, TYPED } from './hosts/steps.js';

const memo = (page) => page.getByRole('textbox', { name: 'Memo' });

test.use({ locale: 'en-GB', viewport: { width: 1000, height: 1200 } });
test.beforeEach(({ page }) => page.goto('/demo/'));

for (const { label, text } of SAMPLES) {
  test(`the ${label} sample is beautified and reverted`, async ({ page }) => {
    await button(page, label).click();
    await beautifyAndAccept(page);
    expect(await shownText(page)).toMatch(/^#+ /m);
    await button(page, 'Revert').click();
    expect(await shownText(page)).toBe(text);
  });
}

test('the draft survives a reload as plain text, and a proposal never reaches it', async ({ page }) => {
  await memo(page).fill(TYPED);
  await button(page, 'Beautify').click();
  await expect(review(page)).toBeVisible();
  expect(await page.evaluate(() => Object.values(localStorage))).toEqual([TYPED]);
  await page.reload();
  await expect.poll(() => shownText(page)).toBe(TYPED);
});

test('samples and Clear do not cost the writer a draft', async ({ page }) => {
  await memo(page).fill(TYPED);
  await button(page, 'English').click();
  await beautifyAndAccept(page);
  await page.reload();
  await button(page, '中文').click();
  await page.reload();
  await button(page, 'Clear').click();
  await button(page, 'Bring back my draft').click();
  expect(await shownText(page)).toBe(TYPED);
  await expect(button(page, 'Bring back my draft')).toBeHidden();
});

test('says so when the draft cannot be saved, and still works', async ({ page }) => {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await memo(page).fill(TYPED);
  await expect(page.getByText('could not save the draft')).toBeVisible();
  await beautifyAndAccept(page);
  expect(await shownText(page)).toContain(LIST);
});

test('the URL field sets the formatter, and says where the memo goes', async ({ page, baseURL }) => {
  const field = page.getByLabel('Formatter URL');
  await field.fill('localhost');
  await expect(field).toHaveAccessibleDescription(/starts with http/);
  await field.fill(`${baseURL}/demo/hosts/slow-format`);
  await page.reload();
  await expect(field).toHaveAccessibleDescription(`Beautify sends the memo to ${new URL(baseURL).host}.`);
  await memo(page).fill(TYPED);
  await beautifyAndAccept(page);
  expect(await shownText(page)).toBe(`Dentist\n\n${LIST}`);
});

test('speaks Chinese and Indonesian', async ({ page }) => {
  for (const [language, phrases] of Object.entries({ zh, id })) {
    await page.getByLabel('Language').selectOption(language);
    await expect(button(page, phrases.Beautify)).toBeVisible();
  }
});

test('copies the memo', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await memo(page).fill(TYPED);
  await button(page, 'Copy all').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(TYPED);
});

for (const [theme, paper] of [
  ['light', 'rgb(255, 255, 255)'],
  ['dark', 'rgb(30, 30, 35)'],
]) {
  test(`in ${theme} at 360 px, nothing overflows and axe finds nothing`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.getByLabel('Theme').selectOption(theme);
    await button(page, 'English').click();
    await button(page, 'Beautify').click();
    await expect(review(page)).toBeVisible();
    await expect(page.locator('#memo')).toHaveCSS('background-color', paper);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}
