import { json, startServer } from './harness/format-server.js';
import { expect, MESSY, test, type MemoBox } from './harness/memo-box.js';

const DICTATED =
  'um so we met the the builder on monday and he said teh roof needs work it costs 1200 euros\n';
const POLISHED = 'So we met the builder on Monday, and he said the roof needs work. It costs 1200 euros.\n';

async function open(box: MemoBox, options) {
  await box.load();
  await box.page.evaluate(async (given) => {
    const { promptAction } = await harness.loadPrompt();
    harness.mount({ ...given, config: { actions: [harness.polishAction(), promptAction()] } });
  }, options);
}

async function polish(box: MemoBox, options) {
  await open(box, { doc: DICTATED, ...options });
  await box.button('More actions').click();
  await box.page.getByRole('menuitem', { name: 'Polish' }).click();
}

test('a dictated paragraph is polished in one tap besides Accept', async ({ box }) => {
  const server = await startServer(json(200, { formatted: POLISHED, changed: true, source: 'llm' }));
  await polish(box, { url: server.url });
  const after = box.review.locator('.cm-beautify-rendered');
  await expect(after).toHaveText(DICTATED);
  await expect(after.locator('mark', { hasText: 'teh' })).toBeVisible();
  await box.tool('Take all').click();
  await expect(after.locator('mark', { hasText: 'Monday' })).toBeVisible();
  await box.button('Accept').click();
  await box.expectText(POLISHED);
  expect(server.requests.map(({ body }) => body.task)).toEqual(['polish']);
  server.close();
});

test('a kind is taken whole or singly, and a number is in none', async ({ box, page }) => {
  await polish(box, { answer: POLISHED.replace('1200', '2100') });
  const tick = (name) => box.review.getByRole('checkbox', { name });
  await tick('Spelling').check();
  await box.button('Filler words').click();
  await box.review.locator('label', { hasText: 'um' }).first().click();
  await expect(tick('Filler words')).toBeChecked({ indeterminate: true });
  await expect(box.content).toBeFocused();
  await expect(box.review.locator('.cm-beautify-rendered')).toHaveText(
    /^so we met the the builder .* said the roof/,
  );
  await box.tool('Take all').click();
  await expect(tick(/1200 → 2100/)).not.toBeChecked();
  await page.keyboard.press('Shift+Alt+F');
  await box.expectText(POLISHED);
});

test.describe('at 360 px', () => {
  test.use({ viewport: { width: 360, height: 740 } });

  test('the open menu leaves Revert in sight and in reach, in Chinese', async ({ box }) => {
    await open(box, { doc: MESSY, answer: MESSY.replaceAll('•', '-'), language: 'zh', height: '400px' });
    for (const name of ['美化', '接受', '更多操作']) await box.tool(name).click();
    const [menu, revert] = [
      await box.page.getByRole('menu').boundingBox(),
      await box.tool('还原').boundingBox(),
    ];
    expect(menu.y).toBeGreaterThanOrEqual(revert.y + revert.height);
    await box.tool('还原').click();
    await box.expectText(MESSY);
  });

  test('a very long error leaves the buttons in view', async ({ box, page }) => {
    await box.load();
    await page.evaluate((doc) => {
      const action = {
        label: 'Fail',
        choices: [],
        run: () => {
          throw new Error('It went wrong. '.repeat(600));
        },
      };
      harness.mount({ doc, config: { actions: [action] } });
    }, MESSY);
    await box.button('More actions').click();
    await page.getByRole('menuitem').click();
    for (const name of ['Retry', 'Dismiss']) await expect(box.button(name)).toBeInViewport({ ratio: 1 });
  });
});
