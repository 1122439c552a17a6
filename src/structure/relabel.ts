import type { Marker } from '../text/markers.js';
import { mayBeCode } from './labels.js';
import type { Row } from './rows.js';
import type { Label } from './types.js';

/** The row as a model or the writer labelled it. `step` numbers a step that has no number of its own. */
export function relabel(row: Row, label: Label, step: number): Row {
  const typed = row.marker;
  const marked = (type: Marker['type'], value: number, box: string): Marker => {
    const style = type === typed?.type ? typed.style : type;
    return { type, style, length: typed?.length ?? 0, value, box, form: 'typed' };
  };
  const sure = { ...row, kind: undefined, confidence: 1, hangs: false, isUnsure: false };
  const box = typed?.box ?? '';
  // A typed number is one of the writer's words, so it stays whatever the row becomes.
  const isNumbered = typed?.type === 'number';
  if (label === 'steps' || (label === 'tasks' && isNumbered)) {
    const marker = marked('number', isNumbered ? typed.value : step, label === 'tasks' ? box || '[ ] ' : box);
    return { ...sure, role: 'item', marker };
  }
  const text =
    isNumbered || (box && label !== 'list' && label !== 'tasks') ? typedMarker(row) + row.text : row.text;
  if (label === 'list' || label === 'tasks') {
    const marker = marked('bullet', 0, label === 'tasks' ? box || '[ ] ' : isNumbered ? '' : box);
    return { ...sure, text, role: 'item', marker };
  }
  return { ...sure, text, role: label, marker: undefined };
}

function typedMarker({ first, marker }: Row): string {
  return first.text.slice(0, marker?.length).replace(/^[-*+] /, '');
}

/** Nothing explicit has settled the row: it has no marker, or one that was taken for code. */
export function isGuess({ role, marker }: Row): boolean {
  return role === 'code' || (!marker && (role === 'paragraph' || role === 'heading' || role === 'item'));
}

/** Applies labels that were decided elsewhere to the rows that nothing explicit has settled. */
export function labelDecided(rows: readonly Row[], labels: ReadonlyMap<number, Label>): Row[] {
  let step = 0;
  return rows.map((row, i) => {
    const wanted = isGuess(row) ? labels.get(row.first.id) : undefined;
    const label = wanted === 'code' && !mayBeCode(row, rows[i + 1]) ? 'paragraph' : wanted;
    step = label === 'steps' ? step + 1 : 0;
    return label ? relabel(row, label, step) : row;
  });
}
