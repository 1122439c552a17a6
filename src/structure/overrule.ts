import type { Verdicts } from './choose.js';
import { breaksWord } from './joins.js';
import type { Choice } from './model/index.js';
import type { Row } from './rows.js';
import type { Decisions, Label } from './types.js';

// How decisions that were made elsewhere win over the rules and the labeller.

const CHOICE_OF: Readonly<Record<Label, Choice>> = {
  heading: 'heading',
  paragraph: 'paragraph',
  quote: 'paragraph',
  list: 'item',
  steps: 'item',
  tasks: 'item',
  code: 'code',
};

/** Runs a rule that guesses, such as at a table or a chat, on the rows about which nothing was decided. */
export function unlessDecided(
  rule: (rows: readonly Row[]) => readonly Row[],
  rows: readonly Row[],
  { labels, joins }: Decisions,
): readonly Row[] {
  const hidden = new Map<Row, Row>();
  const shown = rows.map((row) => {
    if (!labels?.has(row.first.id) && !joins?.get(row.first.id)) return row;
    const standIn: Row = { ...row, role: 'kept' };
    hidden.set(standIn, row);
    return standIn;
  });
  return rule(shown).map((row) => hidden.get(row) ?? row);
}

/** What the decisions say that a row must and must not be. Where they are silent, a broken word is joined. */
export function verdictsOn(
  { joins, labels }: Decisions,
  above: Row | undefined,
  row: Row,
  below: Row | undefined,
): Verdicts {
  const label = labels?.get(row.first.id);
  const join = joins?.get(row.first.id) ?? (label ? false : breaksWord(above, row) || undefined);
  const isContinued = below !== undefined && joins?.get(below.first.id) === true;
  if (!label || join) return isContinued ? { join, code: false, heading: false } : { join };
  const only = { join, code: false, heading: false, item: false, paragraph: false };
  // A heading or a line of code gets its label once the next line has been joined to it.
  return isContinued && CHOICE_OF[label] !== 'item' ? only : { ...only, [CHOICE_OF[label]]: true };
}
