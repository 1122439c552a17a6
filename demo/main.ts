import { isolateHistory } from '@codemirror/commands';
import { Annotation, Compartment, type Transaction } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { asideTexts, bringBack, openDraft, saveDraft, setAside } from './drafts.js';
import { memoBox } from './editor.js';
import { setLabel } from './labels.js';
import { byId } from './page.js';
import { SAMPLES } from './samples.js';
import { applySettings, onSettingsChange } from './settings.js';

const note = byId('saved', HTMLElement);
const restoreButton = byId('restore', HTMLButtonElement);
const settings = new Compartment();
/** The kind of draft that a transaction puts in the box. */
const newKind = Annotation.define<string>();

let draft = openDraft();

const view = new EditorView({
  parent: byId('memo', HTMLElement),
  doc: draft.text,
  extensions: [
    settings.of(applySettings()),
    memoBox,
    EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      if (!docChanged) return;
      draft = { text: state.doc.toString(), kind: transactions.reduce(kindAfter, draft.kind) };
      setLabel(
        note,
        saveDraft(draft) ? 'Draft saved in this browser' : 'This browser could not save the draft',
      );
      offerRestore();
    }),
  ],
});

function kindAfter(kind: string, tr: Transaction): string {
  const isTyped = tr.docChanged && !tr.isUserEvent('input.beautify');
  return tr.annotation(newKind) ?? (isTyped && kind === 'sample' ? 'edited-sample' : kind);
}

function offerRestore(): void {
  restoreButton.hidden = asideTexts().every((text) => text === draft.text);
}

function mentionRestore(): void {
  offerRestore();
  if (!restoreButton.hidden) setLabel(note, 'Another draft is set aside');
}

function show(text: string, kind: string): void {
  view.dispatch({
    changes: { from: 0, to: view.state.doc.length, insert: text },
    selection: { anchor: 0 },
    scrollIntoView: true,
    annotations: [isolateHistory.of('full'), newKind.of(kind)],
  });
  // On a phone, focus would cover the new text with the keyboard.
  if (!text || matchMedia('(pointer: fine)').matches) view.focus();
}

/** Puts a sample or nothing in the box, and sets aside what the writer had typed there. */
function replaceText(text: string): void {
  setAside(draft);
  show(text, text ? 'sample' : '');
}

async function copyAll(): Promise<void> {
  try {
    await navigator.clipboard.writeText(view.state.doc.toString());
    setLabel(note, 'Copied');
  } catch {
    setLabel(note, 'This browser did not allow copying');
  }
}

for (const { label, lang, text } of SAMPLES) {
  const button = Object.assign(document.createElement('button'), { type: 'button' });
  if (lang) Object.assign(button, { lang, textContent: label });
  else setLabel(button, label);
  button.addEventListener('click', () => replaceText(text));
  byId('samples', HTMLElement).append(button);
}
restoreButton.addEventListener('click', () => {
  show(bringBack(draft), '');
  mentionRestore();
});
byId('clear', HTMLButtonElement).addEventListener('click', () => replaceText(''));
byId('copy', HTMLButtonElement).addEventListener('click', copyAll);
onSettingsChange(() => view.dispatch({ effects: settings.reconfigure(applySettings()) }));
window.addEventListener('storage', offerRestore);
mentionRestore();
