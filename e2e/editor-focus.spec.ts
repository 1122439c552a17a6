import { expect, MESSY, SHORTCUT, test, TIDY, type MemoBox } from './harness/memo-box.js';

const LONG = `${MESSY}\n`.repeat(20);

async function waitWithCaretAfter(box: MemoBox, text: string) {
  await box.open({ held: true });
  await box.button('Beautify').click();
  await box.cursorAfter(text);
}

async function letAnswerCome(box: MemoBox) {
  await box.answer(TIDY);
  await expect(box.review).toBeVisible();
}

test('every key pressed after a review has opened reaches the text', async ({ box, page }) => {
  await waitWithCaretAfter(box, 'charger');
  await letAnswerCome(box);
  for (const key of ['Space', '1', '4', 'Enter', 'x', 'ArrowLeft', 'y']) await page.keyboard.press(key);
  await box.expectText(MESSY.replace('charger', 'charger 14\nyx'));
  await box.expectStatus('reviewing');
});

test('what is typed over a selection replaces it', async ({ box, page }) => {
  await waitWithCaretAfter(box, 'costs ');
  await page.keyboard.press('Shift+End');
  await letAnswerCome(box);
  await page.keyboard.type('nothing.');
  await box.expectText(MESSY.replace('120 euros', 'nothing'));
});

test('the host’s own keys work during a review', async ({ box, page }) => {
  await box.openReview();
  await page.evaluate(() => {
    const { view, extra, keymap, Prec } = harness;
    window.heard = [];
    const bindings = ['Mod-Enter', 'Tab'].map((key) => ({ key, run: () => heard.push(key) > 0 }));
    view.dispatch({ effects: extra.reconfigure(Prec.high(keymap.of(bindings))) });
  });
  for (const key of ['ControlOrMeta+Enter', 'Tab']) await page.keyboard.press(key);
  expect(await page.evaluate(() => heard)).toEqual(['Mod-Enter', 'Tab']);
});

test('F6 leads into the review, where the arrows scroll, and back to the caret', async ({ box, page }) => {
  await box.open({ doc: LONG });
  await box.cursorAfter('Trip');
  await page.keyboard.press(SHORTCUT);
  await expect(box.review).toBeVisible();
  await page.keyboard.press('F6');
  await expect(box.changes).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect.poll(() => box.changes.evaluate((dom) => dom.scrollTop)).toBeGreaterThan(0);
  await page.keyboard.press('F6');
  await page.keyboard.type('s');
  await box.expectText(LONG.replace('Trip', 'Trips'));
});

test('no key pressed in the review replaces the selection', async ({ box, page }) => {
  await box.open();
  await box.cursorAfter('');
  for (const key of ['Shift+End', 'ControlOrMeta+c', 'ControlOrMeta+a']) await page.keyboard.press(key);
  await box.beautify();
  for (const key of ['F6', 'Enter', 'x', 'Backspace', 'Delete', 'ControlOrMeta+x', 'ControlOrMeta+v']) {
    await page.keyboard.press(key);
    expect(await box.text(), key).toBe(MESSY);
  }
  await box.expectStatus('reviewing');
});

test('a review does not take focus from another field', async ({ box, page }) => {
  await waitWithCaretAfter(box, '');
  await page.evaluate(() => document.body.appendChild(document.createElement('input')).focus());
  await letAnswerCome(box);
  await expect(page.locator('body > input')).toBeFocused();
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('a tap on the button does not raise the keyboard over the review', async ({ box }) => {
    await box.open();
    await box.button('Beautify').tap();
    await expect(box.changes).toBeFocused();
  });
});

for (const name of ['Accept', 'Discard']) {
  test(`a double click on ${name} leaves focus in the text`, async ({ box, page }) => {
    await box.openReview({ doc: MESSY.repeat(3), height: '500px' });
    await box.button(name).dblclick();
    await expect(box.review).toBeHidden();
    await expect(box.content).toBeFocused();
    expect(await page.evaluate(() => harness.view.state.selection.main.empty)).toBe(true);
  });
}

