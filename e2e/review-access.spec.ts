import AxeBuilder from '@axe-core/playwright';
import { expect, MESSY, SHORTCUT, test, TIDY, type MemoBox } from './harness/memo-box.js';

const RICH = `${MESSY}\nCosts\n\nItem\tCost\nFerry\t120\n\n☐ book teh ![map](map.png)\n☑ pay at https://example.com\n\n$ make trip\n`;
const RICH_ANSWER = `${TIDY.replace('120', '210')}\n#### Costs\n\n| Item | Cost |\n| --- | --- |\n| Ferry | 120 |\n\n- [ ] book the ![map](map.png)\n- [x] pay at https://example.com\n\n\`\`\`\n$ make trip\n\`\`\`\n`;

/** Takes the editor through each state, and runs `check` in each. */
async function inEachState(box: MemoBox, options, check: (state: string) => Promise<void>) {
  const { page } = box;
  await box.load();
  await page.evaluate(
    async (given) => {
      const { promptAction } = await harness.loadPrompt();
      harness.mount({ ...given, config: { actions: [promptAction()] } });
    },
    { doc: RICH, held: true, ...options },
  );
  await box.button('More actions').click();
  await check('menu');
  await page.getByRole('menuitem').click();
  await expect(box.button('Copy')).toBeVisible();
  await check('action');
  await box.button('Beautify').click();
  await page.waitForFunction(() => harness.calls[0]);
  await check('pending');
  await page.evaluate(() => harness.calls[0].reject(new Error('The model is asleep.')));
  await box.expectStatus('failed');
  await check('failed');
  await box.button('Retry').click();
  await box.answer(RICH_ANSWER, 1);
  await box.typeAfter('pass', 'x');
  await check('review');
  await box.button('Spelling').click();
  await box.clickLine('pay at');
  await check('correcting');
  await box.tool('Split').click();
  await check('splitting');
  await box.button('Markdown diff').click();
  await check('diff');
  await box.button('Accept').click();
  await check('applied');
}

for (const dark of [false, true]) {
  test(`axe finds nothing in any state, ${dark ? 'dark' : 'light'}`, async ({ box, page }) => {
    test.slow();
    await page.setViewportSize({ width: 1000, height: 1400 });
    await inEachState(box, { dark }, async (state) => {
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(
        violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
        state,
      ).toEqual([]);
    });
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test('every target is 44 px, and nothing overflows', async ({ box, page }) => {
    await inEachState(box, {}, async (state) => {
      const faulty = await page
        .locator('.cm-beautify-panel :is(button, input, select, summary)')
        .evaluateAll((controls) =>
          controls.flatMap((control) => {
            const { width, height, left, right } = control.getBoundingClientRect();
            return width < 44 || height < 44 || left < 0 || right > 360 ? control.outerHTML : [];
          }),
        );
      expect(faulty, state).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), state).toBe(360);
    });
  });

  test('the result stands alone, one switch shows what was typed, and taps decide', async ({ box }) => {
    await box.open();
    await box.button('Beautify').tap();
    const [before, after] = ['before', 'after'].map((side) =>
      box.row('passport').locator(`.cm-beautify-${side}`),
    );
    await expect(after).toBeVisible();
    await expect(before).toBeHidden();
    await box.button('As typed').tap();
    await expect(before).toBeVisible();
    await expect(after).toBeHidden();
    await box.row('Trip plan').getByRole('checkbox').tap();
    await box.button('Accept').tap();
    await box.expectText(TIDY.slice(2));
  });
});

test('all of it works by keyboard alone', async ({ box, page }) => {
  const tabTo = async (target, key = 'Tab') => {
    for (
      let presses = 0;
      presses < 8 && !(await target.evaluate((node) => node.matches(':focus')));
      presses++
    ) {
      await page.keyboard.press(key);
    }
    await expect(target).toBeFocused();
  };
  await box.open();
  await tabTo(box.button('Beautify'));
  await page.keyboard.press('Enter');
  await expect(box.changes).toBeFocused();
  // One Enter too many neither accepts nor types.
  await page.keyboard.press('Enter');
  await box.expectText(MESSY);
  await tabTo(box.row('Trip plan').getByRole('checkbox'));
  await page.keyboard.press('Space');
  await tabTo(box.button('Accept'), 'Shift+Tab');
  await page.keyboard.press('Enter');
  await box.expectText(TIDY.slice(2));
  await expect(box.content).toBeFocused();
  await tabTo(box.button('Revert'));
  await page.keyboard.press('Space');
  await box.expectText(MESSY);
});

