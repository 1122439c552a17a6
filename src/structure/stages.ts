import { joinChances, joinRows } from './joins.js';
import { labelMarked, labelOpen } from './labels.js';
import { readLines } from './lines.js';
import { keepMarkdown } from './markdown.js';
import type { Model } from './model/index.js';
import { labelDecided } from './relabel.js';
import { revise, type Row } from './rows.js';
import { findChats } from './rules/chat.js';
import { findCode } from './rules/code.js';
import { findDecoratedHeadings } from './rules/decorated-heading.js';
import { splitEnumerations } from './rules/enumeration.js';
import { findFields } from './rules/fields.js';
import { findMarkers } from './rules/markers.js';
import { findOutline } from './rules/outline.js';
import { findTables } from './rules/table.js';
import type { Decisions } from './types.js';

type Rule = (rows: readonly Row[]) => readonly Row[];

/** In order: each rule settles the rows that it knows, and the later ones leave those alone. */
const BEFORE_JOINS: readonly Rule[] = [findMarkers, findTables, findDecoratedHeadings, findChats];
const AFTER_JOINS: readonly Rule[] = [splitEnumerations, findOutline, findFields, labelMarked];

function apply(rules: readonly Rule[], rows: readonly Row[]): readonly Row[] {
  return rules.reduce((current, rule) => rule(current), rows);
}

/** A row for each line, with what is explicit in the text settled. */
export function explicitRows(text: string): readonly Row[] {
  return apply(BEFORE_JOINS, keepMarkdown(readLines(text)));
}

/** Settles the joined rows that a marker or a rule speaks for. */
export function settledByRules(rows: readonly Row[]): readonly Row[] {
  return apply(AFTER_JOINS, rows);
}

export function joinedRows(rows: readonly Row[], model: Model, joins?: Decisions['joins']): readonly Row[] {
  return settledByRules(joinRows(rows, joinChances(rows, model), joins));
}

/** The explicit rows, joined, and each with its role. */
export function labelledRows(
  explicit: readonly Row[],
  model: Model,
  { joins, labels }: Decisions = {},
): readonly Row[] {
  const rows = joinedRows(findCode(explicit, model), model, joins);
  return labelOpen(labels ? labelDecided(rows, labels) : rows, model);
}

/** The explicit rows with no guess made: whatever has no marker is a paragraph. */
export function literalRows(explicit: readonly Row[]): readonly Row[] {
  return labelMarked(explicit).map((row) => (row.role ? row : revise(row, { role: 'paragraph' })));
}
