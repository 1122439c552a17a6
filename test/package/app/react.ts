// A React host. React is installed for this file alone, after the other entries have been shown not to need it.
import { EditorView } from '@codemirror/view';
import { useBeautify, type BeautifyStatus } from 'codemirror-beautify/react';
import { createElement, useEffect, useRef, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';

function Memo(): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const { extension, portals, status } = useBeautify({
    renderMarkdown: (markdown) => createElement('samp', null, markdown),
  });
  useEffect(() => {
    const view = new EditorView({ parent: box.current ?? undefined, extensions: extension });
    return () => view.destroy();
  }, [extension]);
  return createElement('div', { ref: box, title: status }, portals);
}

createRoot(document.body.appendChild(document.createElement('main'))).render(createElement(Memo));

// @ts-expect-error Types that had resolved to `any` would let this through.
export const wrong: BeautifyStatus = 'busy';
