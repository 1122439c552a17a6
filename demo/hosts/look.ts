import { EditorView } from '@codemirror/view';

/** How the small hosts' editors look. */
export const look = [
  EditorView.lineWrapping,
  EditorView.darkTheme.of(matchMedia('(prefers-color-scheme: dark)').matches),
  EditorView.theme({
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'inherit' },
    '.cm-content': { minHeight: '8rem', padding: '0.6rem 0.4rem' },
  }),
];
