import { acceptBeautify, beautify, runBeautify } from 'codemirror-beautify';
import { useState, type ReactPortal } from 'react';
import { createPortal } from 'react-dom';
import { Markdown } from './markdown.js';

export function useBeautify() {
  const [previews, setPreviews] = useState<ReactPortal[]>([]);
  function renderInto(markdown: string, container: HTMLElement) {
    // A portal is drawn inside the app's tree, so the renderer has its context.
    const portal = createPortal(<Markdown text={markdown} />, container, Math.random());
    setPreviews((all) => [...all, portal]);
    return () => setPreviews((all) => all.filter((other) => other !== portal));
  }
  const [extension] = useState(() => beautify({ button: false, renderInto }));
  return { extension, previews, run: runBeautify, accept: acceptBeautify };
}
