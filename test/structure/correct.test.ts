import { expect, test } from 'vitest';
import { correctStructure } from '../../src/structure/index.js';
import { DEFAULTS } from './format.js';

test.each([
  ['• wash\n• dry', { label: 'steps' }, '1. wash\n2. dry'],
  ['• wash\n  • rinse\n• dry', { label: 'steps' }, '1. wash\n   1. rinse\n2. dry'],
  ['wash\ndry', { label: 'tasks' }, '- [ ] wash\n- [ ] dry'],
  ['☑ wash\n☐ dry', { label: 'list' }, '- [x] wash\n- [ ] dry'],
  ['• wash\n• dry', { label: 'paragraph' }, 'wash\ndry'],
  ['1) wash\n2) dry', { label: 'paragraph' }, '1\\) wash\n2\\) dry'],
  ['1) wash\n2) dry', { label: 'list' }, '- wash\n- dry'],
  ['① wash\n  1. rinse\n② dry', { label: 'list' }, '- wash\n  - rinse\n- dry'],
  ['wash\ndry', { label: 'quote' }, '> wash\n> dry'],
  ['• a*b\n\n  # c', { label: 'code' }, '```\n• a*b\n\n  # c\n```'],
  ['【Plan】', { label: 'heading', level: 3 }, '### Plan'],
  ['## Plan', { level: 4 }, '#### Plan'],
  ['Fee 120\nNon-refundable', { lines: 'join' }, 'Fee 120 Non-refundable'],
  ['Please register\nby Friday', { lines: 'split', label: 'paragraph' }, 'Please register\nby Friday'],
  ['• one\nmore\n• two', { lines: 'join' }, '- one more\n- two'],
  ['a\r\nb\r\n', { label: 'list' }, '- a\r\n- b'],
])('%j with %j', (source, correction, expected) => {
  expect(correctStructure(source, correction, DEFAULTS)).toBe(expected);
});
