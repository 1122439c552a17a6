import type { Block } from '../proposal/types.js';
import { splitLines } from '../text/lines.js';
import { diff } from './diff.js';
import { element } from './dom.js';
import { plainText } from './preview.js';

type Stretch = readonly [from: number, to: number];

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

/** A block's source, with the words that a formatter would change marked. `line` is the block's first. */
export function sourceSide({ source, findings }: Block, line: number): HTMLElement {
  const lines = splitLines(source);
  const stretches = findings.flatMap(({ before, expected, line: at }): Stretch[] => {
    const from = before && !expected ? source.indexOf(before, lines[at - line]?.from) : -1;
    return from < 0 ? [] : [[from, from + before.length]];
  });
  return markedText(
    source,
    'mark',
    stretches.sort(([a], [b]) => a - b),
  );
}

function markedText(text: string, tag: 'del' | 'ins' | 'mark', stretches: readonly Stretch[]): HTMLElement {
  const dom = plainText();
  let reached = 0;
  for (const [from, to] of stretches) {
    if (from < reached || from === to) continue;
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
