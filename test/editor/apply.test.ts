// @vitest-environment jsdom
import { readFileSync } from 'node:fs';
import { redo, undo } from '@codemirror/commands';
import { EditorState, Transaction } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { expect, test } from 'vitest';
import { SAMPLES } from '../../demo/samples.js';
import { repeatJob } from '../../src/editor/commands.js';
import {
  acceptBeautify,
  beautifyProposal,
  beautifyStatus,
  discardBeautify,
  revertBeautify,
  runBeautify,
} from '../../src/index.js';
import { createView, reviewing, settled, ticks } from './editor.js';

const MEMO = 'Plan\n\n• one\n• two';
const ANSWER = '# Plan\n\n- one\n- two';

const text = (view) => view.state.doc.toString();
const insert = (view, from, typed, annotations = []) =>
  view.dispatch({ changes: { from, insert: typed }, annotations });

test.each([
  ['in front of a block', { from: 0, insert: 'My ' }, 'My Plan\n\n- one\n- two'],
  ['at the end of the last line', { from: 17, insert: 's' }, '# Plan\n\n• one\n• twos'],
  ['as a new line above', { from: 0, insert: 'Hi\n' }, 'Hi\n\n# Plan\n\n- one\n- two'],
  ['as a new line below', { from: 17, insert: '\nBye' }, '# Plan\n\n- one\n- two\n\nBye'],
  ['that deletes a block', { from: 0, to: 6 }, '- one\n- two'],
  ['that opens a fence above', { from: 6, insert: '```\n' }, '# Plan\n\n```\n• one\n• two'],
  [
    'that opens and closes a fence above',
    { from: 6, insert: '```\nx\n```\n' },
    '# Plan\n\n```\nx\n```\n\n- one\n- two',
  ],
])('Accept after an edit %s', async (_name, changes, expected) => {
  const view = await reviewing(MEMO, ANSWER);
  view.dispatch({ changes });
  acceptBeautify(view);
  expect(text(view)).toBe(expected);
});

test.each([
  [
    'under a table',
    'name\tqty\nmilk\t2\neggs\t12\n',
    { from: 24, insert: 'Call mum | dad' },
    '| name | qty |\n| --- | --- |\n| milk | 2 |\n| eggs | 12 |\n\nCall mum | dad',
  ],
  ['above steps', '(3) milk\n(4) eggs', { from: 0, insert: 'and then\n' }, 'and then\n\n3. milk\n4. eggs'],
])('a line typed in review %s stays apart from it', async (_name, memo, changes, expected) => {
  const view = createView(memo);
  runBeautify(view);
  await settled(view);
  view.dispatch({ changes });
  const typed = text(view);
  acceptBeautify(view);
  expect(text(view)).toBe(expected);
  revertBeautify(view);
  expect(text(view)).toBe(typed);
});

test('Accept, Revert and undo work under a filter that rebuilds each transaction', async () => {
  const view = createView(MEMO, { formatter: () => ANSWER }, [
    EditorState.transactionFilter.of((tr) =>
      tr.docChanged ? { changes: tr.changes, selection: tr.selection } : tr,
    ),
  ]);
  const now = () => [text(view), beautifyStatus(view.state)];
  runBeautify(view);
  await settled(view);
  acceptBeautify(view);
  expect(now()).toEqual([ANSWER, 'applied']);
  revertBeautify(view);
  expect(now()).toEqual([MEMO, 'idle']);
  undo(view);
  expect(now()).toEqual([ANSWER, 'applied']);
});

test('deleting elsewhere what Accept added is no undo', async () => {
  const view = await reviewing(MEMO, '# Plan\n\n• one\n• two');
  acceptBeautify(view);
  insert(view, 19, '\n# ');
  view.dispatch({ changes: { from: 20, to: 22 } });
  expect(beautifyStatus(view.state)).toBe('applied');
});

test('Revert leaves a block that a fence has since opened above', async () => {
  const view = await reviewing(MEMO, ANSWER);
  acceptBeautify(view);
  insert(view, 8, '```\n');
  revertBeautify(view);
  expect(text(view)).toBe('Plan\n\n```\n- one\n- two');
});

test('Revert does not glue on a line typed after a line ending that the formatter added', async () => {
  const view = await reviewing(MEMO, `${ANSWER}\n`);
  acceptBeautify(view);
  insert(view, view.state.doc.length, 'Bye');
  revertBeautify(view);
  expect(text(view)).toBe(`${MEMO}\nBye`);
});

