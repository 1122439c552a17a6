// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { startJob } from '../../src/editor/commands.js';
import {
  acceptBeautify,
  beautifyProposal,
  polishAction,
  revertBeautify,
  runBeautify,
} from '../../src/index.js';
import { createView, reviewing, settled, ticks } from './editor.js';

const text = (view) => view.state.doc.toString();
const result = (view) => beautifyProposal(view.state).markdown;
const press = (view, name) =>
  [...view.dom.querySelectorAll('button')].find((one) => one.textContent === name).click();
const tapLine = (view, words) => view.dom.querySelector(`.cm-beautify-line[title*="${words}"]`).click();
const typeAfter = (view, words, insert) =>
  view.dispatch({ changes: { from: text(view).indexOf(words) + words.length, insert } });

test('a wall of text with its second paragraph unticked is written as it is shown', async () => {
  const parts = ['The roof needs work.', 'The tap still drips.', 'The fence fell over.', 'The shed is fine.'];
  const view = await reviewing(parts.join(' '), parts.join('\n\n'));
  ticks(view)[1].click();
  const shown = [...view.dom.querySelectorAll('.cm-beautify-after p')].map((one) => one.textContent.trim());
  acceptBeautify(view);
  expect(shown).toEqual(parts);
  expect(text(view).split(/ ?\n\n/)).toEqual(parts);
});

test.each([
  [
    'at the end',
    '- passport\n- charger\n\nHave a good trip, and send us a card!\n',
    '- passport\n- charger\n',
  ],
  ['at the top', '# My packing\n\n- passport\n- charger\n', '- passport\n- charger\n'],
  ['in a list', '- passport\n- sun cream\n- charger\n', '- passport\n- charger\n'],
])('an unticked addition %s leaves no blank lines', async (_name, answer, expected) => {
  const view = await reviewing('• passport\n• charger\n', answer);
  acceptBeautify(view);
  expect(text(view)).toBe(expected);
});

test('a series takes in a line typed during the review, and Undo leaves that line', async () => {
  const view = await reviewing('• milk\n• eggs\n\nFee 120.', '- milk\n- eggs\n\nFee 210.');
  typeAfter(view, 'Fee 120.', '\n\n- tea');
  view.dispatch({ changes: { from: 0, insert: '- jam\n' } });
  tapLine(view, 'milk');
  press(view, 'Tasks');
  expect(result(view)).toMatch(/^- \[ \] jam\n+- \[ \] milk\n- \[ \] eggs\n\nFee 120\.\n\n- tea$/);
  expect(beautifyProposal(view.state).findings).toMatchObject([{ before: '120', line: 5 }]);
  press(view, 'Undo');
  acceptBeautify(view);
  expect(text(view)).toMatch(/^- jam\n+- milk\n- eggs\n\nFee 120\.\n\n- tea$/);
});

test('each correction is undone in turn, and those that stay outlast another run', async () => {
  const view = await reviewing('• milk\n• eggs\n', '* milk\n* eggs\n');
  tapLine(view, 'eggs');
  for (const name of ['Steps', 'Quote', 'Undo']) press(view, name);
  expect(result(view)).toBe('1. milk\n2. eggs\n');
  press(view, 'Undo');
  expect(result(view)).toBe('* milk\n* eggs\n');
  press(view, 'Steps');
  runBeautify(view);
  await settled(view);
  expect(result(view)).toBe('1. milk\n2. eggs\n');
});

test('editing one list does not put another out of date', async () => {
  const memo = 'Shop:\n\n• mlik\n• bread\n• six eggs\n\nPack:\n\n• pasport\n• charger\n• two towels\n';
  const view = await reviewing(
    memo,
    memo.replaceAll('•', '-').replace('mlik', 'milk').replace('pasport', 'passport'),
  );
  press(view, 'Take all');
  typeAfter(view, 'bread', 's');
  acceptBeautify(view);
  expect(text(view)).toBe(
    'Shop:\n\n• mlik\n• breads\n• six eggs\n\nPack:\n\n- passport\n- charger\n- two towels\n',
  );
});

test('after Accept the cursor is past a closing fence, and Revert takes the fence away', async () => {
  const view = await reviewing('Run:\n\nnpm ci', 'Run:\n\n```\nnpm ci\n```');
  view.dispatch({ selection: { anchor: view.state.doc.length } });
  acceptBeautify(view);
  view.dispatch(view.state.replaceSelection('\n\nDone.'));
  expect(text(view)).toBe('Run:\n\n```\nnpm ci\n```\n\nDone.');
  revertBeautify(view);
  expect(text(view)).toBe('Run:\n\nnpm ci\n\nDone.');
});

test.each([
  ['a Chinese phrase', '周五之前确认发布', '• 请在周五之前确认发布说明'],
  ['a Thai phrase', 'ซื้อนมและไข่', '• ไปซื้อนมและไข่'],
  ['one Chinese word', '确认', '• 请在周五之前确认发布说明\n• ไปซื้อนมและไข่'],
])('selecting %s sends the right lines', async (_name, words, expected) => {
  const asked = [];
  const view = createView('• 请在周五之前确认发布说明\n• ไปซื้อนมและไข่', {
    formatter: (memo) => (asked.push(memo), memo),
  });
  const anchor = text(view).indexOf(words);
  view.dispatch({ selection: { anchor, head: anchor + words.length } });
  runBeautify(view);
  await settled(view);
  expect(asked).toEqual([expected]);
});

test.each([
  ['# Trip\n\nWe fly.\n\n«»', 2],
  ['# Trip\n\n## Monday\n\nWe fly.\n\n«»\n\n## Friday', 2],
  ['# Trip\n\n## Monday\n\n«»\n\n## Friday', 3],
  ['We fly.\n\n«»\n\n### Friday', 3],
  ['We fly.\n\n«»', 1],
])('a selection in %j takes headings of level %i', async (marked, level) => {
  const levels = [];
  const formatter = (memo, { headingLevel }) => (levels.push(headingLevel), memo);
  const view = createView(marked.replace('«»', 'Packing\n• socks'), { formatter });
  view.dispatch({ selection: { anchor: marked.indexOf('«'), head: marked.indexOf('«') + 15 } });
  runBeautify(view);
  await settled(view);
  expect(levels).toEqual([level]);
});

test('polish asks with its task even for a tidy note, and is absent with no formatter', async () => {
  const [action, tasks] = [polishAction(), []];
  const formatter = (memo, { task }) => (tasks.push(task), memo.replace('teh', 'the'));
  const view = createView('# Plan\n\nWe take teh train.\n', { formatter, actions: [action] });
  startJob(view, { action });
  await settled(view);
  expect([tasks, result(view)]).toEqual([['polish'], '# Plan\n\nWe take teh train.\n']);
  press(view, 'Take all');
  expect(result(view)).toBe('# Plan\n\nWe take the train.\n');
  expect(createView('', { actions: [action] }).dom.querySelector('[aria-haspopup]')).toBeNull();
});
