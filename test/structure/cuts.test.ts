import { expect, test } from 'vitest';
import { formatMemo } from '../../src/core.js';
import { format } from './format.js';

test('a lead-in and its list each have a tick, and no finding', async () => {
  const { blocks, findings } = await formatMemo('to do: 1) wash 2) dry 3) fold');
  expect(blocks.map(({ source, kind, ticked }) => [source, kind, ticked])).toEqual([
    ['to do: ', 'paragraph', true],
    ['1) wash 2) dry 3) fold', 'list', true],
  ]);
  expect(findings).toEqual([]);
});

test('a model can keep a line whole', () => {
  const text = 'to do: 1) wash 2) dry 3) fold';
  expect(format(text, {}, new Map([[1, 'text']]))).toBe(text);
});
