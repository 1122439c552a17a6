import { expect, MESSY, SHORTCUT, test, TIDY, type MemoBox } from './harness/memo-box.js';

async function openWithRenderer(box: MemoBox, options) {
  await box.load();
  await box.page.evaluate((given) => {
    window.drawn = new Set();
    window.seen = [];
    const renderInto = (markdown, container) => {
      if (markdown.includes('fail')) throw new Error('No provider');
      seen.push(markdown.trim());
      drawn.add(container);
      container.append(Object.assign(document.createElement('b'), { className: 'own' }));
      container.firstChild.textContent = container.isConnected ? markdown : 'detached';
      return () => drawn.delete(container);
    };
    harness.mount({ ...given, config: { renderInto } });
  }, options);
  await box.beautify();
}

test('renderInto draws each block in the page, and every drawing is cleaned up', async ({ box, page }) => {
  await openWithRenderer(box, { doc: MESSY, answer: TIDY });
  const own = box.review.locator('.own');
  await expect(own).toHaveText(['# Trip plan', '- passport - charger', 'The ferry costs 120 euros.']);
  await box.row('passport').getByRole('checkbox').uncheck();
  await expect(own.nth(1)).toHaveText('• passport • charger');
  expect(await page.evaluate(() => drawn.size)).toBe(3);
  await box.button('Discard').click();
  expect(await page.evaluate(() => drawn.size)).toBe(0);
});

test('renderInto never gets a block with a finding, ticked or not, nor an image', async ({ box, page }) => {
  const doc = `${MESSY}\nSee ![map](/map.png) and [the times][times].\n`;
  const answer = `${doc.replace(MESSY, TIDY).replace('euros', 'euros <img src="/leak">')}\n[times]: /leak\n`;
  await openWithRenderer(box, { doc, answer });
  for (const tick of await box.review.getByRole('checkbox').all()) await tick.check();
  await expect(box.review.locator('.cm-beautify-rendered', { hasText: '/leak' }).first()).toBeVisible();
  expect(await page.evaluate(() => [...new Set(seen)].sort())).toEqual([
    '# Trip plan',
    '- passport\n- charger',
  ]);
});

test('a renderInto that throws is reported, and gives way to ours', async ({ box }) => {
  await openWithRenderer(box, { doc: '• pass\n• fail\n' });
  await expect(box.review.getByRole('listitem')).toHaveText(['pass', 'fail']);
  expect(box.errors.splice(0)).toEqual([expect.stringContaining('No provider')]);
});

test('the panel follows a page that is dark by color-scheme alone', async ({ box, page }) => {
  await box.openReview();
  await expect(box.review).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await page.addStyleTag({ content: 'html { color-scheme: dark }' });
  await expect(box.review).toHaveCSS('background-color', 'rgb(29, 31, 39)');
  await expect(box.review).toHaveCSS('color', 'rgb(233, 234, 240)');
});

const LONG = MESSY.repeat(12);
const BOXES = {
  '60 px high': '.cm-editor { height: 60px !important }',
  '120 px high': '.cm-editor { height: 120px !important }',
  'at most 120 px high': '.cm-editor { max-height: 120px }',
  'with a scroller of 120 px': '.cm-scroller { height: 120px !important }',
  '80% of the screen high': '.cm-editor { height: 80vh !important }',
  'with a scroller of at most half the screen': '.cm-scroller { max-height: 50vh }',
  'as tall as its text': '.cm-editor { height: auto }',
};

for (const [width, height] of [
  [1280, 720],
  [360, 640],
]) {
  for (const [name, content] of Object.entries(BOXES)) {
    test(`at ${width} px, a box ${name} shows text, caret, review and Save`, async ({ box, page }) => {
      await page.setViewportSize({ width, height });
      await box.open({ doc: LONG, config: { button: false } });
      await page.addStyleTag({ content });
      await page.evaluate(() =>
        document.querySelector('main').insertAdjacentHTML('beforeend', '<button>Save</button>'),
      );
      const [editor, text] = ['.cm-editor', '.cm-scroller'].map((part) => page.locator(part));
      await box.content.focus();
      await page.keyboard.press('Control+End');
      await page.keyboard.type('End.');
      await box.button('Save').scrollIntoViewIfNeeded();
      const [editorBefore, textBefore] = [await editor.boundingBox(), await text.boundingBox()];

      await page.keyboard.press(SHORTCUT);
      const rows = box.review.getByRole('group').first();
      expect((await rows.boundingBox()).height).toBeGreaterThanOrEqual(330);
      expect((await text.boundingBox()).height).toBeGreaterThanOrEqual(Math.min(100, textBefore.height - 1));
      for (const part of [rows, box.button('Accept'), box.button('Save')])
        await expect(part).toBeInViewport({ ratio: 0.99 });
      const isCaretInSight = () => {
        const { left, top, bottom } = harness.view.coordsAtPos(harness.view.state.doc.length);
        return harness.view.contentDOM.contains(document.elementFromPoint(left, (top + bottom) / 2));
      };
      await expect.poll(() => page.evaluate(isCaretInSight)).toBe(true);

      await page.keyboard.press('Escape');
      await expect.poll(async () => (await editor.boundingBox()).height).toBeCloseTo(editorBefore.height, -1);
    });
  }
}

test('a small box with no button keeps its text in sight while Revert is on offer', async ({ box, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await box.open({ doc: LONG, height: '120px', config: { button: false } });
  await box.content.press(SHORTCUT);
  await box.button('Accept').click();
  await expect(box.button('Revert')).toBeVisible();
  expect((await page.locator('.cm-scroller').boundingBox()).height).toBeGreaterThan(110);
  await box.button('Dismiss').click();
  await expect(page.locator('.cm-editor')).toHaveCSS('height', '120px');
  await expect(page.locator('.cm-editor')).not.toHaveAttribute('data-beautify-review');
});
