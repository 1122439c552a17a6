import { Facet } from '@codemirror/state';
import type { Action, BeautifyAction, FormatOptions, TaskAction } from '../proposal/types.js';

export interface BeautifyConfig extends Omit<FormatOptions, 'signal' | 'force' | 'task'> {
  /** Whether to show the Beautify button. Defaults to true. */
  button?: boolean;
  /** Whether to bind `beautifyKeymap`. Defaults to true. */
  defaultKeymap?: boolean;
  /** Whether the preview loads images. Defaults to false, which shows placeholders. */
  images?: boolean;
  /** The host's Markdown to HTML, for the preview. Its result is sanitized. Defaults to marked. */
  render?: (markdown: string) => string | Promise<string>;
  /**
   * Lets the host draw a block's preview itself, in its own look, and takes precedence over `render`.
   * What it draws is not sanitized, and a block with a finding never gets here. It may return a
   * clean-up, which is called when the block leaves the review.
   */
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- as for React's effects, returning nothing is fine
  renderInto?: (markdown: string, container: HTMLElement) => void | (() => void);
  /** The element that the review is put into. Defaults to the editor's own panel, as does null. */
  reviewParent?: HTMLElement | (() => HTMLElement | null);
  /** Whether Beautify uses the markup that was on the clipboard for pasted text. Defaults to true. */
  richPaste?: boolean;
  /** Entries for a menu beside the button. Defaults to none. */
  actions?: readonly BeautifyAction[];
}

export interface Config extends Omit<BeautifyConfig, 'actions'> {
  button: boolean;
  defaultKeymap: boolean;
  images: boolean;
  richPaste: boolean;
  actions: readonly (Action | TaskAction)[];
}

const DEFAULTS: Config = { button: true, defaultKeymap: true, images: false, richPaste: true, actions: [] };

/** Where several configurations set an option, the one with the highest precedence wins. */
export const config = Facet.define<BeautifyConfig, Config>({
  combine(configs) {
    const given = configs.flatMap((one) => Object.entries(one)).filter(([, value]) => value !== undefined);
    const all: Config = { ...DEFAULTS, ...Object.fromEntries(given.reverse()) };
    return all.formatter ? all : { ...all, actions: all.actions.filter((action) => !('task' in action)) };
  },
});
