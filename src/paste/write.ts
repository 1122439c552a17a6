import { writeFence } from '../text/fences.js';
import { escapeBlockStart } from '../text/literal.js';
import { inside, openContainer, pastedMarker, STEPS_ABOVE, type Opened } from './containers.js';
import { sliceWords, trimWords, writeInline, type Words } from './inline.js';
import { writeTable } from './table.js';
import type { Gain, Written } from '../text/types.js';
import type { Passage, PasteOptions } from './types.js';

export interface Setting extends PasteOptions {
  /** How many levels each heading moves down. */
  readonly shift: number;
  /** The line of the block that a place in the pasted text is on. */
  readonly lineOf: (offset: number) => number;
  /** A numbered list stands just above the block. */
  readonly belowSteps: boolean;
}

function plain(markdown: string): Written {
  return { markdown, bare: markdown, gains: [] };
}

export function joinLines(lines: readonly Written[]): Written {
  return {
    markdown: lines.map(({ markdown }) => markdown).join('\n'),
    bare: lines.map(({ bare }) => bare).join('\n'),
    gains: lines.flatMap(({ gains }) => gains),
  };
}

export function linesOf(words: Words): Words[] {
  return Array.from(words.text.matchAll(/(?<=^|\n)[^\n]*/g), ({ 0: line, index }) =>
    sliceWords(words, index, index + line.length),
  );
}

/** One block of the page: a paragraph, a heading, code, a table, or a list or a quote with all that it holds. */
export function writeBlock(passages: readonly Passage[], setting: Setting): Written {
  const lines: Written[] = [];
  const labels: Gain[] = [];
  let open: Opened[] = [];
  for (const [first, ...cells] of groupCells(passages)) {
    const { path } = first;
    const kept = open.filter(({ container }, depth) => container === path[depth]).length;
    const sibling = open[kept];
    const startsItem = kept < path.length && path.at(-1)?.kind === 'item';
    const pasted = startsItem ? pastedMarker(first) : { length: 0 };
    const fresh = path.slice(kept).map((container, index, all) => {
      const above = index ? undefined : sibling;
      const isBelowSteps = !lines.length && !index && setting.belowSteps;
      const own = index === all.length - 1 ? pasted : { length: 0 };
      const opened = openContainer(container, own, above ?? (isBelowSteps ? STEPS_ABOVE : undefined));
      if (container.kind === 'item' && container.label && opened.marker !== opened.bare)
        labels.push({ before: '', after: container.label, line: setting.lineOf(first.from) });
      return opened;
    });
    open = [...open.slice(0, kept), ...fresh];

    const [next] = fresh;
    const isTight =
      next?.container.kind === 'item' &&
      !next.isNewList &&
      (sibling?.container.kind === 'item' || (!sibling && path[kept - 1]?.kind === 'item'));
    if (lines.length && !isTight) lines.push(inside(open.slice(0, kept), plain('')));
    const body = first.cell
      ? writeTable([first, ...cells], setting.lineOf)
      : writeLeaf(first, pasted.length, setting);
    body.forEach((line, index) => lines.push(inside(open, line, index ? open.length : kept)));
  }
  const block = joinLines(lines);
  const [label] = labels;
  const numbers = label ? [{ ...label, after: labels.map(({ after }) => after).join(' ') }] : [];
  return { ...block, gains: [...numbers, ...block.gains] };
}

/** The cells of one table together, and every other passage alone. */
function groupCells(passages: readonly Passage[]): [Passage, ...Passage[]][] {
  const groups: [Passage, ...Passage[]][] = [];
  for (const passage of passages) {
    const last = groups.at(-1);
    if (passage.cell && passage.cell.table === last?.[0].cell?.table) last.push(passage);
    else groups.push([passage]);
  }
  return groups;
}

/** Its lines, from the character at `start` on. */
function writeLeaf(passage: Passage, start: number, { shift, breaks, lineOf }: Setting): Written[] {
  const words = sliceWords(passage, start);
  const line = lineOf(passage.from);
  if (passage.role === 'code') {
    const code = (start && passage.lead.slice(0, start).trim() ? words : passage).text.split('\n');
    return writeFence(code, passage.language ?? '')
      .split('\n')
      .map(plain);
  }
  const edit = ({ markdown, bare, gains }: Written, change: (text: string) => string): Written => ({
    markdown: change(markdown),
    bare: change(bare),
    gains,
  });
  if (passage.role === 'heading') {
    const hashes = '#'.repeat(Math.min(6, (passage.level ?? 1) + shift));
    const title = writeInline(trimWords({ ...words, text: words.text.replace(/[\n\t]/g, ' ') }), line, [
      'bold',
    ]);
    // A last `#` would be read as closing the heading.
    return [edit(title, (text) => `${hashes} ${text.replace(/ (#+)$/, ' \\$1')}`)];
  }
  // Word puts a tab after a label such as `a.`.
  const spaced = { ...words, text: words.text.replace(/^(\s*\S+)\t/, '$1 ') };
  const lines = linesOf(trimWords(spaced)).map(trimWords);
  return lines.map((each, index) => {
    const ending = !breaks && each.text && lines[index + 1]?.text ? '  ' : '';
    return edit(writeInline(each, line + index), (text) => escapeBlockStart(text) + ending);
  });
}
