import type { EditorView } from '@codemirror/view';

/** In pixels: what the text and the review's rows need in order to be read. */
const LEAST_FOR_TEXT = 104;
const LEAST_FOR_ROWS = 440;
/** What the buttons for a line take from the rows, once they are open. */
const FOR_CORRECTOR = 150;
/** What the text, the bar and the host's buttons take of a low screen. */
const FOR_THE_REST = 300;
/** Kept free below the editor, for the host's own buttons. */
const LEFT_FOR_HOST = 72;

/**
 * Shares the height out between the text and a review that has opened under it. A small editor grows until both
 * can be read. A tall one grows no further than the screen, so that what stands below it stays in sight.
 */
export function fitReview({ dom, scrollDOM }: EditorView, panel: HTMLElement, closed: AbortSignal): void {
  const rows = panel.querySelector<HTMLElement>('.cm-beautify-review');
  if (!rows || !dom.contains(panel) || !scrollDOM.offsetParent) return;
  const { style, dataset } = dom;
  release(dom);
  const hostLimit = getComputedStyle(dom).maxHeight;

  panel.style.display = 'none';
  const before = dom.getBoundingClientRect();
  const text = scrollDOM.offsetHeight;
  panel.style.display = '';
  // The theme changes the editor's layout only while this is set.
  dataset.beautifyReview = 'open';

  const leastText = Math.min(text, LEAST_FOR_TEXT);
  const leastRows = Math.min(
    rows.scrollHeight + FOR_CORRECTOR,
    LEAST_FOR_ROWS,
    Math.max(innerHeight / 2, innerHeight - FOR_THE_REST),
  );
  const least = before.height - text + leastText + panel.offsetHeight - rows.clientHeight + leastRows + 2;
  const isCramped =
    rows.clientHeight < Math.min(leastRows, rows.scrollHeight) || scrollDOM.offsetHeight < leastText;
  const endsOnScreen = before.bottom <= innerHeight;
  const room = endsOnScreen
    ? Math.max(before.height, innerHeight - LEFT_FOR_HOST - before.top)
    : dom.offsetHeight;
  const most = `${Math.ceil(Math.max(least, room))}px`;

  const sizes = {
    '--cmb-text-height': `${text}px`,
    '--cmb-least-text': `${leastText}px`,
    '--cmb-most': isCramped || hostLimit === 'none' ? most : `min(${most}, ${hostLimit})`,
  };
  for (const [name, size] of Object.entries(sizes)) style.setProperty(name, size);
  if (isCramped) dataset.beautifyReview = 'cramped';
  closed.addEventListener('abort', () => {
    // A bar that the editor does not always have would take most of a small one, so that stays grown for it.
    if (isCramped && panel.querySelector('.cm-beautify-start:empty')) releaseAfterBar(dom, panel);
    else release(dom);
  });

  // A review that has just grown off the screen is brought back, unless the writer has gone elsewhere.
  if (endsOnScreen && least > room && dom.matches(':focus-within')) dom.scrollIntoView({ block: 'nearest' });
}

function release({ style, dataset }: HTMLElement): void {
  for (const name of ['--cmb-text-height', '--cmb-least-text', '--cmb-most']) style.removeProperty(name);
  delete dataset.beautifyReview;
}

function releaseAfterBar(editor: HTMLElement, panel: HTMLElement): void {
  const watcher = new MutationObserver(() => {
    const isGone = !editor.contains(panel);
    if (isGone) release(editor);
    // A new review sizes the editor itself.
    if (isGone || panel.dataset.status === 'reviewing') watcher.disconnect();
  });
  watcher.observe(editor, { childList: true, subtree: true });
}