test('focus stays in the review when another writer’s edit disables its tick', async ({ box, page }) => {
  await box.openReview();
  await box.row('Trip plan').getByRole('checkbox').focus();
  await page.evaluate(() => harness.view.dispatch({ changes: { from: 0, insert: 'Our ' } }));
  await expect(box.changes).toBeFocused();
  await page.keyboard.press('Escape');
  await box.expectStatus('idle');
  await expect(box.content).toBeFocused();
});

/** Whether the point at the caret shows the text, so is neither covered nor scrolled away. */
function caretShows() {
  const { view } = harness;
  const caret = view.coordsAtPos(view.state.selection.main.head);
  return (
    !!caret && view.contentDOM.contains(document.elementFromPoint(caret.left, (caret.top + caret.bottom) / 2))
  );
}

for (const [height, width] of [
  ['120px', 1280],
  ['600px', 1280],
  [undefined, 1280],
  ['600px', 360],
  [undefined, 360],
]) {
  test(`the caret stays in sight in an editor of height ${height ?? 'auto'}, ${width} px wide`, async ({
    box,
    page,
  }) => {
    await page.setViewportSize({ width, height: 720 });
    await box.open({ doc: `${LONG}The last line`, height });
    await box.cursorAfter('The last line');
    await expect.poll(() => page.evaluate(caretShows)).toBe(true);
    await page.keyboard.press(SHORTCUT);
    await expect(box.button('Accept')).toBeInViewport();
    await expect.poll(() => page.evaluate(caretShows)).toBe(true);
    await expect(box.button('Accept')).toBeInViewport();
  });
}

test.describe('reviewParent', () => {
  async function openOutside(box: MemoBox, shadow = false) {
    await box.load();
    await box.page.evaluate(
      ([doc, inShadow]) => {
        const main = document.querySelector('main');
        const host = main.appendChild(document.createElement('div'));
        const side = main.appendChild(document.createElement('aside'));
        const parent = inShadow ? host.attachShadow({ mode: 'open' }) : host;
        harness.mount({ doc, parent, height: '120px', config: { reviewParent: () => side } });
      },
      [MESSY, shadow],
    );
    await box.beautify();
  }

  for (const shadow of [false, true]) {
    test(`the review is styled there and the keys work, with the editor ${shadow ? 'in' : 'not in'} a shadow root`, async ({
      box,
      page,
    }) => {
      await openOutside(box, shadow);
      await expect(page.locator('aside .cm-beautify-row').first()).toHaveCSS('display', 'grid');
      expect((await page.locator('.cm-editor').boundingBox()).height).toBe(120);
      await expect(box.content).toBeFocused();
      await page.keyboard.press('F6');
      await expect(box.changes).toBeFocused();
      await page.keyboard.press('Escape');
      await expect(box.content).toBeFocused();
      await expect(page.locator('aside > *')).toHaveCount(0);

      await box.beautify();
      await box.row('Trip plan').getByRole('checkbox').uncheck();
      await page.keyboard.press(SHORTCUT);
      await box.expectText(TIDY.slice(2));
      await expect(box.content).toBeFocused();
      await expect(page.locator('.cm-editor').getByRole('button', { name: 'Revert' })).toBeVisible();
    });
  }

  test('an editor that is destroyed takes its review away', async ({ box, page }) => {
    await openOutside(box);
    await page.evaluate(() => harness.view.destroy());
    await expect(page.locator('aside > *')).toHaveCount(0);
  });

  test('without an element in the page, the review stays in the editor', async ({ box, page }) => {
    for (const body of [
      'return null',
      'return document.createElement("div")',
      'throw new Error("no side")',
    ]) {
      await box.load();
      await page.evaluate(
        ([doc, code]) => harness.mount({ doc, config: { reviewParent: new Function(code) } }),
        [MESSY, body],
      );
      await box.beautify();
      await expect(page.locator('.cm-editor .cm-beautify-review')).toBeVisible();
    }
    expect(box.errors.splice(0)).toContainEqual(expect.stringContaining('no side'));
  });
});
