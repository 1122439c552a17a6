import { expect, it } from 'vitest';
import { compact, fences, read } from './helpers.js';

it('formats the manual’s example as the manual says', async () => {
  const [before, after] = fences(read('../../docs/files-chats-prompts.md'));
  expect(await compact(before)).toBe(after);
});
