import { EditorView, logException } from '@codemirror/view';
import { element, setAttribute } from '../../review/dom.js';
import { config } from '../config.js';
import type { ReviewHandle } from '../state.js';

/** Keeps the panel in the host's `reviewParent`, where there is one, for as long as the review is open. */
export function place(view: EditorView, panel: HTMLElement, review: ReviewHandle): ReviewHandle {
  const slot = panel.parentElement;
  // It carries the editor's theme classes, but must not take the size and border that they give the editor.
  const frame = element('div', '');
  frame.style.setProperty('display', 'contents', 'important');

  function moveTo(parent: HTMLElement | null): void {
    if (parent === frame.parentElement) return;
    if (parent) {
      mountStyles(view, parent);
      frame.append(panel);
      parent.append(frame);
    } else {
      slot?.append(panel);
      frame.remove();
    }
  }

  return {
    update(session) {
      setAttribute(frame, 'class', `${view.themeClasses} cm-beautify-outside`);
      moveTo(reviewParent(view));
      review.update(session);
    },
    destroy() {
      review.destroy();
      moveTo(null);
    },
  };
}

/** Null where the host names no element that is in the page, so that the review is never out of reach. */
function reviewParent({ state }: EditorView): HTMLElement | null {
  const option = state.facet(config).reviewParent;
  try {
    const parent = typeof option === 'function' ? option() : option;
    return parent?.isConnected ? parent : null;
  } catch (error) {
    logException(state, error, 'Beautify reviewParent');
    return null;
  }
}

/** Styles do not cross a shadow boundary, and making an editor is CodeMirror's only way to mount them. */
function mountStyles({ state, root: ownRoot }: EditorView, parent: HTMLElement): void {
  const root = parent.getRootNode() as Document | ShadowRoot;
  if (root === ownRoot) return;
  const styles = state.facet(EditorView.styleModule).map((module) => EditorView.styleModule.of(module));
  new EditorView({
    root,
    extensions: [styles, EditorView.cspNonce.of(state.facet(EditorView.cspNonce))],
  }).destroy();
}
