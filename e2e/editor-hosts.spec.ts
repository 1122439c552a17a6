import { expect, MESSY, SHORTCUT, test, TIDY } from './harness/memo-box.js';

const setReadOnly = (page, readOnly) =>
  page.evaluate(
    (value) =>
      harness.view.dispatch({ effects: harness.extra.reconfigure(harness.EditorState.readOnly.of(value)) }),
    readOnly,
  );
const run = (page, command) => page.evaluate((name) => harness[name](harness.view), command);

test('a read-only editor refuses Beautify, Accept and Revert', async ({ box, page }) => {
  await box.open();
  for (const [name, command, text] of [
    ['Beautify', 'runBeautify', MESSY],
    ['Accept', 'acceptBeautify', MESSY],
    ['Revert', 'revertBeautify', TIDY],
  ]) {
    await setReadOnly(page, true);
    await expect(box.button(name)).toBeDisabled();
    expect(await run(page, command)).toBe(false);
    await box.expectText(text);
    await setReadOnly(page, false);
    await box.button(name).click();
  }
  await box.expectText(MESSY);
});

test('a change that the host’s filter would cut is not made at all', async ({ box, page }) => {
  await box.openReview({ doc: 'Trip plan\n\n• passport\n• charger\n' });
  await page.evaluate(() =>
    harness.view.dispatch({
      effects: harness.extra.reconfigure(harness.EditorState.changeFilter.of(() => [20, 30])),
    }),
  );
  await box.button('Accept').click();
  await expect(box.review).toContainText('The editor refused this change');
  await box.expectText('Trip plan\n\n• passport\n• charger\n');
  await box.row('passport').getByRole('checkbox').uncheck();
  await box.button('Accept').click();
  await box.expectText('# Trip plan\n\n• passport\n• charger\n');
});

test('setState drops the reply, and a restored wait is reset', async ({ box, page }) => {
  await box.open({ held: true });
  await box.button('Beautify').click();
  await page.waitForFunction(() => harness.calls[0]);
  await page.evaluate(() => {
    window.saved = harness.view.state;
    harness.view.setState(harness.createState({ doc: 'Another memo' }));
  });
  await box.answer(TIDY);
  await box.expectStatus('idle');
  await box.expectText('Another memo');
  await page.evaluate(() => harness.view.setState(saved));
  await box.expectStatus('idle');
  await expect(box.button('Cancel')).toBeHidden();
});

test('a review that is put away with setState works when it is brought back', async ({ box, page }) => {
  await box.openReview();
  await box.row('Trip plan').getByRole('checkbox').uncheck();
  await page.evaluate(() => {
    const saved = harness.view.state;
    harness.view.setState(harness.createState({ doc: 'Another memo' }));
    harness.view.setState(saved);
  });
  await expect(box.row('Trip plan').getByRole('checkbox')).not.toBeChecked();
  await box.button('Accept').click();
  await box.expectText(TIDY.slice(2));
});

test('reconfiguration cancels nothing, and keeps the review’s look and focus', async ({ box, page }) => {
  const reconfigure = () =>
    page.evaluate(() => {
      const extension = harness.beautify({ formatter: (...given) => harness.heldFormatter(...given) });
      harness.view.dispatch({ effects: harness.StateEffect.reconfigure.of(extension) });
    });
  await box.open({ held: true });
  await box.button('Beautify').click();
  await reconfigure();
  await box.answer(TIDY);
  const tick = box.row('Trip plan').getByRole('checkbox');
  await tick.focus();
  await reconfigure();
  await expect(tick).toBeFocused();
  await expect(box.row('Trip plan')).toHaveCSS('display', 'grid');
  await box.button('Accept').click();
  await box.expectText(TIDY);
});

