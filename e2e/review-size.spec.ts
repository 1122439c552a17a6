import { expect, test, type MemoBox } from './harness/memo-box.js';

const BUDGET = 5000;
const lines = (count, line) => Array.from({ length: count }, (_, n) => `${line(n)}\n`).join('');
const cells = (count, cell) => Array.from({ length: count }, (_, n) => cell(n));

const scrollerOf = (box: MemoBox) => box.review.getByRole('group').first();

/** The most elements that the review holds on a way from its top to its end. */
function mostElements(box: MemoBox) {
  return scrollerOf(box).evaluate(async (scroller) => {
    let most = 0;
    for (const share of [0, 0.001, 0.002, 0.3, 0.301, 0.7, 1]) {
      scroller.scrollTop = share * scroller.scrollHeight;
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      most = Math.max(most, scroller.parentElement.querySelectorAll('*').length);
    }
    return most;
  });
}

const LARGE = {
  'a 1 MB table': {
    doc: `name\tcity\tsum\n${lines(40_000, (n) => `row${n}\tLisbon\t${n * 7}`)}`,
    last: 'row39999',
  },
  'a wide table': {
    doc: lines(300, (row) => cells(200, (n) => (n ? n % 10 : `row${row}`)).join('\t')),
    last: 'row299',
  },
  'one long list': { doc: lines(8000, (n) => `• *item* ${n}`), last: '7999' },
  'thousands of blocks': {
    doc: lines(3000, (n) => `Day ${n} was long.\n\n• walk ${n}\n• swim\n`),
    last: 'walk 2999',
  },
  'thousands of findings': {
    doc: lines(3000, (n) => `• pay the bill of ${n}`),
    answer: lines(3000, (n) => `- pay the bill of ${n}0`),
    last: 'bill of 2999',
  },
};

for (const [name, { last, ...options }] of Object.entries(LARGE)) {
  test(`the review of ${name} can be read to its end, in at most ${BUDGET} elements`, async ({ box }) => {
    test.slow();
    await box.open({ ...options, height: '600px' });
    await box.button('Beautify').click();
    await box.review.waitFor();
    expect(await mostElements(box)).toBeLessThanOrEqual(BUDGET);
    await expect(box.row(last).last()).toBeInViewport();
    await expect(box.button('Accept')).toBeInViewport();

    await box.button('Markdown diff').click();
    expect(await mostElements(box)).toBeLessThanOrEqual(BUDGET);
    await scrollerOf(box).evaluate((scroller) => (scroller.scrollTop = 0));
    await box.review.getByRole('checkbox').first().click();
    expect(await mostElements(box)).toBeLessThanOrEqual(BUDGET);
  });
}

test('while a large memo is formatted, the writer can type and cancel', async ({ box, page }) => {
  await box.open({ doc: lines(40_000, (n) => `• item number ${n}`), height: '600px' });
  await box.button('Beautify').click();
  await box.content.click({ position: { x: 2, y: 8 } });
  await page.keyboard.type('Hi ');
  await box.button('Cancel').click();
  await expect(box.button('Beautify')).toBeVisible();
  await expect(box.review).toHaveCount(0);
  expect(await page.evaluate(() => harness.view.state.doc.line(1).text)).toBe('Hi • item number 0');
});

test('where the page scrolls in the review’s place, it still draws only what is near', async ({
  box,
  page,
}) => {
  await box.open({ doc: LARGE['thousands of blocks'].doc });
  await page.evaluate(() => {
    const reviewParent = document.body.appendChild(document.createElement('div'));
    reviewParent.style.setProperty('--beautify-review-height', 'none');
    harness.view.dispatch({ effects: harness.slot.reconfigure(harness.beautify({ reviewParent })) });
  });
  await box.beautify();
  await expect(async () => {
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await expect(box.row('walk 2999')).toBeInViewport({ timeout: 500 });
  }).toPass();
  expect(await box.review.locator('*').count()).toBeLessThanOrEqual(BUDGET);
});

test('a focused tick keeps its focus when it is scrolled far away, and Tab goes past the first rows', async ({
  box,
  page,
}) => {
  await box.openReview({ doc: lines(300, (n) => `# Day ${n}\n\n• walk ${n}\n• swim\n`) });
  const tick = box.review.getByRole('checkbox').first();
  await tick.focus();
  await mostElements(box);
  await expect(tick).toBeFocused();
  await scrollerOf(box).evaluate((scroller) => (scroller.scrollTop = 0));
  await expect(box.row('walk 1').first()).toBeInViewport();
  for (let presses = 0; presses < 90; presses++) await page.keyboard.press('Tab', { delay: 20 });
  await expect(box.review.getByRole('checkbox', { name: 'walk 30 ' })).toBeFocused();
});
