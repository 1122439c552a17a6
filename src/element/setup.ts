import { history, historyKeymap, insertNewline, standardKeymap } from '@codemirror/commands';
import { markdownLanguage } from '@codemirror/lang-markdown';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, keymap, placeholder } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { beautify, remoteFormatter, type BeautifyConfig } from '../index.js';
import { labelOf, type FormControl } from './form-control.js';

const MUTED = 'light-dark(#62626c, #b4b4be)';

const highlightStyle = HighlightStyle.define([
  { tag: [tags.heading, tags.strong], fontWeight: '700' },
  { tag: tags.emphasis, fontStyle: 'italic' },
  { tag: tags.strikethrough, textDecoration: 'line-through' },
  { tag: tags.url, color: 'LinkText' },
  { tag: tags.monospace, fontFamily: 'ui-monospace, monospace', fontSize: '0.92em' },
  { tag: [tags.processingInstruction, tags.contentSeparator, tags.labelName], color: MUTED },
]);

const theme = EditorView.theme({
  '&': { flex: '1 1 auto', minHeight: '0' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': {
    flex: '1 1 auto',
    flexDirection: 'column',
    overflow: 'auto',
    fontFamily: 'inherit',
    lineHeight: '1.55',
  },
  // The text fills the box, so that a click below the last line lands in it.
  '.cm-content': { flex: '1 0 auto', width: '100%', minHeight: '0', padding: '0.6em 0' },
  '.cm-line': { padding: '0 0.75em' },
  '.cm-placeholder': { color: MUTED },
});

/** What every memo box has. As in a textarea, Enter adds only a newline, and Tab and Escape are the page's. */
export const memoSetup: Extension = [
  history(),
  keymap.of([
    { key: 'Enter', run: insertNewline, shift: insertNewline },
    ...standardKeymap,
    ...historyKeymap,
  ]),
  markdownLanguage,
  syntaxHighlighting(highlightStyle),
  EditorView.lineWrapping,
  theme,
];

/** What follows the element's attributes and its place in the page. */
export function settingsOf(
  memo: FormControl & { endpoint: string },
  config: BeautifyConfig,
  isDark: boolean,
): Extension {
  const { endpoint } = memo;
  const disabled = memo.matches(':disabled');
  const formatter = config.formatter ?? (endpoint ? remoteFormatter({ url: endpoint }) : undefined);
  return [
    beautify({ ...config, formatter }),
    memo.placeholder ? placeholder(memo.placeholder) : [],
    // `readOnly` is only advice, which not every command takes.
    disabled || memo.readOnly
      ? [EditorState.readOnly.of(true), EditorState.changeFilter.of(() => false)]
      : [],
    EditorView.editable.of(!disabled),
    EditorView.darkTheme.of(isDark),
    EditorView.contentAttributes.of({
      'aria-label': labelOf(memo),
      'aria-disabled': String(disabled),
      'aria-required': String(memo.required),
      spellcheck: String(memo.spellcheck),
      ...(disabled ? {} : { tabindex: '0' }),
    }),
  ];
}
