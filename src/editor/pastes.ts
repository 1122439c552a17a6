import { StateEffect, StateField } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import type { Range } from '../text/types.js';
import { config } from './config.js';

/** The markup that came with a paste. Its range follows every edit, and takes in what is typed at its ends. */
export interface Paste extends Range {
  /** The clipboard's HTML, its plain text, and what VS Code says of the file that was copied from. */
  readonly data: readonly string[];
  /** Whether its line had words in front of it, and behind it. */
  readonly joins: readonly [boolean, boolean];
}

const MOST_PASTES = 20;

const addPaste = StateEffect.define<Paste>();

/** Newest first. A paste that was deleted stays as an empty range, which Undo fills again. */
export const pastesField = StateField.define<readonly Paste[]>({
  create: () => [],
  update: (pastes, { changes, effects }) =>
    [
      ...effects.flatMap((effect) => (effect.is(addPaste) ? [effect.value] : [])),
      ...pastes.map((paste) => ({
        ...paste,
        from: changes.mapPos(paste.from),
        to: changes.mapPos(paste.to, 1),
      })),
    ].slice(0, MOST_PASTES),
});

/** Notes the markup of a paste that is about to replace `range`. The paste itself is left to its handlers. */
export function rememberPaste(
  { clipboardData }: { clipboardData: Pick<DataTransfer, 'getData'> | null },
  view: EditorView,
  range: Range = view.state.selection.main,
): void {
  const { state } = view;
  if (!state.facet(config).richPaste) return;
  const data = ['text/html', 'text/plain', 'vscode-editor-data'].map(
    (type) => clipboardData?.getData(type) ?? '',
  );
  if (data[0]) {
    const { from, to } = range;
    const hasWords = (start: number, end: number): boolean => /\S/.test(state.sliceDoc(start, end));
    const joins = [
      hasWords(state.doc.lineAt(from).from, from),
      hasWords(to, state.doc.lineAt(to).to),
    ] as const;
    view.dispatch({ effects: addPaste.of({ from, to, data, joins }) });
  }
}
