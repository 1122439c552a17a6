// A memo app with its own toolbar, look and renderer.
import { history, historyKeymap, standardKeymap } from '@codemirror/commands';
import CodeMirror, { EditorView, keymap, type ReactCodeMirrorRef } from '@uiw/react-codemirror';
import { acceptBeautify, runBeautify } from 'codemirror-beautify';
import { useBeautify } from 'codemirror-beautify/react';
import { StrictMode, useRef, useState, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { byId } from '../../page.js';
import { Markdown, TagContext } from './markdown.js';
import { LANGUAGES, words } from './words.js';

const CARD = 'rounded-xl border border-line bg-card';
const BUTTON = 'min-h-9 cursor-pointer rounded-lg px-3 text-sm font-medium';
const TOOL = `${BUTTON} text-muted hover:bg-line`;

const setup = [
  history(),
  keymap.of([...standardKeymap, ...historyKeymap]),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ 'aria-label': words.memo }),
  EditorView.theme({
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'inherit' },
    '.cm-content': { padding: '8px 6px', caretColor: 'currentColor' },
  }),
];

function Composer({ onSave }: { onSave: (text: string) => void }): ReactNode {
  const editor = useRef<ReactCodeMirrorRef>(null);
  const { extension, portals, status } = useBeautify({
    button: false,
    renderMarkdown: (markdown) => <Markdown text={markdown} />,
  });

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
        value={words.draft}
        height="120px"
        theme="none"
        basicSetup={false}
        indentWithTab={false}
        extensions={[keymap.of([{ key: 'Mod-Enter', run: save }]), setup, extension]}
      />
      {portals}
      <div className="flex gap-1 border-t border-line p-2">
        <button className={TOOL} onClick={inEditor(addTag)}>
          {words.tag}
        </button>
        <button className={TOOL} aria-busy={status === 'pending'} onClick={inEditor(runBeautify)}>
          {words.tidy}
        </button>
        <button className={`${BUTTON} ms-auto bg-brand text-page`} onClick={inEditor(save)}>
          {words.save}
        </button>
      </div>
    </section>
  );
}

function App(): ReactNode {
  const [memos, setMemos] = useState([words.saved]);
  const [tag, setTag] = useState('');
  return (
    <TagContext value={(clicked) => setTag(clicked === tag ? '' : clicked)}>
      <main className="mx-auto max-w-3xl space-y-3 p-3 sm:p-6">
        <h1 className="text-xl font-bold">
          {words.title} {tag}
        </h1>
        <Composer onSave={(text) => setMemos((all) => [text, ...all])} />
        {memos.map((text, index) => (
          <article key={memos.length - index} className={`${CARD} p-3`} hidden={!text.includes(tag)}>
            <Markdown text={text} />
          </article>
        ))}
        <nav className="flex gap-4 text-sm text-muted underline">
          {LANGUAGES.map(
            ({ lang, name }) =>
              lang !== words.lang && (
                <a key={lang} lang={lang} href={`?lang=${lang}`}>
                  {name}
                </a>
              ),
          )}
          <a className="ms-auto" href="../">
            {words.back}
          </a>
        </nav>
      </main>
    </TagContext>
  );
}

// Beautify's labels follow the page's language.
Object.assign(document.documentElement, { lang: words.lang, dir: words.dir });

createRoot(byId('app', HTMLElement)).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
