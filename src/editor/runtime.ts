import { EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { reviewTheme } from '../review/theme/index.js';
import { accept, revert } from './apply/apply.js';
import { afterUndo, undoEffects } from './apply/history.js';
import { summary } from './apply/plan.js';
import { switchFocus } from './choose/focus.js';
import { highlight, OpenReview } from './choose/open-review.js';
import { undoChoice } from './choose/undo.js';
import { answer } from './propose/answer.js';
import type { Runtime } from './state.js';
import { warmUp } from './warm-up.js';

export const runtime: Runtime = {
  warmUp: (view) => warmUp(view, runtime),
  answer,
  accept,
  revert,
  afterUndo,
  undoEffects,
  summary,
  highlight,
  openReview: (view, panel, remedies) => new OpenReview(view, panel, remedies),
  switchFocus,
  undoChoice,
  // A field cannot add an extension, but it can feed a facet: so the theme is unpacked into its style modules.
  styles: EditorState.create({ extensions: reviewTheme }).facet(EditorView.styleModule),
};
