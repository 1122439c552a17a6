import { Compartment, EditorState, Prec, type Extension } from '@codemirror/state';
import { ViewPlugin, type EditorView } from '@codemirror/view';
import { ENGLISH, followLanguage, type Phrases } from '../phrases/follow.js';
import { beautifyStatus } from './state.js';

const BUSY_POLL_MS = 100;

const slot = new Compartment();

/** This makes CodeMirror build the view again, which ends a composition or a request. */
export function showPhrases(view: EditorView, phrases: Phrases): void {
  if (!view.state.facet(EditorState.phrases).includes(phrases))
    view.dispatch({ effects: slot.reconfigure(EditorState.phrases.of(phrases)), filter: false });
}

const languagePlugin = ViewPlugin.define((view) => {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function showWhenFree(phrases: Phrases): void {
    clearTimeout(timer);
    if (view.composing || beautifyStatus(view.state) === 'pending')
      timer = setTimeout(showWhenFree, BUSY_POLL_MS, phrases);
    else showPhrases(view, phrases);
  }
  const { check, stop } = followLanguage(view.dom, showWhenFree);
  return {
    update({ focusChanged }) {
      check(focusChanged);
    },
    destroy() {
      stop();
      clearTimeout(timer);
    },
  };
});

/** The labels of the editor's `lang`, below any phrases of the host's own. */
export const language: Extension = [Prec.lowest(slot.of(EditorState.phrases.of(ENGLISH))), languagePlugin];
