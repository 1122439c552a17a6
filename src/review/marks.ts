import type { Block, Finding } from '../proposal/types.js';
import { splitLines } from '../text/lines.js';
import type { Range } from '../text/types.js';
import { diff } from '../text/edits.js';
import { el, element, type Content } from './dom.js';
import { DrawnText } from './drawn-text.js';
import type { Part } from './parts.js';
import { plainText } from './preview.js';

/** Each mark is an element. In a text with more than this, the last mark runs to the end of them all. */
const MOST_MARKS = 400;

/** Both sides of a part as Markdown, with the changed characters marked. */
export function diffSides({ source, piece }: Part): [Content, Content] {
  const edits = diff(source, piece);
  const gone = edits.map(({ fromA, toA }) => ({ from: fromA, to: toA }));
  const come = edits.map(({ fromB, toB }) => ({ from: fromB, to: toB }));
  return [markedText(source, 'del', gone), markedText(piece, 'ins', come)];
}

/** Source text, with the words that a formatter would change marked. `line` is the text's first. */
export function sourceSide(source: string, findings: readonly Finding[], line: number): Content {
  return markedText(source, 'mark', typedWords(source, findings, line));
}

function typedWords(source: string, findings: readonly Finding[], line: number): Range[] {
  const lines = splitLines(source);
  const ranges = findings.flatMap(({ before, expected, line: at }) => {
    const start = lines[at - line]?.from;
    const from = before && !expected && start !== undefined ? source.indexOf(before, start) : -1;
    return from < 0 ? [] : { from, to: from + before.length };
  });
  return ranges.sort((a, b) => a.from - b.from);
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
  if (!ticked) return typedWords(part.piece, findings, line).map((words) => ({ ...words, look: 'offered' }));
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

function markedText(text: string, tag: 'del' | 'ins' | 'mark', ranges: readonly Range[]): Content {
  const content: Content[] = [];
  let reached = 0;
  for (const { from, to: end } of ranges) {
    if (from < reached || from === end) continue;
    const to = content.length < MOST_MARKS ? end : Math.max(end, ranges.at(-1)?.to ?? 0);
    // A line break has no width to colour, so each gets a sign from the theme.
    const lines = text.slice(from, to).split(/(?=\n)/);
    const marked = lines.map((line) => [line.startsWith('\n') && el('span', 'newline'), line]);
    content.push([text.slice(reached, from), el(tag, '', marked)]);
    reached = to;
  }
  return plainText([content, text.slice(reached).trimEnd()]);
}
