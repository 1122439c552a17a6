import { expect, MESSY, test, TIDY, type MemoBox } from './harness/memo-box.js';

const LIST = {
  doc: '• passport\n• charger\n• two warm towels\n',
  answer: '* passport\n* charger\n* two warm towels\n',
};

/** Opens the review on the note as typed: a formatter finds nothing to change, and the writer presses Adjust. */
async function adjust(box: MemoBox, doc: string) {
  await box.open({ doc, answer: doc });
  await box.button('Beautify').tap();
  await box.tool('Adjust').tap();
  await expect(box.review).toBeVisible();
  expect(await box.page.evaluate(() => harness.beautifyProposal(harness.view.state).markdown)).toBe(doc);
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  for (const [name, doc, series, expected] of [
    [
      'a recipe with no labels',
      'Pancakes\n2 eggs\n200 g flour\n300 ml milk\npinch of salt\nwhisk everything until smooth\nrest the batter for ten minutes\nfry in a little butter',
      { Pancakes: 'Heading', '200 g flour': 'List', 'rest the batter': 'Steps' },
      '# Pancakes\n\n- 2 eggs\n- 200 g flour\n- 300 ml milk\n- pinch of salt\n\n1. whisk everything until smooth\n2. rest the batter for ten minutes\n3. fry in a little butter',
    ],
    [
      'a Chinese meeting note with no blank lines',
      '周三产品例会\n本周进展\n搜索页改版已经上线\n安卓端闪退问题已修复\n下周安排\n周一前确认发布说明\n周五全量发布新版本',
      { 周三产品例会: 'Heading', 本周进展: 'Heading', 搜索页改版: 'List', 周五全量: 'Tasks' },
      '# 周三产品例会\n\n## 本周进展\n\n- 搜索页改版已经上线\n- 安卓端闪退问题已修复\n\n## 下周安排\n\n- [ ] 周一前确认发布说明\n- [ ] 周五全量发布新版本',
    ],
    [
      'a to-do list',
      'call the dentist\npay rent\ngym\npick up the parcel',
      { gym: 'Tasks' },
      '- [ ] call the dentist\n- [ ] pay rent\n- [ ] gym\n- [ ] pick up the parcel',
    ],
    [
      'a one-line shopping list',
      'milk, eggs, bread, 2 avocados, dish soap, cat litter',
      { avocados: 'Tasks' },
      '- [ ] milk\n- [ ] eggs\n- [ ] bread\n- [ ] 2 avocados\n- [ ] dish soap\n- [ ] cat litter',
    ],
  ]) {
    test(`${name} is put right in two taps for each series`, async ({ box }) => {
      await adjust(box, doc);
      for (const [words, form] of Object.entries(series)) {
        await box.page.touchscreen.tap(...(await box.pointAt(words)));
        await box.tool(form).tap();
      }
      await expect(box.content).not.toBeFocused();
      await box.button('Accept').tap();
      await box.expectText(expected);
    });
  }

  test('the buttons do not cover their line where the review runs off the screen', async ({ box, page }) => {
    await box.openReview(LIST);
    const line = box.review.getByRole('listitem').first();
    const { y } = await line.boundingBox();
    await page.addStyleTag({ content: `body { padding-top: ${700 - y}px; overflow-anchor: none }` });
    await box.page.touchscreen.tap(...(await box.pointAt('passport')));
    const [words, buttons] = [await line.boundingBox(), await page.getByRole('toolbar').boundingBox()];
    expect(words.y + words.height).toBeLessThanOrEqual(buttons.y);
    await expect(box.tool('Steps')).toBeInViewport();
  });

  test('a tap leaves focus in the text, where it was', async ({ box }) => {
    await box.open();
    await box.content.press('Shift+Alt+F');
    await box.row('Trip plan').getByRole('checkbox').tap();
    await box.page.touchscreen.tap(...(await box.pointAt('charger')));
    await box.tool('Steps').tap();
    await expect(box.content).toBeFocused();
  });

  test('twelve lines are seen whole with the host’s Save, and more lines show that there is more', async ({
    box,
    page,
  }) => {
    const items = (...words) => words.map((word) => `• ${word}\n`).join('');
    const doc = `Lisbon\n\nPack\n${items('passport', 'charger', 'towel')}\nBook\n${items('train', 'fado', 'dinner')}\nBuy\n${items('tiles', 'port')}`;
    const answer = doc.replace(/^\w+\n/gm, '## $&\n').replaceAll('•', '-');
    await box.open({ doc, answer });
    await page.evaluate(() =>
      document.querySelector('main').insertAdjacentHTML('beforeend', '<button>Save</button>'),
    );
    await box.button('Beautify').tap();
    for (const part of [
      box.review.getByRole('heading').first(),
      box.review.getByRole('listitem').last(),
      box.button('Save'),
    ])
      await expect(part).toBeInViewport({ ratio: 1 });
    await expect(box.changes).not.toHaveClass(/has-more/);

    await box.openReview({ doc: `${doc}\n${doc}`, answer: `${answer}\n${answer}` });
    await expect(box.changes).toHaveClass(/has-more/);
    await box.changes.evaluate((dom) => (dom.scrollTop = dom.scrollHeight));
    await expect(box.changes).not.toHaveClass(/has-more/);
  });
});

