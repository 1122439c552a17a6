// @vitest-environment jsdom
// Beautify pressed again, after an Accept or during a review.
import { undo } from '@codemirror/commands';
import { Compartment, EditorState } from '@codemirror/state';
import { expect, test, vi } from 'vitest';
import {
  acceptBeautify,
  beautifyProposal,
  beautifyStatus,
  discardBeautify,
  revertBeautify,
  runBeautify,
} from '../../src/index.js';
import { startJob } from '../../src/editor/commands.js';
import { promptAction } from '../../src/prompt/index.js';
import { zh } from '../../src/phrases/index.js';
import { createView, settled, ticks } from './editor.js';

const MEMO = 'Trip plan\n\n• passport\n• charger\n\nThe ferry costs 120 euros.\n';
const TIDY = '# Trip plan\n\n- passport\n- charger\n\nThe ferry costs 120 euros.\n';

const text = (view) => view.state.doc.toString();
const message = (view) => view.dom.querySelector('.cm-beautify-message').textContent;
const offers = (view) =>
  [...view.dom.querySelectorAll('.cm-beautify-offers button')].map((one) => one.textContent);
const type = (view, from, insert) => view.dispatch({ changes: { from, insert } });

async function run(view) {
  runBeautify(view);
  await settled(view);
  return view;
}

async function accepted(config = {}) {
  const view = await run(createView(MEMO, config));
  acceptBeautify(view);
  return view;
}

test('with nothing new to propose, Revert stays', async () => {
  const view = await run(await accepted());
  expect([message(view), offers(view)]).toEqual(['Nothing to change.', ['Adjust', 'Revert', 'Dismiss']]);
  type(view, TIDY.length, '\nBye');
  expect(message(view)).toBe('Changes applied.');
  revertBeautify(view);
  expect(text(view)).toBe(`${MEMO}\nBye`);
});

test('a formatter that is not asked leaves both Revert and "Beautify anyway"', async () => {
  const view = await run(await accepted({ formatter: () => TIDY }));
  expect(offers(view)).toEqual(['Beautify anyway', 'Adjust', 'Revert', 'Dismiss']);
});

test.each(['pending', 'reviewing', 'failed'])(
  'Revert outlasts a run that is given up while %s',
  async (status) => {
    const answers = [TIDY, status === 'failed' ? '' : `${TIDY}\n- tent\n- stove`];
    const view = await accepted({ formatter: () => answers.shift() });
    type(view, TIDY.length, '\n• tent\n• stove');
    runBeautify(view);
    if (status !== 'pending') await settled(view);
    type(view, 0, 'Hi\n\n');
    expect(beautifyStatus(view.state)).toBe(status);
    discardBeautify(view);
    revertBeautify(view);
    expect(text(view)).toBe(`Hi\n\n${MEMO}\n• tent\n• stove`);
  },
);

test('an Accept that is undone during the next run is not offered for Revert', async () => {
  const view = await accepted();
  runBeautify(view);
  undo(view);
  discardBeautify(view);
  expect([text(view), beautifyStatus(view.state)]).toEqual([MEMO, 'idle']);
});

test.each([
  ['with no edit', 0, '', TIDY.replaceAll('- ', '• ')],
  ['after an edit above', 0, 'Long ', TIDY.replaceAll('- ', '• ').replace('Trip', 'Long Trip')],
  ['after an edit in that block', 21, 's', TIDY.replaceAll('- ', '• ').replace('passport', 'passports')],
])('during a review, an untick is kept %s', async (_name, from, typed, expected) => {
  const view = await run(createView(MEMO));
  ticks(view)[1].click();
  if (typed) type(view, from, typed);
  await run(await run(view));
  acceptBeautify(view);
  expect(text(view)).toBe(expected);
});

test('a word change that was ticked stays ticked, and another answer to it does not', async () => {
  const answers = ['210', '210', '999'].map((price) => TIDY.replace('120', price));
  const view = await run(createView(MEMO, { formatter: () => answers.shift() }));
  const unticked = () => ticks(view).filter((tick) => !tick.checked);
  unticked().at(-1).click();
  await run(view);
  expect(unticked()).toEqual([]);
  await run(view);
  acceptBeautify(view);
  expect(text(view)).toBe(TIDY);
});

test('ticks do not outlast a Discard', async () => {
  const view = await run(createView(MEMO));
  ticks(view)[1].click();
  discardBeautify(view);
  acceptBeautify(await run(view));
  expect(text(view)).toBe(TIDY);
});

test.each([
  ['Changes applied.', {}, acceptBeautify],
  ['Reverted.', {}, (view) => acceptBeautify(view) && revertBeautify(view)],
  ['The formatter’s answer was empty.', { formatter: () => '' }, () => true],
])('%j follows the language while it is shown', async (english, config, step) => {
  const language = new Compartment();
  const view = await run(createView(MEMO, config, [language.of([])]));
  step(view);
  expect(message(view)).toBe(english);
  view.dispatch({ effects: language.reconfigure(EditorState.phrases.of(zh)) });
  expect(message(view)).toBe(zh[english]);
});

test('a choice holds when the writer types before it is answered', async () => {
  const action = promptAction();
  const view = createView('Summarize the notes from Lisbon', { actions: [action] });
  startJob(view, { action });
  await settled(view);
  const profile = view.dom.querySelector('option[value=codex]').parentElement;
  profile.value = 'codex';
  profile.dispatchEvent(new Event('change'));
  type(view, text(view).length - 6, 'Porto and ');
  await vi.waitUntil(() => beautifyProposal(view.state).markdown.includes('Porto'), { timeout: 20_000 });
  expect(beautifyProposal(view.state).markdown).toContain('Acceptance criteria');
  expect(profile.value).toBe('codex');
});
