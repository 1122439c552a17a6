import CodeMirror, { EditorView, type ReactCodeMirrorRef } from '@uiw/react-codemirror';
import { beautify, beautifyStatus, remoteFormatter, runBeautify } from 'codemirror-beautify';
import { StrictMode, useEffect, useRef, useState, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { byId } from '../page.js';
import { look } from './look.js';

function Memo(): ReactNode {
  const editor = useRef<ReactCodeMirrorRef>(null);
  const [text, setText] = useState('Dentist\n\n• move the appointment\n• ask about the bill');
  const [status, setStatus] = useState('idle');
  const [tenths, setTenths] = useState(0);

  useEffect(() => {
    if (status !== 'pending') return;
    setTenths(0);
    const timer = setInterval(() => setTenths((count) => count + 1), 100);
    return () => clearInterval(timer);
  }, [status]);

  // New on every render, so the editor is reconfigured each time. A request under way is not disturbed.
  const extensions = [
    beautify({ button: false, formatter: remoteFormatter({ url: './slow-format' }) }),
    EditorView.contentAttributes.of({ 'aria-label': 'Memo' }),
    look,
  ];

  function tidy(): void {
    const view = editor.current?.view;
    if (!view) return;
    // Escape and the shortcut reach the editor only while it has focus.
    view.focus();
    runBeautify(view);
  }

  function clear(): void {
    // The wrapper holds back a new `value` while the writer types, and then applies it over what came next.
    const view = editor.current?.view;
    view?.dispatch({ changes: { from: 0, to: view.state.doc.length } });
  }

  return (
    <>
      <CodeMirror
        ref={editor}
        className="box"
        value={text}
        theme="none"
        indentWithTab={false}
        basicSetup={{ lineNumbers: false, foldGutter: false, highlightActiveLine: false }}
        extensions={extensions}
        onChange={setText}
        onUpdate={(update) => setStatus(beautifyStatus(update.state))}
      />
      <div className="row">
        <button onClick={tidy}>Tidy up</button>
        <button onClick={clear}>Clear</button>
        <span id="status">
          {status}
          {status === 'pending' && ` for ${(tenths / 10).toFixed(1)} s`}, {text.length} characters
        </span>
      </div>
    </>
  );
}

createRoot(byId('app', HTMLElement)).render(
  <StrictMode>
    <Memo />
  </StrictMode>,
);
