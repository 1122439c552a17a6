import { EditorView } from '@codemirror/view';
import { controlStyles } from './controls.js';
import { frameStyles } from './frame.js';
import { rowStyles } from './rows.js';
import { textStyles } from './text.js';

/** The review's look. Its `--cmb-*` colours and sizes come from the bar's theme. Earlier styles win. */
export const reviewTheme = [rowStyles, controlStyles, textStyles, frameStyles].map((styles) =>
  EditorView.baseTheme(styles),
);
