import type { EditorView } from '@codemirror/view';

/** The focused element, if it is `dom` or inside it. `dom` need not be in the editor's own root. */
export function focusedIn(dom: HTMLElement): Element | undefined {
  const focused = (dom.getRootNode() as Partial<DocumentOrShadowRoot>).activeElement;
  return focused && dom.contains(focused) ? focused : undefined;
}

/** Focuses the part of the review that scrolls, so that the arrow keys do. False if there is no review. */
export function enterReview(panel: HTMLElement): boolean {
  const review = panel.querySelector<HTMLElement>('.cm-beautify-review');
  review?.focus({ preventScroll: true });
  return review !== null;
}

/** Call before the panel changes. If that takes the focused control away, focus goes to the review, or else the text. */
export function keepFocus(view: EditorView, panel: HTMLElement): void {
  if (!focusedIn(panel)) return;
  queueMicrotask(() => {
    const { activeElement, body } = panel.ownerDocument;
    // Firefox and Safari name an element as focused for a while after it has stopped being focusable.
    const stranded = focusedIn(panel) === panel && !panel.hasAttribute('tabindex');
    if (!stranded && activeElement && activeElement !== body) return;
    // During a wait it stays in the bar, or a tap on Adjust or Retry would raise a phone's keyboard.
    if (panel.dataset.status === 'pending') panel.querySelector('button')?.focus();
    else if (!enterReview(panel)) view.focus();
  });
}

/** After a click in the panel the writer can type on. A tap leaves a phone's keyboard up or down, as it was. */
export function leaveFocusInText(view: EditorView, panel: HTMLElement): void {
  // Safari's `click` does not tell a tap from the mouse.
  let clicked: Element | undefined;
  panel.addEventListener('pointerdown', ({ pointerType, target }) => {
    clicked = pointerType === 'mouse' ? (target as Element) : undefined;
  });
  panel.addEventListener('keydown', () => (clicked = undefined));
  const focusText = (event: Event): void => {
    // A list that has just dropped down needs the focus until the writer has chosen.
    const isOpen = clicked?.closest('select, [aria-haspopup]');
    const isOver = event instanceof MouseEvent ? event.detail && !isOpen : isOpen === event.target;
    if (isOver && clicked?.closest('button, .cm-beautify-sheet')) view.focus();
  };
  for (const type of ['click', 'change']) panel.addEventListener(type, focusText, { capture: true });
}
