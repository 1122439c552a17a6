import { mapEach, type Work } from '../text/work.js';
import { choose, type Verdicts } from './choose.js';
import { withConventions } from './conventions.js';
import { cutRows } from './cuts/index.js';
import { pooledChances } from './habits.js';
import { joinRows } from './joins.js';
import { readRows } from './read-rows.js';
import { isLoneComment, isLoneItem, withChoice } from './labels.js';
import { guessRows, type Chances, type Choice } from './model/index.js';
import { unlessDecided, verdictsOn } from './overrule.js';
import { labelDecided } from './relabel.js';
import type { Row } from './rows.js';
import { findChats } from './rules/chat.js';
import { findDrawings } from './rules/drawings.js';
import { FINISHING_RULES, READING_RULES, type Rule } from './rules/index.js';
import { findTables } from './rules/table.js';
import type { Decisions } from './types.js';

/** These only guess, so a decision made elsewhere wins over them. */
const GUESSING_RULES: readonly Rule[] = [findDrawings, findTables, findChats];

/** How much more a harmful guess costs than a right one gains. */
const CAUTION = 3;

/** A text with what is explicit in it settled, and the labeller's opinion of each line. */
export interface Reading {
  readonly rows: readonly Row[];
  /** After the writer's habits and the conventions. */
  readonly chances: readonly Chances[];
}

function* apply(rules: readonly Rule[], rows: readonly Row[]): Work<readonly Row[]> {
  let revised = rows;
  for (const rule of rules) {
    yield;
    revised = rule(revised);
  }
  return revised;
}

/** A row for each line, with what is explicit in the text settled. */
export function explicitRows(text: string, decisions: Decisions = {}): Work<readonly Row[]> {
  const rules = READING_RULES.map((rule): Rule =>
    GUESSING_RULES.includes(rule) ? (rows) => unlessDecided(rule, rows, decisions) : rule,
  );
  return apply(rules, readRows(text));
}

export function* readText(text: string, decisions?: Decisions): Work<Reading> {
  const rows = yield* explicitRows(text, decisions);
  const pooled = pooledChances(rows, yield* guessRows(rows));
  yield;
  return { rows, chances: withConventions(rows, pooled) };
}

/** A choice for each row of a reading. */
export interface Choices {
  /** With the harm of a wrong guess weighed in. */
  readonly chosen: readonly Choice[];
  /** Where these differ from the chosen ones, it was a close call. */
  readonly likeliest: readonly Choice[];
  readonly verdicts: readonly Verdicts[];
}

export function* chooseRoles({ rows, chances }: Reading, decisions: Decisions = {}): Work<Choices> {
  const verdicts = rows.map((row, i) => verdictsOn(decisions, rows[i - 1], row, rows[i + 1]));
  const chosen = yield* choose(rows, chances, CAUTION, verdicts);
  return { chosen, likeliest: yield* choose(rows, chances, 0, verdicts), verdicts };
}

/** The rows of a text, joined and cut, each with its role. */
export function* decideRows(text: string, decisions?: Decisions): Work<readonly Row[]> {
  const reading = yield* readText(text, decisions);
  return yield* applyChoices(reading, yield* chooseRoles(reading, decisions), decisions);
}

export function* applyChoices(
  { rows, chances }: Reading,
  { chosen, likeliest, verdicts }: Choices,
  { labels, cuts }: Decisions = {},
): Work<readonly Row[]> {
  const labelled = yield* mapEach(rows, (row, i): Row => {
    if (row.role) return row;
    const own = chances[i] as Chances;
    const choice = isLoneComment(rows, chosen, i) && !verdicts[i]?.code ? 'paragraph' : (chosen[i] as Choice);
    // A line that may be the rest of an item stays under it, as it was typed.
    const hangs = choice === 'paragraph' && own.join > 0.2;
    const isUnsure = choice === 'paragraph' && likeliest[i] !== chosen[i];
    const isCertain = choice !== 'paragraph' && choice !== 'join' && verdicts[i]?.[choice];
    return { ...withChoice(row, choice), confidence: own[choice], hangs, isUnsure, isCertain };
  });
  const joined = joinRows(
    labelled,
    chosen.map((choice) => choice === 'join'),
  );
  const listed = joined.map((row, i): Row =>
    isLoneItem(joined[i - 1], row, joined[i + 1]) ? { ...row, role: 'paragraph' } : row,
  );
  yield;
  return yield* apply(FINISHING_RULES, cutRows(labels ? labelDecided(listed, labels) : listed, cuts));
}
