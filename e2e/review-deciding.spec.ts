import { expect, MESSY, SHORTCUT, test, TIDY } from './harness/memo-box.js';

test('what is previewed is what is applied, for every mix of ticks', async ({ box, page }) => {
  const doc = 'Trip plan\n• passport\n• charger\nThe ferry costs 120 euros.\n';
  const answer = '# Trip plan\n\n- passport\n- charger\n\nThe ferry costs **120** euros.\n';
  await box.open({ doc, answer });
  for (let mix = 1; mix < 8; mix++) {
    await box.beautify();
    const ticks = [1, 2, 4].map((bit) => (mix & bit) > 0);
    for (const [index, ticked] of ticks.entries())
      await box.review.getByRole('checkbox').nth(index).setChecked(ticked);
    const shown = await Promise.all(['h1', 'ul', 'strong'].map((tag) => box.review.locator(tag).isVisible()));
    const promised = await page.evaluate(() => harness.beautifyProposal(harness.view.state).markdown);
    await box.button('Accept').click();
    await box.expectText(promised);
    expect(shown).toEqual(ticks);
    expect(['# Trip', '- passport', '**120**'].map((part) => promised.includes(part))).toEqual(ticks);
    await box.button('Revert').click();
    await box.expectText(doc);
  }
});

test('with nothing ticked, Accept says that nothing was applied', async ({ box }) => {
  await box.openReview({ doc: '• one\n• two\n' });
  await box.review.getByRole('checkbox').uncheck();
  await box.button('Accept').click();
  await expect(box.message).toHaveText('Nothing was applied.');
  await box.expectStatus('idle');
});

test('the writer can let a changed word through', async ({ box }) => {
  const answer = TIDY.replace('120', '210');
  await box.openReview({ answer });
  await box.row('ferry').getByRole('checkbox').check();
  await expect(box.message).toContainText('1 word change ticked');
  await box.button('Accept').click();
  await box.expectText(answer);
});

test('both ends of a move share one tick', async ({ box }) => {
  const [first, second, third] = [
    'Ana books the ferry for Monday.',
    'Ben brings the tent and the stove along for all of us.',
    'Cy drives everyone home again on Sunday night.',
  ];
  const answer = `${second}\n\n${third}\n\n${first}\n`;
  await box.openReview({ doc: `${first}\n\n${second}\n\n${third}\n`, answer });
  const ends = box.row(first).getByRole('checkbox');
  await ends.first().check();
  await expect(ends.nth(1)).toBeChecked();
  await box.button('Accept').click();
  await box.expectText(answer);
});

test('with several lines selected, only those lines are taken', async ({ box, page }) => {
  await box.open({ doc: '• keep\n\n• passport\n• charger\n\n• keep too\n', held: true });
  await box.cursorAfter('• pass');
  await page.keyboard.press('Shift+ArrowDown');
  await page.keyboard.press(SHORTCUT);
  await box.answer('- passport\n- charger');
  expect(await page.evaluate(() => harness.calls[0].text)).toBe('• passport\n• charger');
  await box.button('Accept').click();
  await box.expectText('• keep\n\n- passport\n- charger\n\n• keep too\n');
  expect(await page.evaluate(() => getSelection().toString())).toBe('port\n- char');
});

test('a selection that becomes a list does not swallow the line after it', async ({ box, page }) => {
  await box.open({ doc: '• passport\n• charger\nSee you there.\n' });
  await page.evaluate(() => harness.view.dispatch({ selection: { anchor: 0, head: 21 } }));
  await box.beautify();
  await box.button('Accept').click();
  await box.expectText('- passport\n- charger\n\nSee you there.\n');
});

test('the review says when it covers only a selection', async ({ box, page }) => {
  await box.openReview({ doc: MESSY });
  await expect(box.review).not.toContainText('selection');
  await box.button('Discard').click();
  await page.evaluate(() => harness.view.dispatch({ selection: { anchor: 11, head: 31 } }));
  await box.beautify();
  await expect(box.review).toContainText('This covers only the selection: lines 3–4');
});

test('the Markdown diff of an unticked block shows what is written, which is no change', async ({ box }) => {
  await box.openReview({ doc: '• passport\n• charger\n' });
  await box.button('Markdown diff').click();
  await box.review.getByRole('checkbox').uncheck();
  await expect(box.row('passport').locator('.cm-beautify-after')).toHaveText('• passport\n• charger');
  await expect(box.review.locator('ins, del')).toHaveCount(0);
});

test('an indented line left under its lead-in is not previewed as code', async ({ box }) => {
  await box.openReview({ doc: 'Run this:\n    npm ci\n', answer: '**Run this:**\n\n```\nnpm ci\n```\n' });
  for (const tick of await box.review.getByRole('checkbox').all()) await tick.uncheck();
  await expect(box.review.locator('.cm-beautify-after pre')).toHaveCount(0);
});

test('a rule under lines kept as typed is previewed as the underline that it is', async ({ box }) => {
  await box.openReview({
    doc: 'Budget\nrent 1200\nfood 350\ntransport 90\n-----\ntotal 1640',
    answer: '# Budget\n\n- rent 1200\n- food 350\n- transport 90\n\n-----\ntotal 1640',
  });
  const shown = (tag) => box.review.locator(`.cm-beautify-after ${tag}`);
  await expect(shown('hr')).toHaveCount(1);
  await box.row('rent').getByRole('checkbox').uncheck();
  await expect(shown('h2')).toHaveText([/rent 1200.*transport 90/]);
  await expect(shown('hr')).toHaveCount(0);
  await box.row('Budget').getByRole('checkbox').uncheck();
  await expect(shown('h2')).toHaveText([/Budget/, /rent/]);
  await box.row('rent').getByRole('checkbox').check();
  await expect(shown('h2')).toHaveCount(0);
  await expect(shown('hr')).toHaveCount(1);
});
