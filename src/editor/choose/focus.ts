import { runScopeHandlers, type EditorView } from '@codemirror/view';

const STAYS_IN_REVIEW = /^(Enter|Tab|Escape|Shift|Control|Alt|AltGraph|Meta|CapsLock|F\d+)$/;
const SCROLLS = /^( |Arrow\w+|Page\w+|Home|End)$/;

/** Moves focus to a review that has just opened, unless the writer is typing or has gone elsewhere. */
export function focusReview(
  view: EditorView,
  panel: HTMLElement,
  edited: boolean,
  closed: AbortSignal,
): void {
  closed.addEventListener('abort', () => {
    view.dom.ownerDocument.addEventListener('mousedown', ignoreSecondPress, { capture: true, once: true });
  });
  for (const type of ['cut', 'paste'])
    view.dom.addEventListener(type, spareText.bind(null, view, panel), { capture: true, signal: closed });
  const focused = view.root.activeElement;
  const inText = focused === view.contentDOM;
  if (view.composing || (edited && inText) || !view.dom.contains(focused)) return;
  panel.addEventListener('keydown', routeKey.bind(null, view, panel, inText), { signal: closed });
  panel.focus({ preventScroll: true });
  const bar = panel.firstElementChild;
  const { top = 0, bottom = 0 } = bar?.getBoundingClientRect() ?? {};
  if (top < 0 || bottom > window.innerHeight) panel.scrollIntoView({ block: 'nearest' });
}

/** A double click that closes the review ends on whatever has taken its place, which must not take focus. */
function ignoreSecondPress(event: MouseEvent): void {
  if (event.detail > 1) event.preventDefault();
}

/** The browser sends a cut or a paste to the selection, which stays in the text while focus is in the review. */
function spareText(view: EditorView, panel: HTMLElement, event: Event): void {
  if (panel.contains(view.root.activeElement)) event.preventDefault();
}

/**
 * A key pressed outside the review's controls scrolls it. If the review took focus from the text, other keys are
 * meant for the text, but never for a selection: that is what the writer asked to have formatted.
 */
function routeKey(view: EditorView, panel: HTMLElement, fromText: boolean, event: KeyboardEvent): void {
  const scroller = panel.querySelector<HTMLElement>('.cm-beautify-review');
  if ((event.target !== panel && event.target !== scroller) || event.defaultPrevented) return;
  if (SCROLLS.test(event.key)) {
    scroller?.focus({ preventScroll: true });
    return;
  }
  const selects = view.state.selection.ranges.some((range) => !range.empty);
  if (!fromText || selects || event.repeat || STAYS_IN_REVIEW.test(event.key)) return;
  view.focus();
  if (runScopeHandlers(view, event, 'editor')) event.preventDefault();
}
