import { cutRows } from './cuts/index.js';
import { fillsGap, isLoneItem, pooledChances } from './habits.js';
import { joinRows } from './joins.js';
import { readRows } from './kept.js';
import { choose, mayBeCode, withChoice, type Chances } from './labels.js';
import { guessRows, type Choice, type Guess } from './model/index.js';
import { labelDecided } from './relabel.js';
import { isPlain, type Row } from './rows.js';
import { findChats } from './rules/chat.js';
import { findDecoratedHeadings } from './rules/decorated-heading.js';
import { markFields } from './rules/fields.js';
import { findMarkers } from './rules/markers.js';
import { findTables } from './rules/table.js';
import type { Decisions } from './types.js';

type Rule = (rows: readonly Row[]) => readonly Row[];

/** In order: each rule settles the rows that it knows, and the later ones and the network leave those alone. */
const READING_RULES: readonly Rule[] = [findMarkers, findTables, findDecoratedHeadings, findChats];
/** These finish rows that have their roles. */
const FINISHING_RULES: readonly Rule[] = [markFields];

/** How much more a harmful guess costs than a right one gains. */
export const CAUTION = 2;

/** A text with what is explicit in it settled, and the network's opinion of each line. */
export interface Reading {
  readonly rows: readonly Row[];
  readonly guesses: readonly Guess[];
}

function apply(rules: readonly Rule[], rows: readonly Row[]): readonly Row[] {
  return rules.reduce((current, rule) => rule(current), rows);
}

/** A row for each line, with what is explicit in the text settled. */
export function explicitRows(text: string): readonly Row[] {
  return apply(READING_RULES, readRows(text));
}

export function readText(text: string): Reading {
  const rows = explicitRows(text);
  return { rows, guesses: guessRows(rows) };
}

/** What the decisions say that a row must and must not be. */
function verdictsOn(
  { joins, labels }: Decisions,
  row: Row,
  below: Row | undefined,
): Partial<Record<Choice, boolean>> {
  const label = labels?.get(row.first.id);
  const join = joins?.get(row.first.id) ?? (label ? false : undefined);
  const isContinued = below !== undefined && joins?.get(below.first.id) === true;
  return isContinued || (label && label !== 'code') ? { join, code: false, heading: false } : { join };
}

/** The rows of a text, joined and cut, each with its role. With no `caution`, every likeliest guess is taken. */
export function decideRows(
  { rows, guesses }: Reading,
  decisions: Decisions = {},
  caution = CAUTION,
): readonly Row[] {
  const chances = pooledChances(rows, guesses);
  const decided = (row: Row, i: number): Partial<Record<Choice, boolean>> =>
    verdictsOn(decisions, row, rows[i + 1]);
  const chosen = choose(rows, chances, caution, decided);
  const likeliest = choose(rows, chances, 0, decided);
  const labelled = rows.map((row, i): Row => {
    if (row.role) return row;
    const own = chances[i] as Chances;
    const isLeft = chosen[i] === 'paragraph' && isPlain(row) && mayBeCode(row, rows[i + 1]);
    const choice = (isLeft && fillsGap(rows, chosen, i, own)) || (chosen[i] as Choice);
    // A line that may be the rest of an item stays under it, as it was typed.
    const depth = Math.max(guesses[i]?.depth ?? 0, Number(choice === 'paragraph' && own.join > 0.2));
    const isUnsure = choice === 'paragraph' && likeliest[i] !== choice;
    return { ...withChoice(row, choice), confidence: own[choice], depth, isUnsure };
  });
  const joined = joinRows(
    labelled,
    chosen.map((choice) => choice === 'join'),
  );
  const listed = joined.map((row, i): Row =>
    isLoneItem(joined[i - 1], row, joined[i + 1]) ? { ...row, role: 'paragraph' } : row,
  );
  const { labels, cuts } = decisions;
  return apply(FINISHING_RULES, cutRows(labels ? labelDecided(listed, labels) : listed, cuts));
}
