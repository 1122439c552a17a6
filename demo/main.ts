import { isolateHistory } from '@codemirror/commands';
import { Compartment } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { memoBox } from './editor.js';
import { byId } from './page.js';
import { SAMPLES } from './samples.js';
import { applySettings, onSettingsChange } from './settings.js';
import { load, save } from './storage.js';

const note = byId('saved', HTMLElement);
const restoreButton = byId('restore', HTMLButtonElement);
const settings = new Compartment();

/** The writer's own text, kept while a sample or Clear has taken its place. */
let setAside = load('set-aside');
/** Whether the box holds a sample in which the writer has typed nothing. */
let showsSample = load('draft-is') === 'sample';

const view = new EditorView({
  parent: byId('memo', HTMLElement),
  doc: load('draft'),
  extensions: [
    settings.of(applySettings()),
    memoBox,
    EditorView.updateListener.of((update) => {
      if (!update.docChanged) return;
      const isTyped = update.transactions.some((tr) => tr.docChanged && !tr.isUserEvent('input.beautify'));
      if (isTyped) setShowsSample(false);
      const isSaved = save('draft', update.state.doc.toString());
      note.textContent = isSaved ? 'Draft saved in this browser' : 'This browser could not save the draft';
    }),
  ],
});

function setShowsSample(isSample: boolean): void {
  if (isSample !== showsSample) save('draft-is', isSample ? 'sample' : 'own');
  showsSample = isSample;
}

/** Puts other text in the box, and sets aside what the writer had typed there. */
function replaceText(text: string): void {
  const current = view.state.doc.toString();
  if (current.trim() && !showsSample) setAside = current;
  if (text === setAside) setAside = '';
  save('set-aside', setAside);
  restoreButton.hidden = !setAside;

  view.dispatch({
    changes: { from: 0, to: current.length, insert: text },
    selection: { anchor: 0 },
    scrollIntoView: true,
    annotations: isolateHistory.of('full'),
  });
  setShowsSample(SAMPLES.some((sample) => sample.text === text));
  // On a phone, focus would cover the new text with the keyboard.
  if (!text || matchMedia('(pointer: fine)').matches) view.focus();
}

async function copyAll(): Promise<void> {
  try {
    await navigator.clipboard.writeText(view.state.doc.toString());
    note.textContent = 'Copied';
  } catch {
    note.textContent = 'This browser did not allow copying';
  }
}

for (const { label, lang, text } of SAMPLES) {
  const button = Object.assign(document.createElement('button'), {
    type: 'button',
    textContent: label,
    lang,
  });
  button.addEventListener('click', () => replaceText(text));
  byId('samples', HTMLElement).append(button);
}
restoreButton.hidden = !setAside;
restoreButton.addEventListener('click', () => replaceText(setAside));
byId('clear', HTMLButtonElement).addEventListener('click', () => replaceText(''));
byId('copy', HTMLButtonElement).addEventListener('click', copyAll);
onSettingsChange(() => view.dispatch({ effects: settings.reconfigure(applySettings()) }));
