import { Facet } from '@codemirror/state';
import type { Action, BeautifyAction, FormatOptions } from '../proposal/types.js';

export interface BeautifyConfig extends Omit<FormatOptions, 'signal' | 'force'> {
  /** Whether to show the Beautify button. Defaults to true. */
  button?: boolean;
  /** Whether to bind `beautifyKeymap`. Defaults to true. */
  defaultKeymap?: boolean;
  /** Whether the preview loads images. Defaults to false, which shows placeholders. */
  images?: boolean;
  /** The host's Markdown to HTML, for the preview. Its result is sanitized. Defaults to marked. */
  render?: (markdown: string) => string | Promise<string>;
  /** Entries for a menu beside the button. Defaults to none. */
  actions?: readonly BeautifyAction[];
}

export interface Config extends Omit<BeautifyConfig, 'actions'> {
  button: boolean;
  defaultKeymap: boolean;
  images: boolean;
  actions: readonly Action[];
}

const DEFAULTS: Config = { button: true, defaultKeymap: true, images: false, actions: [] };

/** Where several configurations set an option, the one with the highest precedence wins. */
export const config = Facet.define<BeautifyConfig, Config>({
  combine(configs) {
    const given = configs.flatMap((one) => Object.entries(one)).filter(([, value]) => value !== undefined);
    return { ...DEFAULTS, ...Object.fromEntries(given.reverse()) };
  },
});
