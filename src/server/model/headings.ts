// A model that sees only a later part of a memo cannot know that the title has been given.
import { readOutline } from '../../structure/index.js';
import type { Entry, Outline } from '../../structure/outline.js';
import { atOnce } from '../../text/work.js';

function headingsOf({ entries }: Outline): (Entry & { level: number })[] {
  return entries.flatMap((entry) => (entry.form === 'heading' ? { ...entry, level: entry.level ?? 1 } : []));
}

/**
 * The level of a long memo's sections, as the answer to its first part has them. Where that shows none, the
 * device's outline of the whole memo says whether it has a title.
 */
export function sectionLevel(opening: string, whole: Outline, top: number): number {
  const levels = headingsOf(atOnce(readOutline(opening))).map(({ level }) => level);
  if (levels.length > 1) return Math.min(...levels.slice(1));
  const [first, ...others] = headingsOf(whole);
  const hasTitle =
    first && first.from === whole.entries[0]?.from && others.every(({ level }) => level > first.level);
  return hasTitle && levels[0] ? levels[0] + 1 : top;
}

/** Moves the headings that `answer` adds to `source` down together, until none is above `level`. */
export function lowerHeadings(source: string, answer: string, level: number): string {
  const typed = new Set(headingsOf(atOnce(readOutline(source))).map(({ words }) => words));
  const added = headingsOf(atOnce(readOutline(answer))).filter(({ words }) => !typed.has(words));
  const shift = Math.max(0, ...added.map((heading) => level - heading.level));
  const starts = new Set(added.map(({ from }) => from));
  return answer.replace(/^#+/gm, (marks, at: number) =>
    starts.has(at) ? '#'.repeat(Math.min(marks.length + shift, 6)) : marks,
  );
}
