import type { Row } from '../rows.js';
import { findChats } from './chat.js';
import { findDecoratedHeadings } from './decorated-heading.js';
import { markCommands, markQuestions, repairBold } from './emphasis.js';
import { markFields, markTerms } from './fields.js';
import { findDrawings } from './drawings.js';
import { findMarkers, findPageNumbers } from './markers.js';
import { findTables } from './table.js';
import { markTasks } from './tasks.js';

export type Rule = (rows: readonly Row[]) => readonly Row[];

/** In order: each rule settles the rows that it knows, and the later ones and the labeller leave those alone. */
export const READING_RULES: readonly Rule[] = [
  findPageNumbers,
  findMarkers,
  findDrawings,
  findTables,
  findDecoratedHeadings,
  findChats,
];

/** These finish rows that have their roles. The first to give a row emphasis wins. */
export const FINISHING_RULES: readonly Rule[] = [
  repairBold,
  markTasks,
  markQuestions,
  markCommands,
  markFields,
  markTerms,
];
