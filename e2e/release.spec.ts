// What has been released to pages. Adding is fine, and taking away breaks somebody. See also test/release.
import { expect, test, TIDY } from './harness/memo-box.js';
import { test as plainPage } from './hosts/plain-page.js';
import { beautifyAndAccept, button, TYPED } from './hosts/steps.js';

test('each CSS variable takes effect', async ({ box, page }) => {
  await box.openReview({ answer: TIDY.replace('120', '210') });
  const variables = [
    ['--beautify-accent', 'rgb(1, 2, 3)', box.button('Accept'), 'background-color'],
    ['--beautify-background', 'rgb(4, 5, 6)', box.review, 'background-color'],
    ['--beautify-text', 'rgb(7, 8, 9)', box.review, 'color'],
    ['--beautify-warning', 'rgb(10, 11, 12)', page.getByText('Number changed'), 'color'],
    ['--beautify-font', 'cursive', box.review, 'font-family'],
    ['--beautify-radius', '3px', box.button('Accept'), 'border-top-left-radius'],
    ['--beautify-review-height', '234px', box.review, 'max-height'],
  ];
  for (const [name, value, target, property] of variables) {
    await page.evaluate((pair) => document.body.style.setProperty(...pair), [name, value]);
    await expect(target, name).toHaveCSS(property, value);
  }
});

test('each step keeps its user event', async ({ box, page }) => {
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  let calls = 0;
  const run = async (answer) => {
    await press('Beautify');
    await box.answer(answer, calls++);
  };
  const filter = (allows) =>
    page.evaluate((result) => {
      const { view, extra, EditorState } = harness;
      view.dispatch({ effects: extra.reconfigure(EditorState.changeFilter.of(() => result)) });
    }, allows);

  await box.open({ held: true });
  await run('');
  await press('Dismiss');
  await press('Beautify');
  await page.waitForFunction((call) => harness.calls[call], calls++);
  await press('Cancel');
  await run(TIDY);
  await box.review.getByRole('checkbox').first().uncheck();
  await press('Discard');
  await run(TIDY);
  await filter(false);
  await press('Accept');
  await filter(true);
  await press('Accept');
  await press('Revert');
  await run(await box.text());
  await box.expectStatus('idle');

  const steps = ['start', 'fail', 'dismiss', 'cancel', 'review', 'revise', 'discard', 'refuse', 'skip'];
  expect(await page.evaluate('harness.userEvents')).toEqual(
    expect.arrayContaining([
      ...steps.map((step) => `beautify.${step}`),
      'input.beautify',
      'input.beautify.revert',
    ]),
  );
});

plainPage('the element keeps its attributes and its events', async ({ page, open }) => {
  await open(`<form id="form"><beautify-memo id="field" name="note" value="${TYPED}" endpoint="/format"
    aria-label="Note" required spellcheck="false"></beautify-memo><input aria-label="Next"></form>`);
  await page.evaluate(`
    window.events = [];
    for (const type of ['input', 'change']) form.addEventListener(type, () => events.push(type));`);
  const text = page.getByRole('textbox', { name: 'Note' });
  await expect(text).toHaveAttribute('aria-required', 'true');
  await expect(text).toHaveAttribute('spellcheck', 'false');
  await beautifyAndAccept(page);
  await page.getByLabel('Next').focus();
  expect(await page.evaluate('[events, new FormData(form).get("note")]')).toEqual([
    ['input', 'change'],
    expect.stringMatching(/^\* /m),
  ]);

  await page.evaluate(`field.value = ''; field.setAttribute('placeholder', 'Write here')`);
  await expect(text).toContainText('Write here');
  await page.evaluate(`field.setAttribute('readonly', '')`);
  await expect(button(page, 'Beautify')).toBeDisabled();
  await page.evaluate(`field.setAttribute('disabled', '')`);
  await expect(text).toHaveAttribute('aria-disabled', 'true');
  await page.evaluate(`field.setAttribute('lang', 'zh')`);
  await expect(page.locator('.cm-beautify-main')).toHaveText(/\p{sc=Han}/u);
});

plainPage('the demo opens what the release stored', async ({ page }) => {
  const stored = {
    draft: 'A sample',
    'draft-is': 'sample',
    'set-aside': 'My own\n\n• draft',
    'formatter-url': '/my/format',
    language: 'id',
    theme: 'dark',
  };
  await page.addInitScript((entries) => {
    for (const [key, value] of entries) localStorage.setItem(`beautify-demo:${key}`, value);
  }, Object.entries(stored));
  await page.goto('/demo/');
  await expect(page.locator('.cm-line')).toHaveText([stored.draft]);
  for (const key of ['formatter-url', 'language', 'theme'])
    await expect(page.locator(`#${key}`)).toHaveValue(stored[key]);
  // Clear would set the draft aside in place of the writer's own, were it not known to be a sample.
  await page.locator('#clear').click();
  await page.locator('#restore').click();
  await expect(page.locator('.cm-line')).toHaveText(stored['set-aside'].split('\n'));
});

plainPage('the demo opens further drafts that were set aside', async ({ page }) => {
  const stored = { draft: 'Now', 'set-aside': 'First', 'set-aside-more': '["Second\\n• draft"]' };
  await page.addInitScript((entries) => {
    for (const [key, value] of entries) localStorage.setItem(`beautify-demo:${key}`, value);
  }, Object.entries(stored));
  await page.goto('/demo/');
  for (const lines of [['First'], ['Second', '• draft']]) {
    await page.locator('#restore').click();
    await expect(page.locator('.cm-line')).toHaveText(lines);
  }
});
