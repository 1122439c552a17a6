import { EditorState } from '@codemirror/state';
import { expect, test } from 'vitest';
import { config } from '../../src/editor/config.js';
import { beautify, beautifyStatus } from '../../src/index.js';

test('the extension can be imported and put in a state without a DOM', () => {
  expect(typeof document).toBe('undefined');
  const state = EditorState.create({ doc: 'memo', extensions: beautify() });
  expect(beautifyStatus(state.update({ changes: { from: 0, insert: 'a ' } }).state)).toBe('idle');
});

test('of two configurations, the first to set an option wins', () => {
  const [first, second] = [() => 'first', () => 'second'];
  const extensions = [
    beautify({ formatter: first, button: undefined }),
    beautify({ formatter: second, images: true }),
  ];
  expect(EditorState.create({ extensions }).facet(config)).toMatchObject({
    formatter: first,
    button: true,
    images: true,
  });
});
