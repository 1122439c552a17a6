import type { Block, Finding } from '../proposal/types.js';
import { splitLines } from '../text/lines.js';
import type { Range } from '../text/types.js';
import { diff } from '../text/edits.js';
import { element } from './dom.js';
import { DrawnText } from './drawn-text.js';
import type { Part } from './parts.js';
import { plainText } from './preview.js';

type Stretch = readonly [from: number, to: number];

/** Each mark is an element. In a text with more than this, the last mark runs to the end of them all. */
const MOST_MARKS = 400;

/** Both sides of a block as Markdown, with the changed characters marked. */
export function diffSides(before: string, after: string): [HTMLElement, HTMLElement] {
  const edits = diff(before, after);
  return [
    markedText(
      before,
      'del',
      edits.map((edit) => [edit.fromA, edit.toA]),
    ),
    markedText(
      after,
      'ins',
      edits.map((edit) => [edit.fromB, edit.toB]),
    ),
  ];
}

/** Source text, with the words that a formatter would change marked. `line` is the text's first. */
export function sourceSide(source: string, findings: readonly Finding[], line: number): HTMLElement {
  return markedText(source, 'mark', stretchesOf(source, findings, line));
}

function stretchesOf(source: string, findings: readonly Finding[], line: number): Stretch[] {
  const lines = splitLines(source);
  const stretches = findings.flatMap(({ before, expected, line: at }): Stretch[] => {
    const start = lines[at - line]?.from;
    const from = before && !expected && start !== undefined ? source.indexOf(before, start) : -1;
    return from < 0 ? [] : [[from, from + before.length]];
  });
  return stretches.sort(([a], [b]) => a - b);
}

/** Marks, in the rendering of a part, the words that a formatter would change and those that it has. */
export function markWords(dom: HTMLElement, block: Block, piece: string, part: Part, line: number): void {
  const drawn = new DrawnText(dom, part.piece);
  const marks = changedWords(block, piece, part, line)
    .filter(({ from, to }) => from >= 0 && to <= part.piece.length)
    .slice(0, MOST_MARKS)
    .flatMap((words) => drawn.find(words).map((range) => ({ range, look: words.look })));
  for (const { range, look } of marks.reverse()) range.surroundContents(element('mark', look));
}

function changedWords(block: Block, piece: string, part: Part, line: number): (Range & { look: string })[] {
  const { ticked, changes, findings, markdown } = block;
  if (!ticked)
    return stretchesOf(part.piece, findings, line).map(([from, to]) => ({ from, to, look: 'offered' }));
  if (!changes)
    return findings.flatMap(({ after, expected }) => {
      const from = after && !expected ? part.piece.indexOf(after) : -1;
      return from < 0 ? [] : { from, to: from + after.length, look: 'taken' };
    });
  // A piece may have blank lines in front of the block's own Markdown.
  const shift = piece.search(/\S/) - markdown.search(/\S/) - part.from;
  return changes.map(({ at, ticked: isTaken, typed, proposed }) => ({
    from: at + shift,
    to: at + shift + (isTaken ? proposed : typed).length,
    look: isTaken ? 'taken' : 'offered',
  }));
}

function markedText(text: string, tag: 'del' | 'ins' | 'mark', stretches: readonly Stretch[]): HTMLElement {
  const dom = plainText();
  let reached = 0;
  const last = stretches.at(-1)?.[1] ?? 0;
  for (const [from, end] of stretches) {
    if (from < reached || from === end) continue;
    const to = dom.childElementCount < MOST_MARKS ? end : Math.max(end, last);
    const mark = element(tag, '');
    // A line break has no width to colour, so each gets a sign from the theme.
    text
      .slice(from, to)
      .split('\n')
      .forEach((part, index) => {
        if (index) mark.append(element('span', 'newline'), '\n');
        mark.append(part);
      });
    dom.append(text.slice(reached, from), mark);
    reached = to;
  }
  dom.append(text.slice(reached).trimEnd());
  return dom;
}
