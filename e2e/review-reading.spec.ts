import { readdirSync, readFileSync } from 'node:fs';
import { formatMemo } from '../src/core.js';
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
  await expect(row.locator('mark')).toHaveText('120');
  await expect(row.getByRole('checkbox')).not.toBeChecked();
  await expect(box.message).toContainText('1 word change held back');
  await expect(box.message).not.toContainText('no words changed');
  await box.button('Accept').click();
  await box.expectText(TIDY);
});

test('long unchanged runs fold, and unfold', async ({ box }) => {
  const rest = Array.from({ length: 9 }, (_, index) => `Sentence ${index} stays as it is.\n`).join('\n');
  await box.openReview({ doc: `• one\n• two\n\n${rest}`, answer: `- one\n- two\n\n${rest}` });
  await expect(box.review).not.toContainText('Sentence 4');
  await box.button('9 unchanged lines').click();
  await expect(box.row('Sentence 4')).toBeVisible();
  await expect(box.button('Adjust line 4')).toBeFocused();
});

test('the Markdown diff marks the changed characters', async ({ box }) => {
  await box.openReview({ doc: 'Trip plan\n\n• passport\n• charger\n' });
  await box.button('Markdown diff').click();
  await expect(box.button('Markdown diff')).toHaveAttribute('aria-pressed', 'true');
  await expect(box.review.locator('del')).toHaveText(['•', '•']);
  await expect(box.review.locator('ins')).toHaveText(['#', '-', '-']);
});

test('an uncertain block is gently marked', async ({ box }) => {
  // Which calls are close changes as the rules are tuned, so any memo that has one will do.
  const folder = new URL('../test/fixtures/memos/tuning/', import.meta.url);
  const memos = readdirSync(folder)
    .filter((name) => name.endsWith('.txt'))
    .map((name) => readFileSync(new URL(name, folder), 'utf8'));
  const proposals = await Promise.all(memos.map((memo) => formatMemo(memo)));
  const closeCalls = proposals.map(
    ({ blocks }) => blocks.filter((block) => block.uncertain && block.markdown !== block.source).length,
  );
  const index = closeCalls.findIndex((count) => count > 0);
  await box.openReview({ doc: memos[index] });
  const uncertain = proposals[index].blocks.filter((block) => block.uncertain);
  await expect(box.review.getByText('Unsure about this one')).toHaveCount(uncertain.length);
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

test('a 100 kB memo draws only the blocks near the screen, and keeps Accept in view', async ({
  box,
  page,
}) => {
  const doc = Array.from(
    { length: 1500 },
    (_, index) => `Day ${index} was a long day.\n\n• walk number ${index}\n• swim in the cold sea\n`,
  ).join('\n');
  expect(doc.length).toBeGreaterThan(100_000);
  await box.openReview({ doc, answer: doc.replaceAll('•', '-') });
  expect(await page.locator('.cm-beautify-row').count()).toBeLessThan(100);
  await expect(box.button('Accept')).toBeInViewport();
  await box.review.getByRole('group').evaluate((list) => (list.scrollTop = list.scrollHeight));
  await expect(box.row('walk number 1499')).toBeInViewport();
  expect(await page.locator('.cm-beautify-row').count()).toBeLessThan(200);
  await expect(box.button('Discard')).toBeInViewport();
  await box.button('Accept').click();
  await box.expectText(doc.replaceAll('•', '-'));
});

for (const height of ['60px', '240px', '500px']) {
  test(`a bare editor ${height} high shows text and review, and gets its height back`, async ({
    box,
    page,
  }) => {
    await box.openReview({ doc: MESSY.repeat(8), bare: true, height });
    const editor = page.locator('.cm-editor');
    const [outer, text, list] = await Promise.all(
      [editor, page.locator('.cm-scroller'), box.review.getByRole('group')].map((part) => part.boundingBox()),
    );
    expect(text.height).toBeGreaterThanOrEqual(48);
    expect(list.height).toBeGreaterThanOrEqual(150);
    expect(list.y + list.height).toBeLessThanOrEqual(outer.y + outer.height);
    await box.button('Accept').click();
    await expect(editor).toHaveCSS('height', height);
    await box.button('Revert').click();
    await box.expectText(MESSY.repeat(8));
  });
}
