import { withLf, withoutByteOrderMark } from '../text/lines.js';
import { atOnce, type Work } from '../text/work.js';
import { changesOf, type Change } from './changes.js';
import { compare } from './compare/compare.js';
import { movedLabels, movedLines, movedSections, type Placed } from './compare/outline.js';
import type { Trial } from './compare/seam.js';
import { mayCut } from './compare/seams.js';
import { byLine, describe, type Finding } from './findings.js';
import { Answer } from './read/answer.js';
import { Source } from './read/source.js';

/** Where a block stands in a memo. */
export type Place = Omit<Trial, 'answer'>;

export interface Verdict {
  /** In the order of their lines. */
  readonly findings: Finding[];
  /** Each with its finding, unless it only follows from another. */
  readonly changes: readonly (Change & { readonly finding?: Finding })[];
  readonly lines: readonly Placed[];
}

const BLANKS = /^\s*\n/;
const BLANKS_AT_TOP = /^\s*\n(?!\s*(?:---|\+\+\+))/;

/** A text as the check reads it. */
export function normalised(text: string): string {
  return withoutByteOrderMark(withLf(text));
}

/** Compares one block's Markdown with its range of the memo. */
export function* judgeBlock(place: Place, markdown: string): Work<Verdict> {
  const { source, range } = place;
  const [typed, written] = [source.slice(range), normalised(markdown)];
  const atTop = source.atTop && range.from === 0;
  // Blank lines round a block say nothing, except at the top, where they would make front matter plain.
  const trim = (text: string): string => text.replace(atTop ? BLANKS_AT_TOP : BLANKS, '').trimEnd();
  // The same characters may be a marker once they start a line.
  const isAsTyped =
    trim(typed) === trim(written) && (range.from === 0 || source.text[range.from - 1] === '\n');
  // Even so, its items may be the parents of the next block's.
  if (isAsTyped && !source.lineAt(range.to).indent) return { findings: [], changes: [], lines: [] };

  const { slips, faults, lines } = yield* compare({ answer: new Answer(written, atTop), ...place });
  if (isAsTyped) return { findings: [], changes: [], lines };
  const changes = changesOf(slips).map((change) => ({ ...change, finding: describe(change) }));
  const findings = [...changes.flatMap((change) => change.finding ?? []), ...faults];
  return { findings: findings.sort(byLine), changes, lines };
}

/** What has changed in how the lines stand to each other, in one block or in several. */
export function judgeLines(source: Source, lines: readonly Placed[]): Finding[] {
  return [movedLines, movedSections, movedLabels].flatMap((judge) => judge(source, lines)).sort(byLine);
}

/** With a tick on one side only, the rest of a line starts its own as typed, where these would be syntax. */
const STARTS_BLOCK = /^(?:[-+*](?!\S)|[>#|<=]|```|~~~|\[[^\]]*\]:)/;

/** Whether a block may start at this place of the memo, under any ticks. */
export function mayStartBlock(source: Source, at: number): boolean {
  const line = source.lineAt(at);
  const head = source.text.slice(Math.max(line.from, at - 80), at);
  const tail = source.text.slice(at, Math.min(line.to, at + 80));
  if (!head.trim() || !tail.trim()) return true;
  const [from, to] = [at - head.length + head.trimEnd().length, at + tail.search(/\S/)];
  return !STARTS_BLOCK.test(tail.trimStart()) && mayCut(source, { from, to });
}

/** Compares Markdown with a source that stands alone. `line` is the number of its first line. */
export function checkBlock(
  text: string,
  markdown: string,
  { line, midLine }: { line: number; midLine?: boolean },
): Finding[] {
  // What stands in front keeps the first sign from being a marker.
  const front = midLine ? 'a, ' : '';
  const source = atOnce(Source.read(front + normalised(text), line === 1));
  const range = { from: front.length, to: source.text.length };
  const { findings, lines } = atOnce(judgeBlock({ source, range, lastStep: 0, leadsIn: false }, markdown));
  return [...findings, ...judgeLines(source, lines)].map((one) => ({ ...one, line: one.line + line - 1 }));
}
