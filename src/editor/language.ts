import { EditorState, Prec, StateEffect, StateField, type Extension } from '@codemirror/state';
import { ViewPlugin } from '@codemirror/view';
import { LanguageFollower, type Phrases } from '../phrases/follow.js';
import { beautifyStatus } from './state.js';

const BUSY_POLL_MS = 100;

const setPhrases = StateEffect.define<Phrases | null>();

export const phrasesField = StateField.define<Phrases | null>({
  create: () => null,
  update: (phrases, tr) =>
    tr.effects.reduce((last, effect) => (effect.is(setPhrases) ? effect.value : last), phrases),
});

const languagePlugin = ViewPlugin.define((view) => {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const use = (phrases: Phrases | null = null): void => {
    clearTimeout(timer);
    if (phrases === view.state.field(phrasesField)) return;
    // New phrases make CodeMirror build the view again, which would end a composition or a request.
    const isBusy = view.composing || beautifyStatus(view.state) === 'pending';
    if (isBusy) timer = setTimeout(use, BUSY_POLL_MS, phrases);
    else view.dispatch({ effects: setPhrases.of(phrases), filter: false });
  };
  const follower = new LanguageFollower(view.dom, use);
  return {
    update({ focusChanged }) {
      follower.check(focusChanged);
    },
    destroy() {
      follower.stop();
      clearTimeout(timer);
    },
  };
});

/** The labels of the editor's `lang`, below any phrases of the host's own. */
export const language: Extension = [
  phrasesField,
  Prec.lowest(
    EditorState.phrases.computeN([phrasesField], (state) => [state.field(phrasesField) ?? []].flat()),
  ),
  languagePlugin,
];
