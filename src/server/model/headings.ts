import { formatStructure } from '../../structure/index.js';
import type { Draft, StructureOptions } from '../../structure/types.js';

// A model that sees only a later part of a memo cannot know that the title has been given.

/** The level of the memo's sections: one below the top, if the rules find that it opens with a title. */
export function sectionLevel(drafts: readonly Draft[], top: number): number {
  const [first, ...rest] = drafts.filter(({ kind }) => kind !== 'other');
  const isTop = (draft: Draft): boolean => draft.kind === 'heading' && levelOf(draft.markdown) <= top;
  return first && isTop(first) && !rest.some(isTop) ? Math.min(top + 1, 6) : top;
}

/** Moves the headings that `answer` adds to `source` down together, until none is above `level`. */
export function lowerHeadings(
  source: string,
  answer: string,
  level: number,
  options: StructureOptions,
): string {
  const typed = new Set(source.split('\n').map((line) => line.trim()));
  const blocks = formatStructure(answer, options).map(({ from, to, kind }) => {
    const text = answer.slice(from, to);
    return { text, added: kind === 'heading' && levelOf(text) > 0 && !typed.has(text.trim()) };
  });
  const shift = blocks.reduce(
    (most, { text, added }) => (added ? Math.max(most, level - levelOf(text)) : most),
    0,
  );
  const lower = (marks: string): string => '#'.repeat(Math.min(marks.length + shift, 6));
  return blocks.map(({ text, added }) => (added ? text.replace(/#+/, lower) : text)).join('');
}

function levelOf(heading: string): number {
  return /^#{1,6}(?=\s)/.exec(heading.trimStart())?.[0].length ?? 0;
}
