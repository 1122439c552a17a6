import type { EditorView } from '@codemirror/view';

/** In pixels. */
const LEAST_FOR_ROWS = 150;
const LEAST_FOR_TEXT = 48;

/** Whether the editor's height leaves too little room to read the review, or to see the text above it. */
export function isCramped({ scrollDOM, contentHeight }: EditorView, panel: HTMLElement): boolean {
  const list = panel.querySelector('.cm-beautify-list');
  return (
    (list !== null && list.clientHeight < Math.min(list.scrollHeight, LEAST_FOR_ROWS)) ||
    scrollDOM.clientHeight < Math.min(Math.floor(contentHeight), LEAST_FOR_TEXT)
  );
}
