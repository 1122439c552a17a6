import { getDefaults, marked } from 'marked';
import { expect, onTestFinished, test } from 'vitest';
import { inContext } from '../../src/review/in-context.js';
import { cutUp } from '../../src/review/parts.js';

function lastShown(pieces: string[]) {
  const piece = pieces.at(-1);
  const blocks = pieces.map((one) => ({ piece: one, block: { findings: [] } }));
  const { markdown, continues } = inContext(blocks, pieces.length - 1, cutUp(piece, piece)[0], true);
  return [marked.parse(markdown).replaceAll('\n', ''), continues];
}

test.each([
  [['Run this:\n', '    npm ci\n'], '<p>npm ci</p>', 'paragraph'],
  [['Run this:\n\n', '    npm ci\n'], '<pre><code>npm ci</code></pre>', undefined],
  [['Then:\n', '2) dry\n3) fold\n'], '<p>2) dry3) fold</p>', 'paragraph'],
  [['Then:\n', '1) dry\n'], '<ol><li>dry</li></ol>', undefined],
  [['Then:\n', 'and then:\n', '\tnpm ci\n'], '<p>npm ci</p>', 'paragraph'],
  [['Buy: ', '- eggs\n'], '', 'line'],
  [['- milk\n', 'See you\n'], '<p>See you</p>', 'list'],
  [['- milk\n\n', '    the blue one\n'], '<p>the blue one</p>', 'list'],
  [['1. a\n2. b\n\n', '1. c\n'], '<ol start="3"><li>c</li></ol>', 'list'],
  [['1. a\n2. b\n\n', '1) c\n'], '<ol><li>c</li></ol>', undefined],
  [['> said\n', 'replied\n'], '<p>replied</p>', 'blockquote'],
  [['# Plan\n', 'Go\n'], '<p>Go</p>', undefined],
])('the last of %j is shown as it will read', (pieces, html, continues) => {
  expect(lastShown(pieces)).toEqual([html, continues]);
});

test('the host’s own use of marked does not change how neighbours are read', () => {
  onTestFinished(() => void marked.setOptions(getDefaults()));
  marked.use({ tokenizer: { list: () => undefined } });
  expect(lastShown(['- milk\n', 'See you\n'])[1]).toBe('list');
});
