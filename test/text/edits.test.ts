import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diff } from '../../src/text/edits.js';

const edits = (a: string, b: string) =>
  diff(a, b).map((edit) => `${a.slice(edit.fromA, edit.toA)}→${b.slice(edit.fromB, edit.toB)}`);

function patched(a: string, b: string) {
  return diff(a, b).reduceRight(
    (text, edit) => text.slice(0, edit.fromA) + b.slice(edit.fromB, edit.toB) + text.slice(edit.toA),
    a,
  );
}

test.each([
  ['Plan', '# Plan', ['→# ']],
  ['• one\n• two', '- one\n- two', ['•→-', '•→-']],
  ['mix\nbake\ncool', '1. mix\n2. bake\n3. cool', ['→1. ', '→2. ', '→3. ']],
  ['请在周五\n之前报名,谢谢', '请在周五之前报名，谢谢', ['\n→', ',→，']],
  ['costs 120 euros', 'costs 210 euros', ['12→21']],
  ['a 😀 b', 'a 😁 b', ['😀→😁']],
])('%j to %j touches only what differs', (a, b, expected) => {
  expect(edits(a, b)).toEqual(expected);
});

test('a memo wrapped in a long text stays where it is', () => {
  const filler = Array.from({ length: 400 }, (_, index) => `rule${index}`).join(' ');
  expect(edits('fix the login page', `${filler}\nfix the login page\n${filler}`)).toEqual([
    `→${filler}\n`,
    `→\n${filler}`,
  ]);
});

test('a long list gets one small edit an item', () => {
  const list = (marker: string) =>
    Array.from({ length: 20_000 }, (_, index) => `${marker} box ${index}\n`).join('');
  expect(edits(list('•'), list('-'))).toEqual(Array(20_000).fill('•→-'));
});

test('unrelated texts become one edit, up to what they share', () => {
  const text = (stem: string) => Array.from({ length: 20_000 }, (_, index) => `${stem}${index}`).join(' ');
  const [a, b] = [`${text('a')} the same end.`, `${text('b')} the same end!`];
  expect(diff(a, b).map(({ fromA, toA }) => a.slice(fromA, toA).length)).toEqual([
    text('a').length - '19999'.length,
    1,
  ]);
});

test('the edits always give the new text, and never split a character', () => {
  const text = fc.string({
    unit: fc.constantFrom('a', 'A', 'b', '1', ' ', '\n', '-', '中', '😀', '😁', '🈀', '𠀀'),
    maxLength: 30,
  });
  const property = fc.property(text, text, (a, b) => {
    expect(patched(a, b)).toBe(b);
    for (const edit of edits(a, b)) expect(edit.isWellFormed()).toBe(true);
  });
  fc.assert(property, { seed: 5, numRuns: 2000 });
});
