import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { button, review, shownText } from './hosts/steps.js';

test('all that the app needs is at most 20 lines', () => {
  const source = ['app.tsx', 'app.css', 'markdown.tsx'].map((file) =>
    readFileSync(`demo/hosts/memo-app/${file}`, 'utf8'),
  );
  const lines = source
    .join('')
    .split('\n')
    .filter((line) => !/^\s*\/\//.test(line));
  const names = (line) =>
    /beautify|extension\b|renderMarkdown|button: |portals|words\.tidy|documentElement/i.test(line);
  const closes = (line) => /^\s*(\}|<\/)/.test(line);
  const needed = lines.filter((line, index) => names(line) || (closes(line) && names(lines[index - 1])));
  expect(needed.length).toBeLessThanOrEqual(20);
});

for (const viewport of [
  { width: 1280, height: 800 },
  { width: 360, height: 740 },
]) {
  test.describe(`at ${viewport.width} px`, () => {
    test.use({ viewport });
    let errors;
    test.beforeEach(async ({ page }) => {
      errors = [];
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      await page.goto('/demo/hosts/memo-app.html');
      await button(page, 'Tidy up').click();
      await expect(review(page)).toBeVisible();
    });
    test.afterEach(() => expect(errors).toEqual([]));

    test('the review is in the app’s look, and leaves the text and Save in sight', async ({ page }) => {
      await expect(button(review(page), '#urgent').last()).toHaveCSS('color', 'rgb(94, 234, 212)');
      await expect(review(page)).toHaveCSS('color', 'rgb(233, 234, 240)');
      expect((await page.locator('.cm-scroller').boundingBox()).height).toBeGreaterThan(100);
      expect((await review(page).boundingBox()).height).toBeGreaterThan(350);
      for (const name of ['Accept', 'Save']) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(viewport.width);
    });

    test('a chat is drawn as the app would draw it', async ({ page }) => {
      await page
        .getByRole('textbox')
        .fill('[10:02] Maya: are we on?\n[10:03] Oskar: yes, at six\n[10:04] Maya: good');
      await button(page, 'Tidy up').click();
      await expect(review(page).locator('.memo strong').first()).toHaveText('Maya');
      await expect(review(page).locator('.memo').last()).not.toContainText(/[>*]/);
    });

    test('Ctrl-Enter saves what the review shows, and the box is small again', async ({ page }) => {
      await page.keyboard.press('ControlOrMeta+Enter');
      await expect(page.getByRole('article').first().getByRole('listitem')).toHaveCount(3);
      await expect(page.locator('.cm-beautify-panel')).toBeHidden();
      expect(await shownText(page)).toBe('');
      expect((await page.locator('.cm-editor').boundingBox()).height).toBe(120);
    });
  });
}