test('each form can be chosen, is marked, and can be undone', async ({ box }) => {
  await box.openReview(LIST);
  await box.clickLine('charger');
  await expect(box.tool('List')).toHaveAttribute('aria-pressed', 'true');
  const tags = {
    Steps: 'ol',
    Tasks: '[aria-label="To do"]',
    Quote: 'blockquote',
    Code: 'pre',
    Table: 'table',
    Text: 'p',
    Heading: 'h1',
  };
  for (const [name, tag] of Object.entries(tags)) {
    await box.tool(name).click();
    await expect(box.review.locator(`.cm-beautify-after ${tag}`).first()).toBeVisible();
    await expect(box.tool(name)).toHaveAttribute('aria-pressed', 'true');
    await box.tool('Undo').click();
  }
  await expect(box.tool('Undo')).toBeDisabled();
  await box.button('Accept').click();
  await box.expectText(LIST.answer);
});

test('the lines that a form would change are shown, and one more tap narrows them', async ({ box }) => {
  await box.openReview(LIST);
  const peers = box.review.locator('.cm-beautify-peer');
  await box.clickLine('charger');
  await expect(peers).toHaveCount(3);
  await box.tool('From here down').click();
  await expect(peers).toHaveCount(2);
  await box.tool('Only this line').click();
  const [mark, line] = [
    await peers.boundingBox(),
    await box.review.getByRole('listitem').nth(1).boundingBox(),
  ];
  expect(Math.abs(mark.y + mark.height / 2 - line.y - line.height / 2)).toBeLessThan(3);
  for (const name of ['Tasks', 'Mark done', 'Move in']) await box.tool(name).click();
  await box.button('Accept').click();
  expect(await box.text()).toMatch(/^[-*] passport\n {2}- \[x\] charger\n[-*] two warm towels\n$/);
});

test('by keyboard alone: a line is chosen, split and joined, and focus comes back to it', async ({
  box,
  page,
}) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await box.openReview(LIST);
  await press('F6', 'Tab', 'Tab', 'Tab', 'ArrowDown', 'ArrowDown');
  await expect(box.tool('Adjust line 3')).toBeFocused();
  await expect(box.tool('Adjust line 3')).toHaveAccessibleDescription(/two warm towels/);
  await press('Enter');
  await expect(box.tool('List')).toBeFocused();
  await press('ArrowRight', 'Space');
  await expect(box.tool('Steps')).toBeFocused();
  await box.tool('Split').press('Enter');
  await press('ArrowRight');
  await expect(box.tool('towels')).toBeFocused();
  await press('Enter');
  await expect(box.review.getByRole('listitem')).toHaveText(['passport', 'charger', 'two warm', 'towels']);
  await box.tool('Join up').press('Enter');
  await expect(box.review.getByRole('listitem')).toHaveText(['passport', 'charger two warm', 'towels']);
  await press('ControlOrMeta+z', 'Escape');
  await expect(box.tool('Adjust line 3').first()).toBeFocused();
  await box.button('Accept').press('Enter');
  await box.expectText('1. passport\n2. charger\n3. two warm\n4. towels\n');
});

test('in the text, Escape closes the buttons before it discards, and undo takes the correction first', async ({
  box,
  page,
}) => {
  await box.open();
  await box.typeAfter('charger', 's');
  await box.beautify();
  await box.clickLine('passport');
  await box.tool('Quote').click();
  await page.keyboard.press('Escape');
  await expect(box.tool('Quote')).toBeHidden();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(box.review.getByRole('listitem')).toHaveText(['passport', 'chargers']);
  await page.keyboard.press('ControlOrMeta+z');
  await box.expectText(MESSY);
});

test('a line that the host has drawn can be corrected', async ({ box, page }) => {
  await box.load();
  await page.evaluate((given) => {
    const renderInto = (markdown, container) => {
      const lines = markdown.trim().split('\n');
      const draw = (line) =>
        Object.assign(document.createElement('p'), { textContent: line.replace(/^\S+ /, '') });
      setTimeout(() => container.append(...lines.map(draw)), 50);
    };
    harness.mount({ ...given, config: { renderInto } });
  }, LIST);
  await box.beautify();
  await box.review.locator('.cm-beautify-hosted').getByText('charger').click();
  await box.tool('From here down').click();
  await box.tool('Steps').click();
  await box.button('Accept').click();
  await box.expectText('* passport\n\n1. charger\n2. two warm towels\n');
});

test('after a click on a tick, typing reaches the memo', async ({ box, page }) => {
  await box.open();
  await box.cursorAfter('euros.');
  await box.beautify();
  const tick = box.row('Trip plan').getByRole('checkbox');
  await tick.click();
  await page.keyboard.type(' buy tape');
  await box.expectText(MESSY.replace('euros.', 'euros. buy tape'));
  await expect(tick).not.toBeChecked();
});

test('undo works with the focus on Revert', async ({ box }) => {
  await box.openReview();
  await box.button('Accept').click();
  await box.expectText(TIDY);
  await box.button('Revert').press('ControlOrMeta+z');
  await box.expectText(MESSY);
});
