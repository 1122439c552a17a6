import type { Work } from '../../text/work.js';
import { compareBlock, findingsOf, type Place } from '../block.js';
import type { Finding } from '../findings.js';
import { HIDDEN, RAW } from '../read/reading.js';
import { Texts, type Undo } from './texts.js';
import { escapeAt, undoDifference } from './undo.js';

/** Harmless changes, which may be taken together: punctuation and capitals, spelling, filler or repeated words. */
export type ChangeKind = 'punctuation' | 'spelling' | 'filler';

/** One change that a formatter made to the words, which the writer may take by itself. */
export interface WordChange {
  /** One of the block's `findings`. */
  finding: Finding;
  /** Absent where the change must be judged by itself, as a number, a date, a link, a command or a negation must. */
  kind?: ChangeKind;
  ticked: boolean;
  /** Where the block's `markdown` has `typed`, or `proposed` once this is ticked. */
  at: number;
  typed: string;
  proposed: string;
}

export interface Restored {
  readonly markdown: string;
  readonly findings: readonly Finding[];
  readonly changes: readonly WordChange[];
}

/** An answer's block with the writer's words put back, if that passes the check. */
export function* restoreWords(source: string, answer: string, place: Place): Work<Restored | undefined> {
  const comparison = yield* compareBlock(source, answer, place);
  if (!comparison) return;
  const { findings, differences, vanished } = comparison;
  const texts = new Texts(comparison.source, comparison.answer, answer);
  const edits: (Undo & { finding?: Finding })[] = vanished.flatMap((at) => escapeAt(texts, at));
  for (const [index, difference] of differences.entries()) {
    const undo = undoDifference(texts, difference);
    // Half of a comment or a strike does nothing alone, and with its other half hides the words between.
    const roles = comparison.answer.roles.slice(difference.after.from, difference.after.to);
    const hides = roles.includes(RAW) || roles.includes(HIDDEN);
    if (undo) edits.push({ ...undo, finding: hides ? undefined : findings[index] });
  }

  let markdown = '';
  let copied = 0;
  const changes: WordChange[] = [];
  for (const { from, to, typed, finding } of edits.sort((a, b) => a.from - b.from || a.to - b.to)) {
    if (from < copied) continue;
    markdown += answer.slice(copied, from);
    const proposed = answer.slice(from, to);
    if (finding && typed !== proposed)
      changes.push({ finding, ticked: false, at: markdown.length, typed, proposed });
    markdown += typed;
    copied = to;
  }
  markdown += answer.slice(copied);
  if (markdown === answer || findingsOf(yield* compareBlock(source, markdown, place)).length) return;
  return { markdown, findings, changes: changes.filter((change) => standsAlone(change, markdown)) };
}

/** Taking half of an emphasis would restyle other words, and a step that comes or goes renumbers those below. */
function standsAlone({ at, typed, proposed }: WordChange, markdown: string): boolean {
  const delimiters = proposed.replace(/\\./g, '').match(/[*`]+/g)?.length ?? 0;
  const isStep = /(?:^|\n)\s*\d+[.)] /.test(typed + proposed);
  return delimiters % 2 === 0 && !(isStep && markdown.slice(at + typed.length).trim());
}
