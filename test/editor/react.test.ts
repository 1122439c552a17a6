// @vitest-environment jsdom
import { EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { act, createContext, createElement, StrictMode, useContext } from 'react';
import { createRoot } from 'react-dom/client';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { config } from '../../src/editor/config.js';
import { acceptBeautify, runBeautify } from '../../src/index.js';
import { useBeautify } from '../../src/react/index.js';

const Owner = createContext('nobody');
afterEach(() => vi.restoreAllMocks());

/** An app that makes its editor once, as one with no wrapper does. */
async function mount(options) {
  const app = { hook: undefined, view: undefined, render, reach };
  const root = createRoot(document.createElement('div'));
  function Memo(props) {
    app.hook = useBeautify(props);
    return app.hook.portals;
  }
  async function render(props) {
    const memo = createElement(Owner, { value: 'Maya' }, createElement(Memo, props));
    vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
    await act(() => root.render(createElement(StrictMode, null, memo)));
    vi.unstubAllGlobals();
  }
  function reach(status) {
    return expect.poll(() => app.hook.status, { timeout: 20_000 }).toBe(status);
  }
  await render(options);
  app.view = new EditorView({ doc: '• milk\n• eggs', parent: document.body, extensions: app.hook.extension });
  onTestFinished(() => app.view.destroy());
  return app;
}

test('previews are drawn with the app’s context, and go with the review', async () => {
  const app = await mount({ renderMarkdown: (markdown) => `${useContext(Owner)}: ${markdown}` });
  runBeautify(app.view);
  await app.reach('reviewing');
  await expect.poll(() => app.view.dom.textContent).toContain('Maya: - milk');
  acceptBeautify(app.view);
  await app.reach('applied');
  await expect.poll(() => app.hook.portals).toEqual([]);
});

test('the extension stays the same, and follows the options, in a later state too', async () => {
  const app = await mount({ headingLevel: 2 });
  const { extension } = app.hook;
  await app.render({ headingLevel: 3 });
  expect(app.hook.extension).toBe(extension);
  expect(app.view.state.facet(config).headingLevel).toBe(3);

  const { state } = app.view;
  await app.render({ headingLevel: 3 });
  expect(app.view.state).toBe(state);

  app.view.setState(EditorState.create({ extensions: extension }));
  await expect.poll(() => app.view.state.facet(config).headingLevel).toBe(3);
});

test('a renderer that throws leaves the app standing, and the Markdown on show', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const app = await mount({
    renderMarkdown() {
      throw new Error('No such plugin');
    },
  });
  runBeautify(app.view);
  await expect.poll(() => logged.mock.calls.join(), { timeout: 20_000 }).toContain('No such plugin');
  expect(app.view.dom.querySelector('.cm-beautify-hosted').textContent).toContain('- milk');
  acceptBeautify(app.view);
  await app.reach('applied');
});
