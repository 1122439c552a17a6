import { expect, test } from 'vitest';
import { readNote } from '../../src/structure/note.js';
import { atOnce } from '../../src/text/work.js';

const read = (text) =>
  atOnce(readNote(text)).rows.map(({ marker, words: text }) =>
    marker ? `${marker.type}${marker.value || ''} ${marker.box}${text}` : text,
  );

test.each(['• ', '•', '·\t', '– ', '* ', '- ', '+ ', '▪️', '◦ ', 'o\t', '\uf0b7\t', '➢ '])(
  '%j is a bullet',
  (bullet) => {
    expect(read(`${bullet}milk`)).toEqual(['bullet milk']);
  },
);

test.each([
  ['1) ', '2) '],
  ['1.', '2.'],
  ['1、', '2、'],
  ['（1）', '（2）'],
  ['(1) ', '(2) '],
  ['①', '②'],
  ['1️⃣', '2️⃣'],
  ['1 - ', '2 - '],
  ['1.) ', '2.) '],
  ['1）、', '2）、'],
])('%j and %j count', (one, two) => {
  expect(read(`${one}wash\n${two}dry`)).toEqual(['number1 wash', 'number2 dry']);
});

test.each([
  ['☐ ', '[ ] '],
  ['☑', '[x] '],
  ['[]', '[ ] '],
  ['[X] ', '[x] '],
  ['- [x]', '[x] '],
  ['• ☐ ', '[ ] '],
])('%j is a box', (typed, box) => {
  expect(read(`${typed}pay`)).toEqual([`bullet ${box}pay`]);
});

test('a letter stays in the text', () => {
  expect(read('a) tea\nb) coffee')).toEqual(['letter1 a) tea', 'letter2 b) coffee']);
  expect(read('一、背景')).toEqual(['letter1 一、背景']);
});

test.each([
  '-5 on Monday\n-8 on Tuesday',
  '1.5 litres\n2.5 litres',
  '1 lemon\n2 tomatoes\n3 carrots',
  'o pai vem\no filho não',
  'rsync src dest \\\n-verbose \\\n-delete',
  '* * * * * tidy.sh',
  'Oat milk*\n* if on offer',
  '200\n- 45',
  '— Tu viens ?\n— Demain.',
  '2011. We opened\n2012. We moved',
  '01.csv\n02.csv',
  '1、2、3号楼停水',
  '#tag\n#生活',
  '>5 kg',
  '*really* good\n*very* good',
  '[x](https://example.com)',
  'Thanks\n-Ana',
  'J. Smith called',
  '✅ Done at last',
  'we meet in room\n12. Bring a pen',
])('%j has no marker', (text) => {
  expect(read(text)).toEqual(text.split('\n'));
});

test('a dash before a digit keeps its sign, even among bare dashes', () => {
  expect(read('-milk\n-2 eggs\n-bread')).toEqual(['bullet milk', 'bullet -2 eggs', 'bullet bread']);
});
