// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { rememberPaste } from '../../src/editor/pastes.js';
import { runBeautify } from '../../src/index.js';
import { createView, settled } from './editor.js';

test('markup that cannot be used is told of, even where the plain text needs nothing', async () => {
  const text = 'The ferry costs 120 euros.';
  const data = { 'text/plain': text, 'text/html': `${'<div>'.repeat(300)}<s>${text}</s>` };
  const view = createView('');
  rememberPaste({ clipboardData: { getData: (type) => data[type] ?? '' } }, view);
  view.dispatch({ changes: { from: 0, insert: text } });
  runBeautify(view);
  await settled(view);
  expect(view.dom.querySelector('.cm-beautify-message').textContent).toMatch(
    /^Some of the pasted formatting/,
  );
});
