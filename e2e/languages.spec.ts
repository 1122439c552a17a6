import { expect } from '@playwright/test';
import { ar, de, ja, ko, pt, zhHant } from '../src/phrases/index.js';
import { button, TYPED } from './hosts/steps.js';
import { test } from './hosts/textarea-page.js';

/** The Latin words that can be seen, or that a screen reader would say. */
async function latinWords(page) {
  const spoken = await page.locator('section').first().ariaSnapshot();
  const names = [...spoken.matchAll(/"(.*)"/g)].map(([, name]) => name);
  return [await page.locator('section').first().innerText(), ...names].join(' ').match(/[a-z]{2,}/gi) ?? [];
}

for (const [phrases, words, direction] of [
  [ja, { tidy: '整える', save: '保存', item: '宿に電話する' }, 'ltr'],
  [ar, { tidy: 'ترتيب', save: 'حفظ', item: 'شراء شاحن' }, 'rtl'],
]) {
  for (const width of [360, 1280]) {
    test(`the main job in ${phrases.en} has no English, at ${width} px`, async ({ page }) => {
      const fetched = [];
      page.on('request', (request) =>
        fetched.push(/phrases\/(?!follow)(\w+)/.exec(request.url())?.[1] ?? []),
      );
      await page.setViewportSize({ width, height: 740 });
      await page.goto(`/demo/hosts/memo-app.html?lang=${phrases.en}`);
      const lines = page.locator('.cm-content');
      await expect(lines).toContainText(words.item);
      const typed = await lines.textContent();

      await button(page, words.tidy).click();
      const review = page.getByRole('region', { name: phrases['Beautify preview'] });
      await expect(review.getByRole('listitem').filter({ hasText: words.item }).last()).toBeVisible();
      await expect(review).toHaveCSS('direction', direction);
      expect(await latinWords(page)).toEqual([]);
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
      const accept = await button(page, phrases.Accept).boundingBox();
      expect(accept.x < width / 2).toBe(direction === 'rtl');

      await button(page, phrases.Accept).click();
      await expect(lines).toContainText(`- [ ] ${words.item}`);
      expect(await latinWords(page)).toEqual([]);
      await button(page, phrases.Revert).click();
      await expect(lines).toHaveText(typed);
      expect(await latinWords(page)).toEqual([]);

      await button(page, words.tidy).click();
      await expect(review).toBeVisible();
      await button(page, words.save).click();
      await expect(page.getByRole('article').first().getByRole('listitem')).toHaveCount(3);
      expect(fetched.flat()).toEqual([phrases.en]);
    });
  }
}

test('beautify() follows the page’s lang, even during a review, and the host’s phrases come first', async ({
  page,
}) => {
  await page.goto('/e2e/harness/editor.html');
  await page.evaluate((doc) => {
    document.documentElement.lang = 'pt-BR';
    harness.mount({ doc, extensions: harness.EditorState.phrases.of({ Discard: 'Nope' }) });
  }, TYPED);
  await button(page, pt.Beautify).click();
  await expect(button(page, pt.Accept)).toBeVisible();
  await page.evaluate(`document.documentElement.lang = 'zh-TW'`);
  await expect(page.getByRole('region', { name: zhHant['Beautify preview'] })).toBeVisible();
  await expect(button(page, 'Nope')).toBeVisible();
  await page.evaluate(`document.documentElement.lang = 'th'`);
  await button(page, 'Accept').click();
  await expect(button(page, 'Revert')).toBeVisible();
});

test('labels that arrive during a request do not end it', async ({ page }) => {
  await page.goto('/e2e/harness/editor.html');
  await page.evaluate((doc) => harness.mount({ doc, held: true }), TYPED);
  await button(page, 'Beautify').click();
  await page.waitForFunction('harness.calls.length');
  await page.evaluate(async () => {
    document.documentElement.lang = 'de';
    await import('/src/phrases/de.ts');
    await new Promise((resolve) => setTimeout(resolve));
    harness.calls[0].resolve(harness.calls[0].text.replaceAll('•', '-'));
  });
  await expect(button(page, de.Accept)).toBeVisible();
});

test('a textarea has its own lang and dir, before the rest has loaded and after', async ({ page, host }) => {
  await host.open({ attributes: 'lang="ar" dir="rtl"' });
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/mirror-*', (route) => released.then(() => route.continue()));
  await host.attach();
  await button(page, ar.Beautify).click();
  await expect(page.getByRole('status')).toHaveText(ar['Formatting…']);
  release();
  await expect(button(page, ar.Accept)).toHaveCSS('direction', 'rtl');
  await page.evaluate(`Object.assign(field, { lang: 'ko', dir: 'ltr' })`);
  await expect(button(page, ko.Accept)).toHaveCSS('direction', 'ltr');
});
