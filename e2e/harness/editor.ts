// Gives tests the libraries and a way to mount an editor, as `window.harness`.
import * as commands from '@codemirror/commands';
import * as state from '@codemirror/state';
import * as view from '@codemirror/view';
import * as beautify from '../../src/index.js';
import * as phrases from '../../src/phrases/index.js';

const { Compartment, EditorState } = state;
const { EditorView, keymap } = view;

const harness = {
  ...commands,
  ...state,
  ...view,
  ...beautify,
  phrases,
  views: [],
  /** The calls made to `heldFormatter`, each with `resolve` and `reject`. */
  calls: [],
  userEvents: [],
  /** What has stood in the live region, which CodeMirror soon clears. */
  announced: [],
  loadPrompt: () => import('../../src/prompt/index.js'),
  loadSharedMemo: () => import('./shared-memo.js'),
  /** Holds `beautify(config)`. */
  slot: new Compartment(),
  /** Empty, for a test to fill. */
  extra: new Compartment(),

  heldFormatter: (text, context) =>
    new Promise((resolve, reject) => harness.calls.push({ text, context, resolve, reject })),

  createState({ doc = '', config = {}, bare = false, dark = false, height, language, extensions = [] }) {
    return EditorState.create({
      doc,
      extensions: [
        bare ? [] : [commands.history(), keymap.of([...commands.defaultKeymap, ...commands.historyKeymap])],
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': 'Memo', tabindex: '0' }),
        EditorView.theme(height ? { '&': { height } } : {}, { dark }),
        language ? EditorState.phrases.of(phrases[language]) : [],
        EditorView.updateListener.of(({ transactions }) => {
          harness.userEvents.push(
            ...transactions.flatMap((tr) => tr.annotation(state.Transaction.userEvent) ?? []),
          );
        }),
        harness.slot.of(beautify.beautify(config)),
        harness.extra.of([]),
        extensions,
      ],
    });
  },

  mount({ url, answer, held, parent = document.querySelector('main'), ...options }) {
    const config = { ...options.config };
    if (url) config.formatter = beautify.remoteFormatter({ url });
    if (answer !== undefined) config.formatter = () => answer;
    if (held) config.formatter = harness.heldFormatter;
    if (options.dark) Object.assign(document.body.style, { background: '#16171d', color: '#e9eaf0' });
    harness.view = new EditorView({ state: harness.createState({ ...options, config }), parent });
    harness.views.push(harness.view);
    const live = harness.view.dom.querySelector('[aria-live]');
    new MutationObserver(() => live.textContent.trim() && harness.announced.push(live.textContent)).observe(
      live,
      { childList: true },
    );
  },
};

window.harness = harness;
