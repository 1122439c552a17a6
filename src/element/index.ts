import { BeautifyMemoElement } from './memo.js';

declare global {
  interface HTMLElementTagNameMap {
    'beautify-memo': BeautifyMemoElement;
  }
}

// A server has no registry, and a page may load the element twice.
if ('customElements' in globalThis && !customElements.get('beautify-memo')) {
  customElements.define('beautify-memo', BeautifyMemoElement);
}

export type * from './jsx.js';
export type { BeautifyMemoElement };
