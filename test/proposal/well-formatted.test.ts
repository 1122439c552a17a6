import { expect, test, vi } from 'vitest';
import { formatMemo } from '../../src/core.js';

const TIDY = '# Workshop notes\n\n- The fee is 120 for each person\n- Bring a pen and paper\n\n';

async function isAsked(memo) {
  const formatter = vi.fn((text) => text);
  const { skipped } = await formatMemo(memo, { formatter });
  expect(skipped).toBe(formatter.mock.calls.length ? undefined : 'well-formatted');
  return !skipped;
}

test.each([
  ['a bare line', 'Afterwards\n\nWe all went home.\n'],
  ['lines that may be items', 'We ate.\nWe left.\n'],
  ['a line that runs on from an item', '1. Pay\nat the desk\n'],
  ['an item nested by one space', '- Food\n - rice\n'],
  ['a hash for a bullet', `# ${'we should ask them about it '.repeat(4)}\n`],
  ['indented text', 'So.\n\n    we should ask them about it\n'],
])('the model is asked about Markdown with %s', async (_, rest) => {
  expect(await isAsked(TIDY + rest)).toBe(true);
});

test.each([
  ['prose', 'We all went home.\n\n大家都回家了。\n'],
  ['prose that ends in another script’s stop', 'هل ذهب الجميع؟\n'],
  ['a fence', 'Run:\n\n```sh\nmake\nmake install\n```\n'],
  ['a nested list', '1. Food\n   - rice\n'],
  ['a link and tags', '[The map](https://example.com/map)\n\n#work #trip\n'],
])('the model is spared Markdown with %s', async (_, rest) => {
  expect(await isAsked(TIDY + rest)).toBe(false);
});
