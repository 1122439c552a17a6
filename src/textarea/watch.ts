import type { Attachment, Paste } from './types.js';

export function isLocked(textarea: HTMLTextAreaElement): boolean {
  return textarea.readOnly || textarea.matches(':disabled');
}

/** Calls `changed` when the textarea, or a fieldset around it, may have been locked or unlocked. */
export function watchLock({ textarea, signal }: Attachment, changed: () => void): void {
  const observer = new MutationObserver(changed);
  for (
    let node: Element | null | undefined = textarea;
    node;
    node = node.parentElement?.closest('fieldset')
  ) {
    observer.observe(node, { attributeFilter: ['readonly', 'disabled'] });
  }
  signal.addEventListener('abort', observer.disconnect.bind(observer));
}

/** The clipboard can be read only during a paste, which may well come before the mirror has loaded. */
export function watchPastes({ textarea, pastes, signal }: Attachment): void {
  let begun: Omit<Paste, 'after' | 'end'> | undefined;
  const begin = ({ clipboardData }: ClipboardEvent): void => {
    const kept = new Map(clipboardData?.types.map((type) => [type, clipboardData.getData(type)]));
    const { value: before, selectionStart: start, selectionEnd: to } = textarea;
    begun = { clipboardData: { getData: (type) => kept.get(type) ?? '' }, before, start, to };
  };
  const finish = (event: Event): void => {
    if (begun && (event as InputEvent).inputType === 'insertFromPaste') {
      pastes.push({ ...begun, after: textarea.value, end: textarea.selectionEnd });
    }
    begun = undefined;
  };
  textarea.addEventListener('paste', begin, { signal });
  textarea.addEventListener('input', finish, { signal });
}
