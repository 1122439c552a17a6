import type { BeautifyConfig } from '../editor/config.js';

export interface TextareaConfig extends BeautifyConfig {
  /** Translations, by English phrase. They come before those for the textarea's `lang`. */
  phrases?: Readonly<Record<string, string>>;
}

export interface AttachedBeautify {
  /** Does what the Beautify button does. */
  readonly run: () => void;
  /** Applies the ticked blocks of an open review, so that the textarea's `value` has them. False if there is none. */
  readonly accept: () => boolean;
  /** Ends a wait, a review or a failure, and leaves the text as it is. False if there is none. */
  readonly discard: () => boolean;
  /** Ends any wait or review, and takes out all that was added. The text stays as it is. */
  readonly destroy: () => void;
}

/** Where an edit by the writer began and ended: the start of the selection before it, and the caret after it. */
export interface Carets {
  readonly start: number;
  readonly end: number;
}

/** A paste into the textarea: what the clipboard held, and the whole text before and after. */
export interface Paste extends Carets {
  readonly clipboardData: Pick<DataTransfer, 'getData'>;
  /** The end of the selection that it replaced. */
  readonly to: number;
  readonly before: string;
  readonly after: string;
}

/** What the part that loads with the page hands to the part that loads on first focus. */
export interface Attachment {
  readonly textarea: HTMLTextAreaElement;
  readonly config: TextareaConfig;
  /** Beside the textarea. The bar and the review are drawn in it. */
  readonly root: ShadowRoot;
  /** The pastes that the mirror has yet to see. */
  readonly pastes: Paste[];
  /** Aborted by `destroy()`. */
  readonly signal: AbortSignal;
}
