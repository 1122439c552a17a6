import { formatStructure } from '../../structure/index.js';
import type { StructureOptions } from '../../structure/types.js';
import { splitLines } from '../../text/lines.js';
import type { Draft } from '../../text/types.js';

// A model that sees only a later part of a memo cannot know that the title has been given.

/**
 * The level of a long memo's sections, as the answer to its first part has them. Where that shows none, the
 * `drafts` that the rules made of the whole memo say whether it has a title.
 */
export function sectionLevel(opening: string, drafts: readonly Draft[], options: StructureOptions): number {
  const [title = 0, ...rest] = blocksOf(opening, options).map(({ level }) => level);
  const sections = rest.filter((level) => level > 0);
  if (sections.length > 0) return Math.min(...sections);
  const isTop = ({ kind, markdown }: Draft): boolean =>
    kind === 'heading' && levelOf(markdown) <= options.headingLevel;
  const [first, ...others] = drafts.filter(({ kind }) => kind !== 'other');
  return title > 0 && first && isTop(first) && !others.some(isTop) ? title + 1 : options.headingLevel;
}

/** Moves the headings that `answer` adds to `source` down together, until none is above `level`. */
export function lowerHeadings(
  source: string,
  answer: string,
  level: number,
  options: StructureOptions,
): string {
  const typed = new Set(splitLines(source).map(({ text }) => text.trim()));
  const blocks = blocksOf(answer, options);
  const added = new Set(blocks.filter((block) => block.level > 0 && !typed.has(block.text.trim())));
  const shift = Math.max(0, ...Array.from(added, (block) => level - block.level));
  const lower = (marks: string): string => '#'.repeat(Math.min(marks.length + shift, 6));
  return blocks.map((block) => (added.has(block) ? block.text.replace(/#+/, lower) : block.text)).join('');
}

/** The blocks of some Markdown, as written. `level` is 0 for any but a heading. */
function blocksOf(markdown: string, options: StructureOptions): { text: string; level: number }[] {
  return formatStructure(markdown, options).map(({ from, to, kind }) => {
    const text = markdown.slice(from, to);
    return { text, level: kind === 'heading' ? levelOf(text) : 0 };
  });
}

function levelOf(heading: string): number {
  return /^#{1,6}(?=\s)/.exec(heading.trimStart())?.[0].length ?? 0;
}
