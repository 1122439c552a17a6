// A review takes its room from the text, or lies over it. The caret is kept in sight, and put back afterwards.
import { EditorView } from '@codemirror/view';

/** Where on the screen each editor's caret was before its review opened, and how far all round it was scrolled. */
const noted = new WeakMap<EditorView, { top: number; scrolled: Map<Element, number> }>();

/** Call just before a review opens. A caret that the writer has scrolled away from is left where it is. */
export function noteCaret(view: EditorView): void {
  const caret = view.hasFocus && view.coordsAtPos(view.state.selection.main.head);
  // The whole editor, since the bar may have grown over the last line during the wait.
  const { top, bottom } = view.dom.getBoundingClientRect();
  if (!caret || caret.bottom <= Math.max(0, top) || caret.top >= Math.min(innerHeight, bottom))
    noted.delete(view);
  else
    noted.set(view, {
      top: caret.top,
      scrolled: new Map(around(view.scrollDOM).map((dom) => [dom, dom.scrollTop])),
    });
}

export function showCaret(view: EditorView): void {
  if (!noted.has(view)) return;
  view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main.head), filter: false });
  // Measuring makes the editor scroll now, not in the next frame.
  caretTop(view);
}

/** Once the review has closed, takes back the scrolling that opened it, unless the writer has scrolled since. */
export function returnCaret(view: EditorView, closed: AbortSignal): void {
  const before = noted.get(view);
  if (!before) return;
  const moved = new Map(
    [...before.scrolled].flatMap(([dom, top]) => (dom.scrollTop === top ? [] : [[dom, dom.scrollTop]])),
  );
  const forget = (): void => {
    for (const [dom, top] of moved) if (dom.scrollTop !== top) moved.clear();
  };
  for (const root of [view.root as Document | ShadowRoot, view.dom.ownerDocument])
    root.addEventListener('scroll', forget, { capture: true, signal: closed });
  closed.addEventListener('abort', () => {
    queueMicrotask(() => {
      if (view.dom.isConnected)
        for (const dom of moved.keys()) dom.scrollTop += (caretTop(view) ?? before.top) - before.top;
    });
  });
}

function caretTop(view: EditorView): number | undefined {
  return view.coordsAtPos(view.state.selection.main.head)?.top;
}

/** An element and all that hold it, innermost first, through shadow roots. */
function around(dom: Element): Element[] {
  const parent = dom.parentElement ?? (dom.parentNode as Partial<ShadowRoot> | null)?.host;
  return parent ? [dom, ...around(parent)] : [dom];
}
