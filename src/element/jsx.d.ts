/* eslint-disable @typescript-eslint/no-empty-object-type, @typescript-eslint/no-unused-vars --
   An interface merges only with one of the same parameters. */
import type { REFLECTED } from './form-control.js';
import type { BeautifyMemoElement } from './memo.js';

type Settable = keyof typeof REFLECTED | 'endpoint' | 'config' | 'defaultValue' | 'value';
type MemoProperties = Partial<Pick<BeautifyMemoElement, Settable>>;

declare module 'react' {
  // These merge with React's own. Importing them would break the types of an app that has no React.
  interface HTMLAttributes<T> {}
  interface RefAttributes<T> {}

  namespace JSX {
    interface IntrinsicElements {
      'beautify-memo': HTMLAttributes<BeautifyMemoElement> &
        RefAttributes<BeautifyMemoElement> &
        MemoProperties;
    }
  }
}
