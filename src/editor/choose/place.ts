import { EditorView, logException } from '@codemirror/view';
import { element } from '../../review/dom.js';
import { config } from '../config.js';

/** Keeps the panel in the host's `reviewParent`, where there is one, until the review is `closed`. Returns what to call on each update. */
export function place(view: EditorView, panel: HTMLElement, closed: AbortSignal): () => void {
  const slot = panel.parentElement;
  // It carries the editor's theme classes, but must not take the size and border that they give the editor.
  const frame = element('div', '');
  frame.style.setProperty('display', 'contents', 'important');
  let removeStyles: (() => void) | undefined;

  function moveTo(parent: HTMLElement | null): void {
    if (parent === frame.parentElement) return;
    removeStyles?.();
    removeStyles = parent ? lendStyles(view, parent) : undefined;
    if (parent) {
      frame.append(panel);
      parent.append(frame);
    } else {
      slot?.append(panel);
      frame.remove();
    }
  }

  closed.addEventListener('abort', moveTo.bind(null, null));
  return () => {
    frame.className = `${view.themeClasses} cm-beautify-outside`;
    moveTo(reviewParent(view));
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

/** Styles do not cross a shadow boundary, so another root gets a copy. Returns what takes it out again. */
function lendStyles({ state, root: ownRoot }: EditorView, parent: HTMLElement): (() => void) | undefined {
  const root = parent.getRootNode() as Document | ShadowRoot;
  if (root === ownRoot) return undefined;
  // A constructed sheet needs no nonce, but must be made in the window that adopts it.
  const sheet = new (parent.ownerDocument.defaultView ?? window).CSSStyleSheet();
  // The facet has the highest precedence first, and a sheet has it last.
  const rules = state.facet(EditorView.styleModule).map((module) => module.getRules());
  sheet.replaceSync(rules.reverse().join('\n'));
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  return () => {
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
  };
}
