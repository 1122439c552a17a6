import type { Transaction } from '@codemirror/state';

/**
 * Makes a transaction's changes in the textarea, as one step of the browser's undo and with one `input` event.
 * If the textarea or its host would alter any part, it leaves the text as it was and returns false.
 */
export function write(textarea: HTMLTextAreaElement, { startState, newDoc, changes }: Transaction): boolean {
  const before = startState.doc.toString();
  const after = newDoc.toString();
  const { value, maxLength, selectionStart, selectionEnd, selectionDirection, scrollTop } = textarea;
  if (value !== before || (maxLength >= 0 && after.length > maxLength)) return false;

  const span = { from: before.length, to: 0, end: 0 };
  changes.iterChangedRanges((from, to, _fromAfter, end) => {
    Object.assign(span, { from: Math.min(span.from, from), to, end });
  });
  replace(textarea, span.from, span.to, after.slice(span.from, span.end));

  // A controlled textarea has had its say by now: React answers within the event.
  const taken = textarea.value === after;
  if (!taken && textarea.value !== before) replace(textarea, 0, textarea.textLength, before);
  const map = (position: number): number => (taken ? changes.mapPos(position) : position);
  textarea.setSelectionRange(map(selectionStart), map(selectionEnd), selectionDirection);
  textarea.scrollTop = scrollTop;
  return taken;
}

function replace(textarea: HTMLTextAreaElement, from: number, to: number, text: string): void {
  textarea.focus({ preventScroll: true });
  textarea.setSelectionRange(from, to);
  // A command edits whatever has focus, which a textarea that is out of sight cannot take.
  if (hasFocus(textarea) && replaceSelection(text)) return;
  textarea.setRangeText(text, from, to);
  textarea.dispatchEvent(new InputEvent('input', { bubbles: true, composed: true }));
}

export function hasFocus(textarea: HTMLTextAreaElement): boolean {
  return (textarea.getRootNode() as Partial<DocumentOrShadowRoot>).activeElement === textarea;
}

/**
 * Chromium's `insertText` fires an event for each line and takes seconds on a long memo. Its `insertHTML` does
 * neither, but Firefox has none for a textarea, and Trusted Types forbid it.
 */
function replaceSelection(text: string): boolean {
  if (!text) return command('delete');
  return (
    command('insertHTML', text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')) ||
    command('insertText', text)
  );
}

function command(name: string, value?: string): boolean {
  try {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else adds to the browser's undo history.
    return document.execCommand(name, false, value);
  } catch {
    return false;
  }
}
