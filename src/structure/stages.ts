import { cutRows } from './cuts/index.js';
import { joinChances, joinRows } from './joins.js';
import { labelMarked, labelOpen } from './labels.js';
import { readRows } from './kept.js';
import type { Model } from './model/index.js';
import { labelDecided } from './relabel.js';
import { type Row } from './rows.js';
import { findChats } from './rules/chat.js';
import { findCode } from './rules/code.js';
import { findDecoratedHeadings } from './rules/decorated-heading.js';
import { findFields } from './rules/fields.js';
import { findMarkers } from './rules/markers.js';
import { findOutline } from './rules/outline.js';
import { findTables } from './rules/table.js';
import type { Decisions } from './types.js';

type Rule = (rows: readonly Row[]) => readonly Row[];

/** In order: each rule settles the rows that it knows, and the later ones leave those alone. */
const BEFORE_JOINS: readonly Rule[] = [findMarkers, findTables, findDecoratedHeadings, findChats];
const AFTER_JOINS: readonly Rule[] = [findOutline, findFields, labelMarked];

function apply(rules: readonly Rule[], rows: readonly Row[]): readonly Row[] {
  return rules.reduce((current, rule) => rule(current), rows);
}

/** A row for each line, with what is explicit in the text settled. */
export function explicitRows(text: string): readonly Row[] {
  return apply(BEFORE_JOINS, readRows(text));
}

/** Settles the joined rows that a marker or a rule speaks for. */
export function settledByRules(rows: readonly Row[]): readonly Row[] {
  return apply(AFTER_JOINS, rows);
}

export function joinedRows(rows: readonly Row[], model: Model, { joins, cuts }: Decisions): readonly Row[] {
  return settledByRules(cutRows(joinRows(rows, joinChances(rows, model), joins), cuts));
}

/** The explicit rows, joined, and each with its role. */
export function labelledRows(
  explicit: readonly Row[],
  model: Model,
  decisions: Decisions = {},
): readonly Row[] {
  const rows = joinedRows(findCode(explicit, model), model, decisions);
  return labelOpen(decisions.labels ? labelDecided(rows, decisions.labels) : rows, model);
}
