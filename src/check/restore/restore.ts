import { lineEndingOf, withLineEnding } from '../../text/lines.js';
import { stepOf } from '../../text/markers.js';
import type { Work } from '../../text/work.js';
import { judgeBlock, normalised, type Place, type Verdict } from '../block.js';
import type { ChangeKind } from '../changes.js';
import { movedLines } from '../compare/outline.js';
import type { Finding } from '../findings.js';
import { undo } from './undo.js';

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
  /** False where a cut falls at no typed mark, so that the structure too is only offered. */
  readonly ticked: boolean;
}

/** An answer's block with the writer's words put back, if that passes the check. */
export function* restoreWords(place: Place, answer: string, verdict: Verdict): Work<Restored | undefined> {
  const { findings, changes: found } = verdict;
  const [written, ending] = [normalised(answer), lineEndingOf(answer)];
  const edits = found.flatMap((change) => {
    const edit = undo(change);
    return edit ? { ...change, ...edit } : [];
  });
  let markdown = answer.startsWith('\ufeff') ? '\ufeff' : '';
  let copied = 0;
  const changes: WordChange[] = [];
  edits.sort((one, other) => one.from - other.from || one.to - other.to);
  for (const { from, to, text, finding, kind, seam } of edits) {
    if (from < copied) continue;
    markdown += withLineEnding(written.slice(copied, from), ending);
    const [typed, proposed] = [withLineEnding(text, ending), withLineEnding(written.slice(from, to), ending)];
    // Half of a comment or a strike does nothing alone, and with its other half hides the words between.
    const roles = [...seam.answer.roles.slice(from, to), ...seam.come.map(({ role }) => role)];
    const hides = roles.some((role) => role === 'raw' || role === 'hidden');
    if (finding && !hides && standsAlone(text, proposed, written.slice(to, to + LOOKED_AT)))
      changes.push({ finding, ...(kind && { kind }), ticked: false, at: markdown.length, typed, proposed });
    markdown += typed;
    copied = to;
  }
  markdown += withLineEnding(written.slice(copied), ending);
  if (markdown === answer) return;
  const left = yield* judgeBlock(place, markdown);
  const cuts = left.changes.flatMap(({ type, finding }) => (type === 'cut' && finding ? [finding] : []));
  if (cuts.length < left.findings.length || movedLines(place.source, left.lines).length) return;
  const unknown = cuts.filter((cut) => !findings.some(({ before }) => before === cut.before));
  return { markdown, findings: [...findings, ...unknown], changes, ticked: !cuts.length };
}

const LOOKED_AT = 200;

/** An escape is no choice, half of an emphasis would restyle other words, and a step that comes or goes renumbers those below. */
function standsAlone(typed: string, proposed: string, below: string): boolean {
  const delimiters = proposed.replace(/\\./g, '').match(/[*`]+/g)?.length ?? 0;
  const isStep = (typed + proposed).split('\n').some(stepOf);
  const unescaped = (text: string): string => text.replace(/\\(?=\W|_)/g, '');
  const isEscape = unescaped(typed) === unescaped(proposed) || typed === `\\${proposed}`;
  return !isEscape && delimiters % 2 === 0 && !(isStep && below.trim());
}
