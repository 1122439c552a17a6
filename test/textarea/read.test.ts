import { ChangeSet, Text } from '@codemirror/state';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesBetween } from '../../src/textarea/read.js';

const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '\n', '中', '😀', '😁'), maxLength: 12 });

function ranges(before, after, carets) {
  const found = [];
  ChangeSet.of(changesBetween(before, after, carets), before.length).iterChangedRanges((from, to) =>
    found.push([from, to]),
  );
  return found;
}

test('the changes give the new text, whatever the carets say', () => {
  const carets = fc.option(fc.record({ start: fc.nat(30), end: fc.nat(30) }), { nil: undefined });
  const property = fc.property(text, text, carets, (before, after, carets) => {
    const changes = ChangeSet.of(changesBetween(before, after, carets), before.length);
    expect(changes.apply(Text.of(before.split('\n'))).toString()).toBe(after);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('the carets tell which of two equal lines was edited', () => {
  expect(ranges('a\na\n', 'a\na\na\n', { start: 0, end: 2 })).toEqual([[0, 0]]);
  expect(ranges('a\na\n', 'a\n', { start: 2, end: 0 })).toEqual([[0, 2]]);
  expect(ranges('a\na\n', 'a\n', { start: 2, end: 2 })).toEqual([[2, 4]]);
});

test('a script’s edits at both ends leave the middle alone, and another memo replaces all', () => {
  expect(ranges('buy milk and eggs', '#todo buy milk and eggs!')).toEqual([
    [0, 0],
    [17, 17],
  ]);
  expect(ranges('buy milk and eggs', 'bring it to the docs')).toEqual([[0, 17]]);
});
