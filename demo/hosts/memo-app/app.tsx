// A memo app with its own toolbar, look and renderer.
import { history, historyKeymap, standardKeymap } from '@codemirror/commands';
import CodeMirror, { EditorView, keymap, type ReactCodeMirrorRef } from '@uiw/react-codemirror';
import { acceptBeautify, beautify, runBeautify } from 'codemirror-beautify';
import { StrictMode, useRef, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { byId } from '../../page.js';
import { Markdown, TagContext } from './markdown.js';

const DRAFT = `Lisbon trip

Flights are booked, and the flat is ready from three. #travel

Still to do:
• book the train to Sintra
• renew the passport #urgent
• buy a plug adapter

Who | Paid
Maya | 240
Oskar | 310`;

const CARD = 'rounded-xl border border-line bg-card';
const BUTTON = 'min-h-9 cursor-pointer rounded-lg px-3 text-sm font-medium';
const TOOL = `${BUTTON} text-muted hover:bg-line`;

const setup = [
  history(),
  keymap.of([...standardKeymap, ...historyKeymap]),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ 'aria-label': 'New memo' }),
  EditorView.theme({
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'inherit' },
    '.cm-content': { padding: '8px 6px', caretColor: 'currentColor' },
  }),
];

function Composer({ onSave }: { onSave: (text: string) => void }): ReactNode {
  const editor = useRef<ReactCodeMirrorRef>(null);
  const [previews, setPreviews] = useState<ReactNode[]>([]);

  // A portal is drawn inside the app's tree, so the renderer has its context.
  function renderInto(markdown: string, container: HTMLElement): () => void {
    const portal = createPortal(<Markdown text={markdown} />, container, Math.random());
    setPreviews((all) => [...all, portal]);
    return () => setPreviews((all) => all.filter((other) => other !== portal));
  }

  /** A toolbar button's handler. */
  const inEditor = (command: (view: EditorView) => unknown) => () => {
    const view = editor.current?.view;
    view?.focus();
    if (view) command(view);
  };

  function save(view: EditorView): boolean {
    acceptBeautify(view);
    const { doc } = view.state;
    if (doc.length) onSave(doc.toString());
    view.dispatch({ changes: { from: 0, to: doc.length } });
    return true;
  }

  const addTag = (view: EditorView) => view.dispatch(view.state.replaceSelection('#'));

  return (
    <section className={`${CARD} overflow-clip`}>
      <CodeMirror
        ref={editor}
        value={DRAFT}
        height="120px"
        theme="none"
        basicSetup={false}
        indentWithTab={false}
        extensions={[
          keymap.of([{ key: 'Mod-Enter', run: save }]),
          setup,
          beautify({ button: false, renderInto }),
        ]}
      />
      {previews}
      <div className="flex gap-1 border-t border-line p-2">
        <button className={TOOL} onClick={inEditor(addTag)}>
          Tag
        </button>
        <button className={TOOL} onClick={inEditor(runBeautify)}>
          Tidy up
        </button>
        <button className={`${BUTTON} ms-auto bg-brand text-page`} onClick={inEditor(save)}>
          Save
        </button>
      </div>
    </section>
  );
}

function App(): ReactNode {
  const [memos, setMemos] = useState(['## Reading\n\n- The Overstory #books\n- Piranesi #books']);
  const [tag, setTag] = useState('');
  return (
    <TagContext value={(clicked) => setTag(clicked === tag ? '' : clicked)}>
      <main className="mx-auto max-w-3xl space-y-3 p-3 sm:p-6">
        <h1 className="text-xl font-bold">Memos {tag}</h1>
        <Composer onSave={(text) => setMemos((all) => [text, ...all])} />
        {memos.map((text, index) => (
          <article key={memos.length - index} className={`${CARD} p-3`} hidden={!text.includes(tag)}>
            <Markdown text={text} />
          </article>
        ))}
        <a className="text-sm text-muted underline" href="../">
          Back to the demo
        </a>
      </main>
    </TagContext>
  );
}

createRoot(byId('app', HTMLElement)).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
