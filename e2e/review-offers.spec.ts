import { readdirSync, readFileSync } from 'node:fs';
import { formatMemo } from '../src/core.js';
import { expect, test } from './harness/memo-box.js';

const DUMP = readFileSync(new URL('../test/fixtures/dump.txt', import.meta.url), 'utf8');
const isGuess = (block) => block.uncertain && block.markdown !== block.source && !block.findings.length;

/** Which calls are close changes with training, so any paragraph of the fixtures that has one will do. */
async function memoWithGuess(wanted) {
  const folder = new URL('../test/fixtures/memos/tuning/', import.meta.url);
  for (const name of readdirSync(folder).filter((one) => one.endsWith('.txt'))) {
    const memo = readFileSync(new URL(name, folder), 'utf8').replaceAll('\r', '');
    for (const doc of [memo, ...memo.split('\n\n')]) {
      const { blocks } = await formatMemo(doc);
      const changed = blocks.filter((block) => block.markdown !== block.source);
      if (changed.filter(isGuess).length === 1 && wanted(changed))
        return { doc, guess: changed.find(isGuess) };
    }
  }
  throw new Error('No fixture has such a close call.');
}

test('a close call is offered calmly beside what is sure, and left as typed', async ({ box }) => {
  const { doc, guess } = await memoWithGuess((changed) => changed.length > 1 && changed.length < 9);
  await box.openReview({ doc });
  await expect(box.message).toContainText('1 guess offered');
  await expect(
    box
      .row(/Make it|Use the guess/)
      .first()
      .getByRole('checkbox'),
  ).not.toBeChecked();
  await expect(box.review.locator('.cm-beautify-alert, .cm-beautify-flagged')).toHaveCount(0);
  await box.button('Accept').click();
  expect(await box.text()).toContain(guess.source.trim());
});

test('a guess that is all there is opens a review, and one tap takes it', async ({ box }) => {
  const { doc, guess } = await memoWithGuess((changed) => changed.length === 1);
  await box.openReview({ doc });
  await expect(box.message).toHaveText('Nothing certain to change, 1 guess offered, no words changed');
  await box.review.getByRole('button', { name: /^(Make it|Use the guess)/ }).press('Enter');
  await expect(box.review.getByRole('checkbox')).toBeFocused();
  await expect(box.message).not.toContainText('guess');
  await box.button('Accept').click();
  expect(await box.text()).toContain(guess.markdown.trim());
});

const SHOPPING = { doc: '• flour 2 kg\n• mlik\n• six eggs\n', answer: '- flour 5 kg\n- milk\n- six eggs\n' };

test('a model’s word changes are offered singly, in a block with the writer’s own words', async ({ box }) => {
  await box.openReview(SHOPPING);
  await expect(box.message).toHaveText('1 list, 2 word changes held back');
  await expect(box.review.getByRole('listitem')).toHaveText(['flour 2 kg', 'mlik', 'six eggs']);
  const amount = box.review.getByRole('checkbox', { name: /Number changed 2.* → 5/ });
  await amount.press('Space');
  await expect(amount).toBeFocused();
  await expect(box.message).toHaveText('1 list, 1 word change ticked, 1 word change held back');
  await expect(box.review.getByRole('listitem')).toHaveText(['flour 5 kg', 'mlik', 'six eggs']);
  await box.button('Accept').click();
  await box.expectText('- flour 5 kg\n- mlik\n- six eggs\n');
});

test('unticking a block lets go of its words, and taking a word ticks it', async ({ box }) => {
  await box.openReview(SHOPPING);
  const [block, amount, spelling] = [/^Apply/, /Number/, 'Spelling'].map((name) =>
    box.review.getByRole('checkbox', { name }),
  );
  await amount.check();
  await block.uncheck();
  await expect(amount).not.toBeChecked();
  await spelling.check();
  await expect(block).toBeChecked();
  await box.beautify();
  await expect(spelling).toBeChecked();
  await box.button('Accept').click();
  await box.expectText('- flour 2 kg\n- milk\n- six eggs\n');
});

test('a number says what it became, where amounts are swapped and where its line has moved', async ({
  box,
}) => {
  await box.openReview({ doc: '• Ana owes 120\n• Ben owes 45\n', answer: '- Ana owes 45\n- Ben owes 120\n' });
  await expect(box.review.locator('.cm-beautify-change')).toHaveText(['120 → 45', '45 → 120']);
  await box.openReview({
    doc: 'Today\n\n• call the bank about 300 dollars\n• buy stamps\n\nLater\n\n• paint the fence\n',
    answer: 'Today\n\n- buy stamps\n\nLater\n\n- paint the fence\n- call the bank about 800 dollars\n',
  });
  await expect(box.row('buy stamps')).toContainText('Number changed 300 → 800');
});

test('a long added sentence can be read whole before it is ticked', async ({ box }) => {
  const doc = 'We meet at the harbour at nine.\n\n• passport\n• charger\n• tickets for the ferry\n'.repeat(4);
  const added = `Please remember ${'that the crossing can be rough and '.repeat(6)}to pay the deposit.`;
  await box.openReview({ doc, answer: doc.replace('\n\n', `\n\n${added}\n\n`).replaceAll('•', '-') });
  await expect(box.review).not.toContainText('deposit');
  await box.button('Show all').click();
  await expect(box.review).toContainText(added);
});

test('with a formatter configured, the review says that the device did the pasted files', async ({ box }) => {
  await box.openReview({ doc: DUMP });
  await expect(box.review).not.toContainText('on this device');
  await box.openReview({ doc: DUMP, held: true });
  await expect(box.review).toContainText('formatted on this device. The model was not asked.');
});

test('a prompt follows the memo’s edits, and Copy copies what is shown', async ({ box, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await box.load();
  await page.evaluate(async () => {
    const { promptAction } = await harness.loadPrompt();
    harness.mount({ doc: 'Summarize the notes from Lisbon', config: { actions: [promptAction()] } });
  });
  await box.button('More actions').click();
  await page.getByRole('menuitem').click();
  await box.review.getByRole('combobox', { name: 'Profile' }).selectOption('codex');
  await box.typeAfter('Lisbon', ' and Porto\nKeep it short');
  const after = box.review.locator('.cm-beautify-after').last();
  await expect(after).toContainText(/Lisbon and Porto\s+Keep it short[^]*Acceptance criteria/);
  await box.button('Copy').click();
  await box.expectAnnounced('Copied');
  expect((await page.evaluate(() => navigator.clipboard.readText())).trimEnd()).toBe(
    await after.textContent(),
  );

  await page.evaluate(() =>
    harness.view.dispatch({ changes: { from: 3, to: harness.view.state.doc.length } }),
  );
  await expect(box.review).toContainText('A prompt needs at least 10 characters.');
  await expect(box.button('Cop')).toBeDisabled();
});
