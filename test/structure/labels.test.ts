import { describe, expect, test } from 'vitest';
import { decideRows } from '../../src/structure/stages.js';
import { atOnce } from '../../src/text/work.js';
import { format } from './format.js';

const roles = (text) =>
  atOnce(decideRows(text))
    .map((row) => row.role)
    .join(' ');

test.each([
  ['a single thought', 'buy milk', 'paragraph'],
  ['a title over bare items', 'Packing\n\npassport\ncharger\nsun cream', 'heading item item item'],
  ['items after a colon', 'we need:\nrice\neggs', 'paragraph item item'],
  ['fields', 'When: Friday\nWhere: room 4', 'item item'],
  ['one field', 'Note: bring cash.', 'paragraph'],
  ['questions and answers', 'Q: why\nA: because', 'item item'],
  ['a timetable, which is no chat', 'Mon 9:00 gym.\nMon 14:00 dentist.', 'paragraph paragraph'],
  ['a sign-off', 'Thanks for the files.\n\nBest,\nAna', 'paragraph paragraph paragraph'],
  [
    'a command between prose',
    'run this first\ngit pull --rebase\nthen tell me if it still fails',
    'paragraph code paragraph',
  ],
  ['prose about a command', 'git is slow on the old laptop, so ask before you clone it.', 'paragraph'],
  ['a comment in code', 'like so:\n\nx = load()\n# then sum\nprint(sum(x))', 'paragraph code code code'],
  ['a quote that holds a command', '> npm install foo\n> npm test', 'quote quote'],
  ['output in columns', '$ ps\nPID  TTY  CMD\n10  tty1  bash', 'code code code'],
  [
    'Chinese section numbers',
    '一、背景\n人手不够。\n二、目标\n再招两人。',
    'heading paragraph heading paragraph',
  ],
  ['Chinese numbers side by side', '一、背景\n二、目标\n三、计划', 'item item item'],
])('%s', (_name, text, expected) => {
  expect(roles(text)).toBe(expected);
});

describe('decisions from a model', () => {
  test('labels go through the renderer, and cannot overrule a marker', () => {
    const labels = new Map([
      [1, 'heading'],
      [2, 'steps'],
      [3, 'steps'],
      [5, 'code'],
    ]);
    expect(format('Tea\nboil\npour\n\n• milk', {}, { labels })).toBe('# Tea\n\n1. boil\n2. pour\n\n- milk');
  });
});
