import { langOf } from '../phrases/follow.js';

function isRow(element: Element): boolean {
  const { display, flexDirection } = getComputedStyle(element);
  return display.endsWith('flex') && !flexDirection.startsWith('column');
}

/** What stood after one of these would be away from it, or behind it. */
function floats(element: Element): boolean {
  return (
    element.matches('body,dialog,[popover]') ||
    /fixed|absolute|sticky/.test(getComputedStyle(element).position)
  );
}

/** Keeps `host` under the textarea, and in its language and direction, until `signal` takes it out. */
export function keepBelow(textarea: HTMLTextAreaElement, host: HTMLElement, signal: AbortSignal): void {
  /** A row that `host` cannot leave, and so wraps in. */
  let wrapped: { row: HTMLElement; was: string } | undefined;
  function wrap(row: HTMLElement | null): void {
    if (wrapped) wrapped.row.style.flexWrap = wrapped.was;
    wrapped = row ? { row, was: row.style.flexWrap } : undefined;
    if (row) row.style.flexWrap = 'wrap';
    host.style.cssText = row ? 'flex:100%;order:1;min-width:0' : '';
  }

  function place(): void {
    if (signal.aborted) return;
    // Inside a label, the bar would become part of the textarea's name.
    let above: Element = textarea.closest('label') ?? textarea;
    let row: HTMLElement | null;
    while ((row = above.parentElement) && isRow(row) && !floats(row)) above = row;
    if (host.parentNode !== above.parentNode) above.after(host);
    wrap(row && isRow(row) ? row : null);
    follow();
  }

  function follow(): void {
    if (host.lang !== langOf(textarea)) host.lang = langOf(textarea);
    // Under `auto`, the direction is the memo's and not the page's.
    if (host.dir !== textarea.dir && textarea.dir !== 'auto') host.dir = textarea.dir;
  }

  place();
  const attributes = new MutationObserver(follow);
  for (const root of [textarea.ownerDocument, textarea])
    attributes.observe(root, { subtree: true, attributeFilter: ['lang', 'dir'] });
  // A row may be shown, hidden or made a column later. A DOM with no layout has no such observer.
  const size =
    'ResizeObserver' in window ? new ResizeObserver(() => requestAnimationFrame(place)) : undefined;
  size?.observe(textarea);
  signal.addEventListener('abort', () => {
    attributes.disconnect();
    size?.disconnect();
    wrap(null);
    host.remove();
  });
}
