import { runScopeHandlers, type EditorView } from '@codemirror/view';

const STAYS_IN_REVIEW = /^(Tab|Escape|Shift|Control|Alt|AltGraph|Meta|CapsLock|F\d+)$/;

/** Moves focus to a review that has just opened, unless the writer is typing or has gone elsewhere. */
export function focusReview(
  view: EditorView,
  panel: HTMLElement,
  edited: boolean,
  closed: AbortSignal,
): void {
  const focused = view.root.activeElement;
  const inText = focused === view.contentDOM;
  if (view.composing || (edited && inText) || !view.dom.contains(focused)) return;
  if (inText) panel.addEventListener('keydown', passKeyToText.bind(null, view), { signal: closed });
  panel.focus({ preventScroll: true });
  const bar = panel.firstElementChild;
  const { top = 0, bottom = 0 } = bar?.getBoundingClientRect() ?? {};
  if (top < 0 || bottom > window.innerHeight) panel.scrollIntoView({ block: 'nearest' });
}

/** The review took focus from the text, so a key pressed before the writer moves into it is meant for the text. */
function passKeyToText(view: EditorView, event: KeyboardEvent): void {
  if (event.target !== event.currentTarget || event.defaultPrevented) return;
  if (event.repeat || STAYS_IN_REVIEW.test(event.key)) return;
  view.focus();
  if (runScopeHandlers(view, event, 'editor')) event.preventDefault();
}
