import type { Model } from './model/index.js';
import { labelSamples } from './model/label-features.js';
import { tag } from './model/tagger.js';
import { Ending } from './model/traits.js';
import type { Marker } from './markers.js';
import { isTagLine, revise, type Role, type Row } from './rows.js';
import { readField } from './rules/fields.js';
import type { Label } from './types.js';

const QUESTION_OR_ANSWER = /^[QA问答]\d* ?[:：]/;
const WIDEST_HEADING = 90;
const NEVER_ENDS_HEADING: readonly number[] = [Ending.colon, Ending.comma];

/** Settles each row whose marker says what it is. */
export function labelMarked(rows: readonly Row[]): Row[] {
  return rows.map((row) => {
    if (row.role) return row;
    const type = row.marker?.type;
    if (!type)
      return isTagLine(row) || QUESTION_OR_ANSWER.test(row.text) ? revise(row, { role: 'paragraph' }) : row;
    return revise(row, { role: type === 'bullet' || type === 'number' || type === 'letter' ? 'item' : type });
  });
}

/** Labels the open rows as paragraphs, headings or items. */
export function labelOpen(rows: readonly Row[], model: Model): Row[] {
  const tagged = tag(model.label, labelSamples(rows, model.describe));
  const labelled = rows.map((row, i) => {
    const [paragraph = 1, heading = 0, item = 0] = tagged[i] ?? [];
    if (row.role) return row;
    const { width, ending } = model.describe(row.text);
    // A heading has something under it. A line that ends in a colon introduces what follows as it is.
    const mayHead =
      i < rows.length - 1 &&
      width <= WIDEST_HEADING &&
      !NEVER_ENDS_HEADING.includes(ending) &&
      !/^(?:the|an?|or|and)$/i.test(row.text);
    const isOneOfFields =
      readField(row.text) &&
      readField(rows[i + 1]?.text ?? '') &&
      rows[i + 1]?.first.gap &&
      !rows[i + 1]?.role &&
      !/[.。]$/.test(rows[i + 1]?.text ?? '');
    if (isOneOfFields && item < 0.5) return revise(row, { role: 'paragraph' });
    const chances: [Role, number][] = [
      ['paragraph', mayHead ? paragraph : paragraph + heading],
      ['heading', mayHead ? heading : 0],
      ['item', item],
    ];
    const [role, confidence] = chances.reduce((best, chance) => (chance[1] > best[1] ? chance : best));
    return revise(row, { role, confidence });
  });
  // One item is no list, unless it is all that stands under a heading or a colon.
  return labelled.map((row, i) => {
    const above = labelled[i - 1];
    const isAlone =
      row.role === 'item' && !rows[i]?.role && above?.role !== 'item' && labelled[i + 1]?.role !== 'item';
    const isIntroduced = above && (above.role === 'heading' || /[:：]$/.test(above.text));
    const below = labelled[i + 1];
    const introduces =
      row.role === 'item' &&
      !rows[i]?.role &&
      /[:：]$/.test(row.text) &&
      below?.first.indent === row.first.indent;
    return introduces || (isAlone && !isIntroduced) ? revise(row, { role: 'paragraph' }) : row;
  });
}

/** The row as a model or the writer labelled it. `step` numbers a step that has no number of its own. */
export function relabel(row: Row, label: Label, step: number): Row {
  const typed = row.marker;
  const marked = (type: Marker['type'], value: number, box: string): Marker => {
    const style = type === typed?.type ? typed.style : type;
    return { type, style, length: 0, value, box, form: 'typed' };
  };
  const sure = { ...row, confidence: 1 };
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

/** Open, or called code by the tagger: nothing explicit has settled the row. */
export function isGuess({ role, marker }: Row): boolean {
  return !role || (role === 'code' && !marker);
}

/** Applies labels that were decided elsewhere to the rows that nothing explicit has settled. */
export function labelDecided(rows: readonly Row[], labels: ReadonlyMap<number, Label>): Row[] {
  let step = 0;
  return rows.map((row) => {
    const label = isGuess(row) ? labels.get(row.first.id) : undefined;
    step = label === 'steps' ? step + 1 : 0;
    return label ? relabel(row, label, step) : row;
  });
}
