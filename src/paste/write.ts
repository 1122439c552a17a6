import { writeFence } from '../text/fences.js';
import { escapeBlockStart } from '../text/literal.js';
import { sliceWords, trimWords, writeInline, type Words } from './inline.js';
import { writeTable } from './table.js';
import type { Container, Gain, Passage, PasteOptions, Written } from './types.js';

/** With Word's, which are letters and private characters in a symbol font. */
const BULLET = /^\s*(?:[-–*+•◦▪■●○‣⁃·§oØüv\ue000-\uf8ff]\s+)?/;
const NUMBER = /^\s*(\d{1,9})[.)]\s+/;

export interface Setting extends PasteOptions {
  /** How many levels each heading moves down. */
  readonly shift: number;
  /** The line of the block that a place in the pasted text is on. */
  readonly lineOf: (offset: number) => number;
  /** A numbered list stands just above the block. */
  readonly belowSteps: boolean;
}

/** What a container puts in front of its first line, with and without gains. Later lines are indented to match. */
interface Opened {
  readonly container: Container;
  readonly marker: string;
  readonly bare: string;
  readonly number?: number;
  /** Only a change of delimiter keeps a number that does not count on from the one above. */
  readonly delimiter?: string;
  readonly isNewList?: boolean;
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

    const prefixed = (line: Written, isFirst: boolean, depth = open.length): Written => {
      const front = (key: 'marker' | 'bare'): string =>
        open
          .slice(0, depth)
          .map((each, at) => (isFirst && at >= kept ? each[key] : continuation(each[key])))
          .join('');
      const join = (start: string, text: string): string => (text ? start + text : start.trimEnd());
      return {
        ...line,
        markdown: join(front('marker'), line.markdown),
        bare: join(front('bare'), line.bare),
      };
    };
    const [next] = fresh;
    const isTight =
      next?.container.kind === 'item' &&
      !next.isNewList &&
      (sibling?.container.kind === 'item' || (!sibling && path[kept - 1]?.kind === 'item'));
    if (lines.length && !isTight) lines.push(prefixed(plain(''), false, kept));
    const body = first.cell
      ? writeTable([first, ...cells], setting.lineOf)
      : writeLeaf(first, pasted.length, setting);
    body.forEach((line, index) => lines.push(prefixed(line, !index)));
  }
  const block = joinLines(lines);
  const [label] = labels;
  const numbers = label ? [{ ...label, after: labels.map(({ after }) => after).join(' ') }] : [];
  return { ...block, gains: [...numbers, ...block.gains] };
}

const STEPS_ABOVE: Opened = {
  container: { kind: 'item' },
  marker: '',
  bare: '',
  number: Infinity,
  delimiter: '.',
};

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

/** The marker that came with an item's text. One that Markdown has no form for, such as `a.`, stays as words. */
interface PastedMarker {
  readonly length: number;
  readonly number?: number;
  readonly isInWords?: boolean;
}

function pastedMarker({ lead }: Passage): PastedMarker {
  const step = NUMBER.exec(lead);
  if (step) return { length: step[0].length, number: Number(step[1]) };
  const length = BULLET.exec(lead)?.[0].length ?? 0;
  return { length, isInWords: /^\(?\w[\w.]*[.)]?\s+$/.test(lead.slice(length)) };
}

function openContainer(container: Container, pasted: PastedMarker, above: Opened | undefined): Opened {
  if (container.kind === 'quote') return { container, marker: '> ', bare: '> ' };
  const label = pasted.isInWords ? undefined : container.label;
  const number = pasted.number ?? (/^\d+[.)]$/.test(label ?? '') ? parseInt(label ?? '') : undefined);
  if (number === undefined) return { container, marker: label ? `- ${label} ` : '- ', bare: '- ' };
  const countsOn = above?.number === number - 1;
  const delimiter = countsOn ? (above.delimiter ?? '.') : above?.delimiter === '.' ? ')' : '.';
  const marker = `${number}${delimiter} `;
  // Straight under a line of text, only a list from 1 is a list.
  const isNewList = !countsOn && (number !== 1 || above !== undefined);
  return {
    container,
    marker,
    bare: pasted.number === undefined ? '- ' : marker,
    number,
    delimiter,
    isNewList,
  };
}

function continuation(marker: string): string {
  return marker === '> ' ? marker : ' '.repeat(marker.indexOf(' ') + 1);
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