test.each([
  ['before launch 1) fix the bug 2) write docs', 'before launch\n\n1. fix the bug\n2. write docs'],
  ['We land on Friday. The flat is ready at three.', 'We land on Friday.\n\nThe flat is ready at three.'],
])('Revert joins again what Accept cut inside the line %j', async (memo, answer) => {
  const view = createView(memo, { formatter: () => answer });
  repeatJob(view, { force: true });
  await settled(view);
  acceptBeautify(view);
  expect(text(view)).toBe(answer);
  revertBeautify(view);
  expect(text(view)).toBe(memo);
});

test('Revert does not run a line into the edited list that was cut from it', async () => {
  const view = await reviewing(
    'before launch 1) fix the bug 2) write docs',
    'before launch\n\n1. fix the bug\n2. write docs',
  );
  acceptBeautify(view);
  insert(view, text(view).indexOf('bug') + 3, 's');
  revertBeautify(view);
  expect(text(view)).toMatch(/^before launch *\n+1\. fix the bugs\n2\. write docs$/);
});

test('Revert straight after Accept gives back each memo exactly', async () => {
  const inputs = JSON.parse(readFileSync('test/fixtures/inputs.json', 'utf8'));
  const memos = [...SAMPLES.map((sample) => sample.text), ...inputs.map(({ input }) => input)];
  for (const memo of memos.filter((one) => one?.length < 600)) {
    const view = createView(memo);
    const typed = text(view);
    runBeautify(view);
    await settled(view);
    acceptBeautify(view);
    revertBeautify(view);
    expect(text(view)).toBe(typed);
    view.destroy();
  }
}, 120_000);

test('a move is left alone when one of its ends is edited, before Accept or after', async () => {
  const lines = [
    'Ana books the ferry for Monday.',
    'Ben brings the tent and the stove for all of us.',
    'Cy drives everyone home on Sunday night.',
  ];
  const [memo, answer] = [lines, [lines[1], lines[2], lines[0]]].map((order) => `${order.join('\n\n')}\n`);
  const edit = (doc) => doc.replace('Ana', 'Anna');
  for (const acceptFirst of [false, true]) {
    const view = await reviewing(memo, answer);
    ticks(view)[0].click();
    if (acceptFirst) acceptBeautify(view);
    insert(view, text(view).indexOf('Ana') + 1, 'n');
    (acceptFirst ? revertBeautify : acceptBeautify)(view);
    expect(text(view).trimEnd()).toBe(edit(acceptFirst ? answer : memo).trimEnd());
  }
});

test('Revert still works after an undo, a collaborator’s edit and a redo', async () => {
  const view = await reviewing(MEMO, ANSWER);
  acceptBeautify(view);
  undo(view);
  insert(view, 6, 'Theirs\n\n', [Transaction.addToHistory.of(false)]);
  redo(view);
  expect(beautifyStatus(view.state)).toBe('applied');
  revertBeautify(view);
  expect(text(view)).toContain('Plan\n\nTheirs\n\n• one\n• two');
});

test('an undo from another history ends Revert', async () => {
  const view = await reviewing(MEMO, '# Plan\n\n• one\n• two');
  acceptBeautify(view);
  view.dispatch({ changes: { from: 0, to: 2 } });
  expect(beautifyStatus(view.state)).toBe('idle');
});

test('Accept writes lines, whatever the editor’s line separator', async () => {
  const view = createView('Plan\r\n• one\r\n• two', { formatter: () => ANSWER }, [
    EditorState.lineSeparator.of('\r\n'),
  ]);
  runBeautify(view);
  await settled(view);
  acceptBeautify(view);
  expect(view.state.sliceDoc()).toBe(ANSWER.replaceAll('\n', '\r\n'));
  expect(view.state.doc.lines).toBe(4);
});

test('a command returns false where it does not apply', async () => {
  const view = createView(MEMO);
  expect([acceptBeautify, discardBeautify, revertBeautify].map((command) => command(view))).toEqual([
    false,
    false,
    false,
  ]);
  expect([runBeautify(view), runBeautify(view), acceptBeautify(view)]).toEqual([true, false, false]);
  await settled(view);
  expect([revertBeautify(view), acceptBeautify(view), discardBeautify(view)]).toEqual([false, true, false]);
});

test('without the extension, the commands and readers are harmless', () => {
  const view = new EditorView({ doc: MEMO });
  for (const command of [runBeautify, acceptBeautify, discardBeautify, revertBeautify])
    expect(command(view)).toBe(false);
  expect([beautifyStatus(view.state), beautifyProposal(view.state)]).toEqual(['idle', null]);
  view.destroy();
});
