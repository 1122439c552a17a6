import { history, historyKeymap, insertNewline, standardKeymap } from '@codemirror/commands';
import { markdownLanguage } from '@codemirror/lang-markdown';
import { syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView, keymap, placeholder } from '@codemirror/view';
import { tagHighlighter, tags } from '@lezer/highlight';
import { translate } from './labels.js';

const highlighter = tagHighlighter([
  { tag: [tags.heading, tags.strong], class: 'md-strong' },
  { tag: tags.emphasis, class: 'md-emphasis' },
  { tag: tags.strikethrough, class: 'md-struck' },
  { tag: tags.monospace, class: 'md-code' },
  { tag: [tags.processingInstruction, tags.contentSeparator, tags.atom, tags.url], class: 'md-mark' },
]);

/** The memo box as it would be without Beautify. */
export const memoBox = [
  history(),
  keymap.of([
    ...historyKeymap,
    { key: 'Enter', run: insertNewline, shift: insertNewline },
    ...standardKeymap,
  ]),
  markdownLanguage,
  syntaxHighlighting(highlighter),
  EditorView.lineWrapping,
  EditorView.perLineTextDirection.of(true),
];

/** The box's own words, in the page's language. */
export function memoLabels(): Extension {
  return [
    placeholder(translate('Type or paste anything: a list, an e-mail, a chat, a stack trace…')),
    EditorView.contentAttributes.of({ 'aria-label': translate('Memo'), tabindex: '0' }),
  ];
}
