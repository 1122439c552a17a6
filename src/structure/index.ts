// The on-device formatter: note, regions, outline, a form for each series, Markdown.
import type { Draft } from '../text/types.js';
import { atOnce, type Work } from '../text/work.js';
import { withCuts } from './cuts/index.js';
import { withEmphasis } from './emphasis.js';
import { entriesOf } from './entries.js';
import { findHeadings } from './headings.js';
import { findLevels } from './levels.js';
import { castVotes } from './model/index.js';
import { readNote } from './note.js';
import type { Entry, Outline } from './outline.js';
import { withCode } from './regions/code.js';
import { withSentences } from './regions/sentences.js';
import type { Note, Row } from './rows.js';
import { markFinished } from './scope.js';
import { findSeries } from './series.js';
import { withTasks } from './tasks.js';
import { nest } from './tree.js';
import type { Hints, StructureOptions } from './types.js';
import { writeOutline } from './write/index.js';

export { writeOutline };
export type { Entry };
export type * from './types.js';

function* arrange(note: Note, headingLevel: number): Work<Entry[]> {
  const rows = withSentences(withCode(note), note.vocabulary);
  yield;
  const headings = findHeadings(rows, note.vocabulary);
  const kinOf = (row: Row): string | undefined => {
    const heading = headings.get(row);
    return heading && !heading.isOffered ? heading.style : undefined;
  };
  yield;
  const nodes = nest(rows, (row) => kinOf(row) !== undefined);
  yield;
  const series = findSeries(nodes, kinOf);
  yield;
  return entriesOf(nodes, series, headings, findLevels(rows, headings, headingLevel, note.vocabulary));
}

/** The outline that the writer seems to have meant. */
export function* findOutline(text: string, options: StructureOptions, hints?: Hints): Work<Outline> {
  const note = yield* readNote(text, hints);
  yield* castVotes(note);
  markFinished(note.rows);
  const entries = yield* withCuts(yield* arrange(note, options.headingLevel), note);
  const { vocabulary } = note;
  return { text, vocabulary, entries: withEmphasis(withTasks(entries, vocabulary), vocabulary) };
}

/** The outline that a text shows as it stands. Nothing is guessed, so no vote is cast. */
export function* readOutline(text: string): Work<Outline> {
  const note = yield* readNote(text, undefined, false);
  for (const row of note.rows) row.isFinished = true;
  return { text, entries: yield* arrange(note, 1) };
}

export function* draftStructure(text: string, options: StructureOptions, hints?: Hints): Work<Draft[]> {
  return yield* writeOutline(yield* findOutline(text, options, hints), options);
}

/** The same, for a caller that cannot wait. */
export function formatStructure(text: string, options: StructureOptions, hints?: Hints): Draft[] {
  return atOnce(draftStructure(text, options, hints));
}

/** What a plain Accept writes: the drafts, less the close calls, which stay as typed. */
export function sureText(text: string, drafts: readonly Draft[]): string {
  return drafts
    .map(({ from, to, markdown, uncertain }) => (uncertain ? text.slice(from, to) : markdown))
    .join('');
}
