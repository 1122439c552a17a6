import type { EditorView, KeyBinding } from '@codemirror/view';
import { acceptBeautify, backOut, runBeautify } from './commands.js';
import { runtimeField } from './state.js';

/** Bindings with this scope also fire inside the panel. */
export const PANEL_SCOPE = 'beautify-panel';

/** Editors whose latest key press was a repeat. A binding's `run` is not shown the event, but its `any` is. */
const repeating = new WeakSet<EditorView>();

function noteRepeat(view: EditorView, event: KeyboardEvent): boolean {
  if (event.repeat) repeating.add(view);
  else repeating.delete(view);
  return false;
}

function runOrAccept(view: EditorView): boolean {
  // A key held down must not accept a review that nobody has read.
  return repeating.has(view) || acceptBeautify(view) || runBeautify(view);
}

function switchFocus(view: EditorView): boolean {
  return view.state.field(runtimeField, false)?.switchFocus(view) ?? false;
}

function undoChoice(view: EditorView): boolean {
  return view.state.field(runtimeField, false)?.undoChoice(view) ?? false;
}

/**
 * `Shift-Alt-f` (`Cmd-Shift-f` on a Mac) runs Beautify, and accepts in review. `Escape` cancels or discards.
 * `F6` moves between the text and the review. `Mod-z` takes back a tick or a correction that was just made.
 */
export const beautifyKeymap: readonly KeyBinding[] = [
  {
    key: 'Shift-Alt-f',
    mac: 'Cmd-Shift-f',
    any: noteRepeat,
    run: runOrAccept,
    scope: `editor ${PANEL_SCOPE}`,
    preventDefault: true,
  },
  { key: 'Escape', run: backOut, stopPropagation: true },
  { key: 'Mod-z', run: undoChoice, scope: `editor ${PANEL_SCOPE}` },
  { key: 'F6', run: switchFocus, shift: switchFocus, scope: `editor ${PANEL_SCOPE}` },
];
