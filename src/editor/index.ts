import { invertedEffects } from '@codemirror/commands';
import { Prec, type Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap, showPanel } from '@codemirror/view';
import { config, type BeautifyConfig } from './config.js';
import { beautifyKeymap } from './keymap.js';
import { language } from './language.js';
import { createPanel, wantsPanel } from './panel/panel.js';
import { barTheme } from './panel/theme.js';
import { pastesField } from './pastes.js';
import { requestPlugin } from './requests.js';
import { runtimeField, sessionField } from './state.js';

const extensions: Extension = [
  sessionField,
  runtimeField,
  pastesField,
  requestPlugin,
  language,
  invertedEffects.of((tr) => tr.startState.field(runtimeField)?.undoEffects(tr) ?? []),
  barTheme,
  showPanel.compute([config, sessionField], (state) => (wantsPanel(state) ? createPanel : null)),
  // Above the default keymap, whose Escape would only collapse the selection.
  Prec.high(keymap.compute([config], (state) => (state.facet(config).defaultKeymap ? beautifyKeymap : []))),
  Prec.lowest(
    EditorView.styleModule.computeN([runtimeField], (state) => state.field(runtimeField)?.styles ?? []),
  ),
  EditorView.decorations.compute(
    [sessionField],
    (state) => state.field(runtimeField)?.highlight(state) ?? Decoration.none,
  ),
];

/** Adds the Beautify button, its shortcut and its review to an editor. */
export function beautify(options: BeautifyConfig = {}): Extension {
  return [config.of(options), extensions];
}
