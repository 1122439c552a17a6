import { describe, expect, test } from 'vitest';
import { entriesOf, format } from './format.js';

const roles = (text) =>
  entriesOf(text)
    .flatMap(({ form, state, words }) => words.split('\n').map(() => (state === 'offered' ? 'text' : form)))
    .join(' ');

test.each([
  ['a single thought', 'buy milk', 'text'],
  ['a title over bare items', 'Packing\n\npassport\ncharger\nsun cream', 'heading list list list'],
  ['items after a colon', 'we need:\nrice\neggs', 'text list list'],
  ['fields', 'When: Friday\nWhere: room 4', 'list list'],
  ['one field', 'Note: bring cash.', 'text'],
  ['questions and answers', 'Q: why\nA: because', 'list list'],
  ['a timetable, which is no chat', 'Mon 9:00 gym.\nMon 14:00 dentist.', 'list list'],
  ['a sign-off', 'Thanks for the files.\n\nBest,\nAna', 'text text text'],
  [
    'a command between prose',
    'run this first\ngit pull --rebase\nthen tell me if it still fails',
    'text code text',
  ],
  ['prose about a command', 'git is slow on the old laptop, so ask before you clone it.', 'text'],
  ['a comment in code', 'like so:\n\nx = load()\n# then sum\nprint(sum(x))', 'text code code code'],
  ['a quote that holds a command', '> npm install foo\n> npm test', 'quote quote'],
  ['output in columns', '$ ps\nPID  TTY  CMD\n10  tty1  bash', 'code code code'],
  ['Chinese section numbers', '一、背景\n人手不够。\n二、目标\n再招两人。', 'heading text heading text'],
  ['Chinese numbers side by side', '一、背景\n二、目标\n三、计划', 'list list list'],
])('%s', (_name, text, expected) => {
  expect(roles(text)).toBe(expected);
});

describe('labels from a model', () => {
  test('go through the writer, and cannot overrule a marker', () => {
    const labels = new Map([
      [1, 'heading'],
      [2, 'steps'],
      [3, 'steps'],
      [5, 'code'],
    ]);
    expect(format('Tea\nboil\npour\n\n• milk', {}, labels)).toBe('# Tea\n\n- boil\n- pour\n\n* milk');
  });
});