test('outcomes are announced', async ({ box }) => {
  await box.open({ doc: '• one\n• two\n', held: true });
  await box.button('Beautify').click();
  await box.expectAnnounced('Formatting…');
  await box.answer('- one\n- two\n');
  await box.expectAnnounced('Preview ready: 1 list, no words changed. F6 moves to the review.');
  await box.button('Accept').click();
  await box.expectAnnounced('Changes applied.');
  await box.button('Revert').click();
  await box.expectAnnounced('Reverted.');
});

for (const [platform, title, keys] of [
  ['Linux x86_64', 'Beautify (Shift+Alt+F)', SHORTCUT],
  ['MacIntel', 'Beautify (⌘⇧F)', 'Meta+Shift+F'],
]) {
  test(`the tooltip names the shortcut that works on ${platform}`, async ({ box, page }) => {
    await page.addInitScript((value) => Object.defineProperty(navigator, 'platform', { value }), platform);
    await box.open();
    await expect(box.button('Beautify')).toHaveAttribute('title', title);
    await box.content.focus();
    await page.keyboard.press(keys);
    await expect(box.review).toBeVisible();
  });
}

test('reduced motion stills the wait', async ({ box, page }) => {
  const animations = () =>
    page.locator('.cm-panels').evaluate((panel) => panel.getAnimations({ subtree: true }).length);
  await box.open({ held: true });
  await box.button('Beautify').click();
  await expect.poll(animations).toBe(1);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(animations).toBe(0);
});

test('under forced colours a tick and its absence look different', async ({ box, page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await box.openReview();
  const tick = box.row('Trip plan').getByRole('checkbox');
  await tick.click();
  const unticked = await tick.screenshot();
  await tick.click();
  expect((await tick.screenshot()).equals(unticked)).toBe(false);
});

test('right-to-left text and pages are followed', async ({ box, page }) => {
  await box.openReview({ doc: '• جواز السفر\n• الشاحن\n' });
  await expect(box.review.getByRole('list')).toHaveCSS('direction', 'rtl');
  await page.evaluate(() => (document.dir = 'rtl'));
  const before = await box.row('الشاحن').locator('.cm-beautify-before').boundingBox();
  const after = await box.row('الشاحن').locator('.cm-beautify-after').boundingBox();
  expect(after.x).toBeLessThan(before.x);
  // An English summary keeps its first number in front.
  await expect(box.message).toHaveCSS('direction', 'ltr');
});

test('the documented CSS variables restyle it', async ({ box, page }) => {
  await box.openReview({ answer: TIDY.replace('120', '210') });
  for (const [name, value, target, property] of [
    ['accent', 'rgb(0, 100, 0)', box.button('Accept'), 'background-color'],
    ['background', 'rgb(255, 250, 240)', box.review, 'background-color'],
    ['text', 'rgb(40, 20, 0)', box.review, 'color'],
    ['warning', 'rgb(200, 0, 0)', box.review.getByText('Number changed'), 'color'],
    ['font', 'serif', box.review, 'font-family'],
    ['radius', '2px', box.button('Accept'), 'border-radius'],
    ['review-height', '200px', box.review, 'height'],
  ]) {
    await page.evaluate((given) => document.body.style.setProperty(...given), [`--beautify-${name}`, value]);
    await expect(target).toHaveCSS(property, value);
  }
});

test('phrases translate it, even in the middle of a review', async ({ box, page }) => {
  await box.open({ doc: '• one\n• two\n', language: 'id' });
  await box.button('Rapikan').click();
  await expect(box.message).toHaveText('1 daftar, tidak ada kata yang berubah');
  await page.evaluate(() => {
    const chinese = harness.Prec.high(harness.EditorState.phrases.of(harness.phrases.zh));
    harness.view.dispatch({ effects: harness.extra.reconfigure(chinese) });
  });
  await expect(page.getByRole('region', { name: '美化预览' })).toContainText('之前');
  await box.button('接受').click();
  await expect(box.message).toHaveText('已应用更改。');
});
