import { history } from '@codemirror/commands';
import { EditorView } from '@codemirror/view';
import { onTestFinished, vi } from 'vitest';
import { beautify, beautifyStatus, runBeautify } from '../../src/index.js';

// jsdom lays nothing out, yet would parse the themes anew for each editor.
Object.defineProperty(HTMLStyleElement.prototype, 'textContent', { set: () => undefined });
Range.prototype.getClientRects = () => Object.assign([], { item: () => null });
Element.prototype.scrollIntoView = () => undefined;

/** The editor ends with its test. One left alive has timers that could fire after jsdom is gone. */
export function createView(doc: string, config = {}, extensions = []) {
  const view = new EditorView({
    doc,
    extensions: [history(), beautify(config), extensions],
    parent: document.body,
  });
  onTestFinished(() => view.destroy());
  return view;
}

export async function settled(view: EditorView) {
  await vi.waitUntil(() => beautifyStatus(view.state) !== 'pending', { interval: 1, timeout: 20_000 });
}

/** An editor in review of this answer. */
export async function reviewing(doc: string, answer: string) {
  const view = createView(doc, { formatter: () => answer });
  runBeautify(view);
  await settled(view);
  return view;
}

export function ticks(view: EditorView) {
  return [...view.dom.querySelectorAll<HTMLInputElement>('input[type=checkbox]')];
}
