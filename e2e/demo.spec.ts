import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { SAMPLES } from '../demo/samples.js';
import * as phrases from '../src/phrases/index.js';
import { beautifyAndAccept, button, LIST, review, shownText, TYPED } from './hosts/steps.js';

const memo = (page) => page.getByRole('textbox', { name: 'Memo' });

test.use({ locale: 'en-GB', viewport: { width: 1000, height: 1200 } });
test.beforeEach(({ page }) => page.goto('/demo/'));

for (const { label, text } of SAMPLES.filter((sample) => sample.label !== 'Dictation')) {
  test(`the ${label} sample is beautified and reverted`, async ({ page }) => {
    await button(page, label).click();
    await beautifyAndAccept(page);
    expect(await shownText(page)).toMatch(/^(#+|1\.) /m);
    await button(page, 'Revert').click();
    expect(await shownText(page)).toBe(text);
  });
}

test('the Dictation sample is offered cut at its turning words', async ({ page }) => {
  for (const name of ['Dictation', 'Beautify', 'Use the guess', 'Accept']) await button(page, name).click();
  expect(await shownText(page)).toContain('\n\nalso the kitchen tap still drips\n\n');
});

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

for (const [name, key] of [
  ['typing', 'x'],
  ['an undo', 'ControlOrMeta+z'],
]) {
  test(`${name} in a sample does not cost the writer a draft`, async ({ page }) => {
    await memo(page).fill(TYPED);
    await button(page, 'English').click();
    await page.keyboard.press(key);
    await button(page, '中文').click();
    await page.reload();
    await button(page, 'Bring back my draft').click();
    expect(await shownText(page)).toBe(TYPED);
  });
}

test('every text that was typed can be brought back in turn', async ({ page }) => {
  await memo(page).fill('first');
  await button(page, 'One line').click();
  await page.keyboard.type('mine ');
  const edited = await shownText(page);
  await button(page, 'Clear').click();
  await page.keyboard.type('second');
  await button(page, 'English').click();
  for (const text of ['second', 'first', edited, 'second']) {
    await button(page, 'Bring back my draft').click();
    expect(await shownText(page)).toBe(text);
  }
});

test('two tabs keep a draft each, and one that is closed leaves its latest', async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto('/demo/');
  for (const [tab, typed] of [
    [page, 'one'],
    [other, 'two'],
    [page, ' more'],
    [other, ' again'],
  ]) {
    await tab.bringToFront();
    await memo(tab).pressSequentially(typed);
    await expect(tab.getByText('Draft saved')).toBeVisible();
  }
  await page.reload();
  await expect.poll(() => shownText(page)).toBe('one more');
  await expect(page.getByText('Another draft is set aside')).toBeVisible();
  await other.close();
  for (const text of ['two again', 'one more', 'two again']) {
    await button(page, 'Bring back my draft').click();
    expect(await shownText(page)).toBe(text);
  }
});

test('both texts that release 0.1.0 stored open whole, and outlast a sample', async ({ page }) => {
  const [draft, aside] = ['["not", "a list"]\n\n  周三 😀 \n', '{"text": 1}\n\tmine'];
  await page.evaluate(
    (stored) => {
      for (const [key, value] of Object.entries(stored)) localStorage.setItem(`beautify-demo:${key}`, value);
    },
    { draft, 'draft-is': 'own', 'set-aside': aside },
  );
  await page.reload();
  await expect.poll(() => shownText(page)).toBe(draft);
  await button(page, 'English').click();
  for (const text of [draft, aside]) {
    await button(page, 'Bring back my draft').click();
    expect(await shownText(page)).toBe(text);
  }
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
  await button(page, 'English').click();
  await button(page, 'Bring back my draft').click();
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

test('every label, and a message on show, follows the language', async ({ page }) => {
  const lines = async () => (await page.locator('body').innerText()).split(/\s*[\n·]\s*/).filter(Boolean);
  await memo(page).fill('• 1\n• 2');
  await beautifyAndAccept(page);
  const english = await lines();
  const names = await page.locator('#samples [lang], #language option').allTextContents();
  for (const [name, words] of Object.entries(phrases)) {
    const language = name.replace('Hant', '-Hant');
    await page.locator('#language').selectOption(language);
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    await expect(page.locator('.cm-beautify-message')).toHaveText(words['Changes applied.']);
    const same = (await lines()).filter((line) => english.includes(line) && /\p{L}/u.test(line));
    // The editor's live region keeps what it last read out.
    expect(same.filter((line) => ![...names, 'Changes applied.'].includes(line))).toEqual(['React']);
  }
  await page.locator('#language').selectOption('en');
  await expect(button(page, 'Copy all')).toBeVisible();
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
