import { EditorView } from '@codemirror/view';
import { classes } from '../dom.js';
import { controlStyles } from './controls.js';
import { frameStyles } from './frame.js';
import { rowStyles } from './rows.js';
import { textStyles } from './text.js';

function anyOf(names: string): string {
  return `.${classes(names).replaceAll(' ', ', .')}`;
}

/** What several parts have in common. */
const sharedStyles: Parameters<typeof EditorView.baseTheme>[0] = {
  [anyOf('notice toolbar facts field kinds singles notes forms tools splits')]: {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    gap: '4px',
    fontSize: '13px',
    '&:empty': { display: 'none' },
  },
  [anyOf('facts field count where')]: { color: 'var(--cmb-muted)' },
  [`${anyOf('columns expected tag image')}, .cm-beautify-splits > span`]: {
    color: 'var(--cmb-muted)',
    fontSize: '12px',
  },
  [anyOf('review corrector')]: { borderTop: '1px solid var(--cmb-line)' },
  [anyOf('notice toolbar kinds columns')]: { borderBottom: '1px solid var(--cmb-line)' },
};

/** The review's look. Its `--cmb-*` colours and sizes come from the bar's theme. Earlier styles win. */
export const reviewTheme = [rowStyles, controlStyles, textStyles, frameStyles, sharedStyles].map((styles) =>
  EditorView.baseTheme(styles),
);
