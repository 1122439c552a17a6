import { EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { reviewTheme } from '../../review/theme/index.js';
import { answer } from './answer.js';
import { accept, revert } from './apply.js';
import { highlight } from './highlight.js';
import { afterUndo, undoEffects } from './history.js';
import { OpenReview } from './open-review.js';
import { summary } from './plan.js';

/** Everything that the page does not need until Beautify is used. */
export const runtime = {
  answer,
  accept,
  revert,
  afterUndo,
  undoEffects,
  summary,
  highlight,
  openReview: (view: EditorView, panel: HTMLElement): OpenReview => new OpenReview(view, panel),
  // A field cannot add an extension, but it can feed a facet: so the theme is unpacked into its style modules.
  styles: EditorState.create({ extensions: reviewTheme }).facet(EditorView.styleModule),
};
