import { readFileSync } from 'node:fs';
import { marked } from 'marked';
import { expect, it } from 'vitest';
import { detectIntent } from '../../src/prompt/index.js';

it('gives the manual’s examples the manual’s intents', () => {
  const manual = readFileSync(new URL('../../docs/files-chats-prompts.md', import.meta.url), 'utf8');
  const { rows } = marked.lexer(manual).find((token) => token.header?.[0].text === 'Intent');
  expect(rows).toHaveLength(8);
  for (const [intent, examples] of rows) {
    for (const example of examples.text.split(', ')) expect(`\`${detectIntent(example)}\``).toBe(intent.text);
  }
});
