import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { transformPrompt } from '../src/prompt/index.js';
import { en } from '../src/prompt/locales/en.js';
import { button, review } from './hosts/steps.js';

const fixture = (path) => readFileSync(new URL(`../test/${path}`, import.meta.url), 'utf8');
const DUMP = fixture('fixtures/dump.txt');
const compact = (style) => fixture(`context/fixtures/dump.${style}.md`);

const memo = (page) => page.getByRole('textbox', { name: 'Memo' });
const pick = (page, name, label) => review(page).getByRole('combobox', { name }).selectOption({ label });
/** The demo saves the whole text, of which the editor draws only a part. */
const expectText = (page, text) =>
  expect.poll(() => page.evaluate(() => Object.values(localStorage))).toContain(text);

async function turnIntoPrompt(page) {
  await button(page, 'More actions').click();
  await page.getByRole('menuitem', { name: 'Turn into a prompt' }).click();
}

test.use({
  locale: 'en-GB',
  viewport: { width: 1000, height: 1300 },
  permissions: ['clipboard-read', 'clipboard-write'],
});
test.beforeEach(({ page }) => page.goto('/demo/'));

test('a dump is made compact in a chosen style, then turned into a prompt', async ({ page }) => {
  const tokensAfter = async () =>
    Number(/Estimated tokens\s*\d+ → (\d+)/.exec(await review(page).innerText())[1]);
  await memo(page).fill(DUMP);
  await button(page, 'Beautify').click();
  await expect(review(page).getByRole('heading', { name: 'src/shop/loader.py' })).toBeVisible();
  const balanced = await tokensAfter();

  await pick(page, 'Style', 'Minimal');
  await expect.poll(tokensAfter).toBeLessThan(balanced);
  await expect(
    review(page).locator('.cm-beautify-finding', { hasText: '# NOTE: needs Python 3.11' }),
  ).toBeVisible();
  await expectText(page, DUMP);
  await button(page, 'Accept').click();
  await expectText(page, compact('minimal'));

  await turnIntoPrompt(page);
  await expect(review(page)).toContainText(/Intent\s*General/);
  await pick(page, 'Profile', 'Codex');
  await pick(page, 'Persona', 'Technical');
  const prompt = transformPrompt({ prompt: compact('minimal'), profile: 'codex', mode: 'technical' });
  await expect(review(page)).toContainText(new RegExp(`Estimated tokens\\s*${prompt.tokensEstimate}`));

  await review(page).getByRole('button', { name: 'Copy' }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(prompt.transformedPrompt);
  await expectText(page, compact('minimal'));
  await button(page, 'Accept').click();
  await expectText(page, prompt.transformedPrompt);
  await button(page, 'Revert').click();
  await expectText(page, compact('minimal'));
});

test('the full style hashes each file, and a second run changes nothing', async ({ page }) => {
  await memo(page).fill(DUMP);
  await button(page, 'Beautify').click();
  await pick(page, 'Style', 'Full');
  await expect(review(page).getByRole('heading', { name: 'sha256:b18b…ad' })).toBeVisible();
  await button(page, 'Accept').click();
  await expectText(page, compact('full'));

  await button(page, 'Beautify').click();
  await expect(page.getByText(/nothing to change/i).first()).toBeVisible();
});

test('without Web Crypto the review says that hashes are left out', async ({ page }) => {
  await page.evaluate(() => delete Crypto.prototype.subtle);
  await memo(page).fill(DUMP);
  await button(page, 'Beautify').click();
  await pick(page, 'Style', 'Full');
  await expect(review(page)).toContainText('Hashes are left out');
  await expect(review(page)).not.toContainText('sha256');
});

test('a memo too short for a prompt gets a message, and stays', async ({ page }) => {
  await memo(page).fill('hi');
  await turnIntoPrompt(page);
  await expect(page.getByText('A prompt needs at least 10 characters.').first()).toBeVisible();
  await expectText(page, 'hi');
});

test('the writer picks another intent, and Beautify then leaves the prompt alone', async ({ page }) => {
  const prompt = 'Write a poem about how much I miss the sea\n\n• short\n• no rhymes';
  await memo(page).fill(prompt);
  await turnIntoPrompt(page);
  await expect(review(page)).toContainText('Produce what is asked for');
  await pick(page, 'Intent', 'Analysis');
  await expect(review(page)).toContainText('Analyze the material');
  await button(page, 'Accept').click();
  await expectText(
    page,
    transformPrompt({ prompt }).transformedPrompt.replace(en.intents.generation, en.intents.analysis),
  );

  await button(page, 'Beautify').click();
  await expect(page.getByText(/nothing to change/i).first()).toBeVisible();
});

test('a dump that was cut off is said to be partly understood', async ({ page }) => {
  await memo(page).fill('<files>\n<file path="a.py">\nx = 1\n</file>\n\n<file path="b.py">\ny = ');
  await button(page, 'Beautify').click();
  await expect(review(page)).toContainText('Part of the pasted files was not understood.');
});
