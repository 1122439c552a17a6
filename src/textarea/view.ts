import { EditorView, type EditorViewConfig } from '@codemirror/view';
import { hasFocus } from './write.js';

/** Only the panel shows: as a bare row at rest, and as a card during a review. */
export const panelOnly = EditorView.theme({
  '&.cm-focused': { outline: 'none' },
  // With no panel it takes no room, but its live region is still read out.
  '&:not(:has(.cm-beautify-panel))': { position: 'absolute !important' },
  '.cm-scroller': { display: 'none !important' },
  '.cm-panels.cm-panels-bottom': { position: 'static', border: 'none', background: 'none' },
  '.cm-beautify-panel:not([data-status=reviewing])': {
    background: 'none',
    '& .cm-beautify-bar': { paddingInline: 0 },
  },
  '.cm-beautify-panel[data-status=reviewing]': {
    marginBlock: '8px',
    overflow: 'clip',
    border: '1px solid var(--cmb-line)',
    borderRadius: 'var(--cmb-radius)',
  },
});

/** An editor whose text is hidden. Its focus and its input method are a textarea's. */
export class TextareaView extends EditorView {
  /** Unset only while the base class is constructed. */
  private readonly textarea: HTMLTextAreaElement | undefined;
  private inComposition = false;

  constructor(textarea: HTMLTextAreaElement, signal: AbortSignal, config: EditorViewConfig) {
    super(config);
    this.textarea = textarea;
    const follow = (event: Event): void => {
      this.inComposition = (event as Partial<InputEvent>).isComposing === true;
    };
    for (const type of ['input', 'compositionend', 'blur'])
      textarea.addEventListener(type, follow, { signal });
    signal.addEventListener('abort', this.destroy.bind(this));
  }

  override get composing(): boolean {
    return this.inComposition;
  }

  override get hasFocus(): boolean {
    return this.textarea !== undefined && hasFocus(this.textarea);
  }

  /** The text is not drawn. */
  override coordsAtPos(): null {
    return null;
  }

  override focus(): void {
    this.textarea?.focus({ preventScroll: true });
  }
}
