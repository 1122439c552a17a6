import { history, historyKeymap, standardKeymap } from '@codemirror/commands';
import { EditorView, keymap } from '@codemirror/view';
import { beautify } from 'codemirror-beautify';
import { byId } from '../page.js';
import { look } from './look.js';

function addEditor(parent: Element | ShadowRoot, label: string): EditorView {
  return new EditorView({
    parent,
    doc: 'Dentist\n\n• move the appointment\n• ask about the bill',
    extensions: [
      beautify(),
      EditorView.cspNonce.of(byId('host-script', HTMLScriptElement).nonce ?? ''),
      EditorView.contentAttributes.of({ 'aria-label': label }),
      history(),
      keymap.of([...standardKeymap, ...historyKeymap]),
      look,
    ],
  });
}

addEditor(byId('in-page', HTMLElement), 'Memo in the page');
addEditor(byId('in-shadow', HTMLElement).attachShadow({ mode: 'open' }), 'Memo in a shadow root');
