import { expect, MESSY, test, TIDY } from './harness/memo-box.js';

test('one line sums it up, and each source stands beside its result', async ({ box }) => {
  await box.openReview({ doc: 'Trip plan\n\n• passport\n• charger\n' });
  await expect(box.message).toHaveText('1 heading, 1 list, no words changed');
  const before = await box.row('passport').locator('.cm-beautify-before').boundingBox();
  const after = await box.row('passport').locator('.cm-beautify-after').boundingBox();
  expect(after.y).toBe(before.y);
  expect(after.x).toBeGreaterThanOrEqual(before.x + before.width - 1);
});

test('a changed number stands out at its block, and is not applied', async ({ box }) => {
  await box.openReview({ answer: TIDY.replace('120', '210') });
  const row = box.row('ferry');
  await expect(row).toContainText('Number changed 120 → 210 line 6');
  await expect(row.locator('mark')).toHaveText(['120', '120']);
  await expect(row.getByRole('checkbox')).not.toBeChecked();
  await expect(box.message).toContainText('1 word change held back');
  await expect(box.message).not.toContainText('no words changed');
  await box.button('Accept').click();
  await box.expectText(TIDY);
});

test('long unchanged runs fold, and unfold', async ({ box }) => {
  const rest = Array.from({ length: 13 }, (_, index) => `Sentence ${index} stays as it is.\n`).join('\n');
  await box.openReview({ doc: `• one\n• two\n\n${rest}`, answer: `- one\n- two\n\n${rest}` });
  await expect(box.review).not.toContainText('Sentence 4');
  await box.button('13 unchanged lines').press('Enter');
  await expect(box.row('Sentence 4')).toBeVisible();
  await expect(box.changes).toBeFocused();
});

test('the Markdown diff marks the changed characters', async ({ box }) => {
  await box.openReview({ doc: 'Trip plan\n\n• passport\n• charger\n' });
  await box.button('Markdown diff').click();
  await expect(box.button('Markdown diff')).toHaveAttribute('aria-pressed', 'true');
  await expect(box.review.locator('del')).toHaveText(['•', '•']);
  await expect(box.review.locator('ins')).toHaveText(['#', '-', '-']);
});

test('pointing at or focusing a block highlights its source lines', async ({ box, page }) => {
  await box.openReview({ doc: 'Trip plan\n\n• passport\n• charger\n' });
  const lines = page.locator('.cm-beautify-source-line');
  await box.row('passport').hover();
  await expect(lines).toHaveText(['• passport', '• charger']);
  await page.mouse.move(0, 0);
  await expect(lines).toHaveCount(0);
  await box.row('Trip plan').getByRole('checkbox').focus();
  await expect(lines).toHaveText(['Trip plan']);
});

for (const breaks of [true, false]) {
  test(`the preview follows breaks: ${breaks}`, async ({ box }) => {
    await box.openReview({
      doc: 'Roses are red\nand so on\n',
      answer: '**Roses** are red\nand so on\n',
      config: { breaks },
    });
    await expect(box.review.locator('br')).toHaveCount(breaks ? 1 : 0);
  });
}

test('a link by reference is previewed as a link', async ({ box }) => {
  const doc = '• see [the map][map]\n• go\n\n[map]: https://example.com/map\n';
  await box.openReview({ doc, answer: doc.replaceAll('•', '-') });
  await expect(box.review.getByRole('link', { name: 'the map' })).toHaveAttribute(
    'href',
    'https://example.com/map',
  );
});

test('wide tables and code scroll inside the panel', async ({ box, page }) => {
  const cells = Array.from({ length: 20 }, (_, index) => `column${index}`);
  const command = `$ run ${cells.join(' --')}`;
  const row = `| ${cells.join(' | ')} |\n`;
  await box.openReview({
    doc: `${cells.join('\t')}\n${cells.join('\t')}\n\n${command}\n`,
    answer: `${row}|${' --- |'.repeat(20)}\n${row}\n\`\`\`\n${command}\n\`\`\`\n`,
  });
  const overflows = (node) => node.scrollWidth > node.clientWidth;
  expect(await box.review.locator('table').evaluate(overflows)).toBe(true);
  expect(await box.review.locator('pre').evaluate(overflows)).toBe(true);
  expect(await box.review.getByRole('group').evaluate(overflows)).toBe(false);
  expect(await page.locator('html').evaluate(overflows)).toBe(false);
});

test('the mouse selects text to copy, and what is typed next reaches the memo', async ({
  box,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await box.open({ answer: TIDY });
  await box.cursorAfter('euros.');
  await box.beautify();
  const [[x, y], [toX]] = [await box.pointAt('ferry'), await box.pointAt(' euros')];
  await page.mouse.move(x - 1, y);
  await page.mouse.down();
  await page.mouse.move(toX, y, { steps: 3 });
  await page.mouse.up();
  await page.keyboard.press('ControlOrMeta+c');
  expect((await page.evaluate(() => navigator.clipboard.readText())).trim()).toBe('ferry costs 120');
  await expect(page.getByRole('toolbar')).toHaveCount(0);
  await page.keyboard.type(' Go');
  await box.expectText(MESSY.replace('euros.', 'euros. Go'));
});

test('a long list of findings is read in batches, and folds up again', async ({ box }) => {
  const bills = (line) => Array.from({ length: 50 }, (_, n) => `${line(n + 1)}\n`).join('');
  await box.openReview({
    doc: bills((n) => `• pay the bill of ${n}`),
    answer: bills((n) => `- pay the bill of ${n}00`),
  });
  const findings = box.review.locator('.cm-beautify-finding');
  await expect(findings).toHaveCount(4);
  await box.tool('46 more').press('Enter');
  await expect(findings).toHaveCount(40);
  await expect(box.tool('10 more')).toBeFocused();
  await box.tool('10 more').click();
  await expect(findings).toHaveCount(10);
  await box.tool('Back to the first').click();
  await expect(findings).toHaveCount(4);
});
