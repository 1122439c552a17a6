import type { EditorView } from '@codemirror/view';

/** In pixels. */
const LEAST_FOR_REVIEW = 190;
const LEAST_FOR_TEXT = 48;

/** Whether the editor's height leaves too little room to read the review, or to see the text above it. */
export function isCramped({ scrollDOM, contentHeight }: EditorView, panel: HTMLElement): boolean {
  const review = panel.querySelector('.cm-beautify-review');
  return (
    (review !== null && review.clientHeight < Math.min(review.scrollHeight, LEAST_FOR_REVIEW)) ||
    scrollDOM.clientHeight < Math.min(Math.floor(contentHeight), LEAST_FOR_TEXT)
  );
}
