// @vitest-environment jsdom
import { expect, test, vi } from 'vitest';
import { attachBeautify } from '../../src/textarea/index.js';

test('an app’s own tests can attach, run and accept in jsdom', async () => {
  const textarea = document.body.appendChild(document.createElement('textarea'));
  textarea.value = '• milk\n• eggs';
  const onInput = vi.fn();
  textarea.addEventListener('input', onInput);
  const { run, destroy } = attachBeautify(textarea);
  run();
  const root = textarea.nextElementSibling.shadowRoot;
  const accept = await vi.waitUntil(() => root.querySelector('.cm-beautify-primary'), { timeout: 20_000 });
  accept.click();
  expect(textarea.value).toBe('- milk\n- eggs');
  expect(onInput).toHaveBeenCalledOnce();
  destroy();
  expect(document.body.innerHTML).toBe('<textarea></textarea>');
});
