import { expect, test } from 'vitest';
import { entriesOf } from './format.js';

const lines = (text, labels = undefined) => entriesOf(text, labels).map(({ words }) => words);

test.each([
  ['Please register\nby Friday', 'Please register by Friday'],
  ['send it to the\nlandlord', 'send it to the landlord'],
  ['Mohon daftar\nsebelum hari Jumat', 'Mohon daftar sebelum hari Jumat'],
  ['a well-\nknown fault', 'a well-known fault'],
  [
    'The lift in the east wing will be out of service from Monday\n3 March while its cables are replaced by the contractor from\nLeeds. Please use the stairs.',
    'The lift in the east wing will be out of service from Monday 3 March while its cables are replaced by the contractor from Leeds. Please use the stairs.',
  ],
  [
    '因线路改造，本周六上午八点至下午四点全楼停电，请各\n部门提前保存资料并关闭设备，恢复供电以后再开机检\n查。',
    '因线路改造，本周六上午八点至下午四点全楼停电，请各部门提前保存资料并关闭设备，恢复供电以后再开机检查。',
  ],
])('joins %j', (text, joined) => {
  expect(lines(text)).toEqual([joined]);
});

test.each([
  'Fee 120\nNon-refundable',
  'Biaya 120rb\nTidak dapat dikembalikan',
  'The plumber comes on Tuesday morning between nine and ten.\nLeave the side gate open for him.',
  'Roses are red\nViolets are blue\nSugar is sweet\nand so are you',
  'Ana Reyes\n14 Mill Lane\nLeeds LS1 4AB',
  'check with accounts whether blank really means zero before the\n#bug #importer',
])('keeps the lines of %j', (text) => {
  expect(lines(text)).toEqual(text.split('\n'));
});

test('one line is joined among others that are not', () => {
  expect(lines('Please register\nby Friday\nFee 120\nNon-refundable')).toEqual([
    'Please register by Friday',
    'Fee 120',
    'Non-refundable',
  ]);
});

test('a model overrules the guess, either way', () => {
  expect(lines('Fee 120\nNon-refundable', new Map([[2, 'join']]))).toEqual(['Fee 120 Non-refundable']);
  expect(lines('Please register\nby Friday', new Map([[2, 'text']]))).toHaveLength(2);
});

test('no model joins across a blank line or a marker', () => {
  const all = new Map([2, 3, 4].map((id) => [id, 'join']));
  expect(lines('one\n\ntwo\n• three', all)).toEqual(['one', 'two', 'three']);
});

test('a link on its own line is joined to nothing', () => {
  expect(lines('the figures are on the page at\nhttps://example.com/a', new Map([[2, 'join']]))).toHaveLength(
    2,
  );
});
