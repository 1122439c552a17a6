import { expect, test } from 'vitest';
import { formatMemo } from '../../src/core.js';
import { formatStructure } from '../../src/structure/index.js';
import { DEFAULTS } from './format.js';

test('a line becomes several drafts, each with its own characters', () => {
  const text = 'Plan: we leave at nine.\n';
  const pieces = [
    { from: 0, to: 4, label: 'heading' },
    { from: 6, to: 23, label: 'paragraph' },
  ];
  const drafts = formatStructure(text, DEFAULTS, { cuts: new Map([[1, pieces]]) });
  expect(drafts.map(({ from, to, markdown }) => [text.slice(from, to), markdown])).toEqual([
    ['Plan: ', '# Plan\n\n'],
    ['we leave at nine.\n', 'we leave at nine.\n'],
  ]);
});

test('a lead-in and its list each have a tick, and no finding', async () => {
  const { blocks, findings } = await formatMemo('to do: 1) wash 2) dry 3) fold');
  expect(blocks.map(({ source, kind, ticked }) => [source, kind, ticked])).toEqual([
    ['to do: ', 'paragraph', true],
    ['1) wash 2) dry 3) fold', 'list', true],
  ]);
  expect(findings).toEqual([]);
});

test('a decision keeps a line whole', () => {
  const text = 'to do: 1) wash 2) dry 3) fold';
  expect(formatStructure(text, DEFAULTS, { cuts: new Map([[1, []]]) })).toMatchObject([{ markdown: text }]);
});
