import type { EditorView } from '@codemirror/view';
import { enterReview, focusedIn } from '../panel/keep-focus.js';
import { returnCaret, showCaret } from './caret.js';

/** How far the mouse may move in a click, in pixels. */
const SLIP = 3;

/** The panel of each editor that has a review open. */
const openPanels = new WeakMap<EditorView, HTMLElement>();

/** Sets up focus and scrolling for a review that has just opened. It never takes focus from the text. */
export function focusReview(
  view: EditorView,
  panel: HTMLElement,
  edited: boolean,
  closed: AbortSignal,
): void {
  openPanels.set(view, panel);
  closed.addEventListener('abort', () => {
    openPanels.delete(view);
    view.dom.ownerDocument.addEventListener('mousedown', ignoreSecondPress, { capture: true, once: true });
  });
  for (const type of ['cut', 'paste'])
    view.dom.addEventListener(type, spareText.bind(null, panel), { capture: true, signal: closed });
  guardPresses(view, panel, closed);

  const { activeElement, body } = panel.ownerDocument;
  const fromBar = focusedIn(panel) !== undefined;
  if (fromBar) enterReview(panel);
  showCaret(view);
  // A writer who has typed since, or gone to another field, is not scrolled away from it.
  if (!edited && (fromBar || view.hasFocus || activeElement === body)) reveal(panel);
  returnCaret(view, closed);
}

/** A press in the review moves no focus, unless the mouse selects text. That has it until the writer types on. */
function guardPresses(view: EditorView, panel: HTMLElement, signal: AbortSignal): void {
  let isMouse = false;
  let selecting: MouseEvent | undefined;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => {
    panel.addEventListener(type, listener, { signal });
  };
  on('pointerdown', ({ pointerType }) => (isMouse = pointerType === 'mouse'));
  on('mousedown', (event) => {
    const isIn = (selector: string): boolean => !!(event.target as Element).closest(selector);
    selecting =
      isMouse && !event.button && isIn('.cm-beautify-before, .cm-beautify-after') ? event : undefined;
    if (!selecting && isIn('.cm-beautify-sheet') && !isIn('select')) event.preventDefault();
  });
  on('keydown', ({ ctrlKey, metaKey }) => {
    if (selecting && !ctrlKey && !metaKey) view.focus();
  });
  on('focusout', ({ relatedTarget }) => {
    if (!panel.contains(relatedTarget as Node | null)) selecting = undefined;
  });
  // The click that ends a selection chooses no line.
  const spare = (event: MouseEvent): void => {
    const way = selecting ? Math.hypot(event.x - selecting.x, event.y - selecting.y) : 0;
    if (selecting && (event.detail > 1 || way > SLIP) && getSelection()?.toString()) event.stopPropagation();
  };
  panel.ownerDocument.addEventListener('click', spare, { capture: true, signal });
}

/** Moves focus from the text into the open review, or back. */
export function switchFocus(view: EditorView): boolean {
  const panel = openPanels.get(view);
  if (!panel) return false;
  if (focusedIn(panel)) view.focus();
  else {
    enterReview(panel);
    reveal(panel);
  }
  return true;
}

function reveal(panel: HTMLElement): void {
  const { top = 0, bottom = 0 } = panel.firstElementChild?.getBoundingClientRect() ?? {};
  if (top < 0 || bottom > window.innerHeight) panel.scrollIntoView({ block: 'nearest' });
}

/** A double click that closes the review ends on whatever has taken its place, which must not take focus. */
function ignoreSecondPress(event: MouseEvent): void {
  if (event.detail > 1) event.preventDefault();
}

/** The browser sends a cut or a paste to the selection, which stays in the text while focus is in the review. */
function spareText(panel: HTMLElement, event: Event): void {
  if (focusedIn(panel)) event.preventDefault();
}