for (const way of ['destroy', 'removal']) {
  test(`${way} aborts the request, and a late answer does no harm`, async ({ box, page }) => {
    await box.open({ held: true });
    await box.button('Beautify').click();
    await page.waitForFunction(() => harness.calls[0]);
    if (way === 'destroy') await page.evaluate(() => harness.view.destroy());
    else await page.evaluate(() => harness.view.dispatch({ effects: harness.slot.reconfigure([]) }));
    expect(await page.evaluate(() => harness.calls[0].context.signal.aborted)).toBe(true);
    await box.answer(TIDY);
    await expect(page.getByRole('button')).toHaveCount(0);
    await box.expectText(MESSY);
  });
}

test('two editors on a page keep apart', async ({ box, page }) => {
  await box.open();
  await page.evaluate(() => harness.mount({ doc: '• one\n• two\n' }));
  await box.button('Beautify').last().click();
  await box.button('Beautify').first().click();
  await expect(box.review).toHaveCount(2);
  await box.button('Accept').first().click();
  await expect(box.review).toContainText('two');
  expect(await page.evaluate(() => harness.views.map((view) => view.state.doc.toString()))).toEqual([
    TIDY,
    '• one\n• two\n',
  ]);
});

test('a double click counts once', async ({ box, page }) => {
  await box.open({ held: true });
  await box.button('Beautify').dblclick({ delay: 50 });
  await box.answer(TIDY);
  await box.button('Accept').dblclick({ delay: 50, position: { x: 4, y: 10 } });
  await box.expectText(TIDY);
  await box.expectStatus('applied');
  await expect(box.content).toBeFocused();
  expect(await page.evaluate(() => harness.calls.length)).toBe(1);
});

test('a shortcut held down does not accept', async ({ box, page }) => {
  await box.open();
  await box.content.click();
  for (const key of ['Shift', 'Alt', 'F']) await page.keyboard.down(key);
  await expect(box.review).toBeVisible();
  await page.keyboard.down('F');
  await box.expectStatus('reviewing');
  await box.expectText(MESSY);
});

test('a host can hide the button and the keymap, and follow the user events', async ({ box, page }) => {
  await box.open({ config: { button: false, defaultKeymap: false } });
  await expect(page.locator('.cm-panels')).toHaveCount(0);
  await box.content.focus();
  await page.keyboard.press(SHORTCUT);
  await box.expectStatus('idle');
  await run(page, 'runBeautify');
  await box.button('Accept').click();
  await expect(box.button('Beautify')).toHaveCount(0);
  await box.button('Revert').click();
  await box.button('Dismiss').click();
  await expect(page.locator('.cm-panels')).toHaveCount(0);
  await expect(box.content).toBeFocused();
  const events = await page.evaluate(() => harness.userEvents.filter((name) => name.includes('beautify')));
  expect(events).toEqual([
    'beautify.start',
    'beautify.review',
    'input.beautify',
    'input.beautify.revert',
    'beautify.dismiss',
  ]);
});

test('the review neither submits nor changes a form round the editor', async ({ box, page }) => {
  await box.load();
  await page.evaluate((doc) => {
    const parent = document.querySelector('main').appendChild(document.createElement('form'));
    parent.appendChild(document.createElement('button')).textContent = 'Save';
    window.heard = [];
    for (const type of ['submit', 'input', 'change']) parent.addEventListener(type, () => heard.push(type));
    harness.mount({ doc, parent });
  }, MESSY);
  await box.beautify();
  await box.row('Trip plan').getByRole('checkbox').uncheck();
  await box.row('Trip plan').getByRole('checkbox').press('Enter');
  await box.button('Accept').click();
  await box.expectText(TIDY.slice(2));
  expect(await page.evaluate(() => heard)).toEqual([]);
});

test('in Shadow DOM the review is styled, and focus finds its way', async ({ box, page }) => {
  await box.load();
  await page.evaluate((doc) => {
    const host = document.querySelector('main').appendChild(document.createElement('div'));
    harness.mount({ doc, parent: host.attachShadow({ mode: 'open' }) });
  }, MESSY);
  await box.beautify();
  await expect(box.row('Trip plan')).toHaveCSS('display', 'grid');
  await page.keyboard.press('F6');
  await expect(box.changes).toBeFocused();
  await box.button('Discard').click();
  await expect(box.content).toBeFocused();
});
