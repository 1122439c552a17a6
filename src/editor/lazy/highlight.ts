import type { EditorState } from '@codemirror/state';
import { Decoration, type DecorationSet } from '@codemirror/view';
import { currentSession } from '../state.js';

const sourceLine = Decoration.line({ class: 'cm-beautify-source-line' });

/** Marks the source lines of the block that the writer points at or has focused. */
export function highlight(state: EditorState): DecorationSet {
  const session = currentSession(state);
  if (session.status !== 'reviewing' || session.pointed === undefined) return Decoration.none;
  const { request, drift, proposal, pointed } = session;
  const block = proposal.blocks[pointed];
  const length = block?.source.trimEnd().length;
  if (!block || !length) return Decoration.none;

  const start = request.from + block.from;
  const first = state.doc.lineAt(drift.mapPos(start, 1)).number;
  const last = state.doc.lineAt(drift.mapPos(start + length, -1)).number;
  const marks = [];
  for (let line = first; line <= last; line++) marks.push(sourceLine.range(state.doc.line(line).from));
  return Decoration.set(marks);
}
