import { indentOf } from '../../text/lines.js';
import { readMarker, type Marker } from '../../text/markers.js';
import type { Pair } from '../align/overlap.js';
import type { Item, Leaf, Rendering } from '../read/markdown.js';
import { MARKUP, type Reading } from '../read/reading.js';
import type { Difference } from './differences.js';

/** A typed line, and where the answer has put its first word. */
interface Placed {
  readonly at: Pair;
  readonly indent: number;
  readonly marker: Marker | undefined;
  readonly quotes: number;
  readonly leaf: Leaf;
}

/** One column more is a slip, or lines up `9.` with `10.`. */
const STEP_IN = 2;

/**
 * Lines that stand under another item than they were typed under, or that enter or leave a quote. `starts` has
 * the first match of each typed line.
 */
export function movedLines(source: Reading, answer: Rendering, starts: readonly Pair[]): Difference[] {
  const differences: Difference[] = [];
  const items = new Map<Item | undefined, Placed>();
  const open: Placed[] = [];
  let index = 0;
  for (const at of starts) {
    while ((answer.leaves[index + 1]?.from ?? Infinity) <= at[1]) index++;
    const leaf = answer.leaves[index];
    if (!leaf || leaf.type === 'code') continue;
    const line = place(source, at, leaf);
    const above = open.at(-1);
    while ((open.at(-1)?.indent ?? -Infinity) > line.indent - STEP_IN) open.pop();
    let other: Placed | undefined;
    if (leaf.item && !items.has(leaf.item)) {
      other = lostParent(line, open.at(-1)) ?? falseParent(line, items.get(leaf.item.parent));
      items.set(leaf.item, line);
    }
    other ??= changedQuote(line, above, source, answer);
    if (other)
      differences.push({
        before: { from: other.at[0], to: at[0] + 2 },
        after: { from: other.at[1], to: at[1] + 2 },
        redrawn: [outline([other, line], source, 0), outline([other, line], answer, 1)],
      });
    open.push(line);
  }
  return differences;
}

function place(source: Reading, at: Pair, leaf: Leaf): Placed {
  const from = source.lineStart(at[0]);
  const marks = /^[\s>]*>/.exec(source.text.slice(from, at[0]))?.[0] ?? '';
  const line = source.text.slice(from + marks.length, source.lineEnd(at[0]));
  return {
    at,
    leaf,
    indent: indentOf(line),
    marker: readMarker(line.trim()),
    quotes: marks.split('>').length - 1,
  };
}

function lostParent({ marker, leaf }: Placed, typed: Placed | undefined): Placed | undefined {
  if (!marker || !typed?.marker || !typed.leaf.item) return;
  let parent = leaf.item?.parent;
  while (parent && parent !== typed.leaf.item) parent = parent.parent;
  return parent ? undefined : typed;
}

/** It was typed as that item's equal. Numbers that start again may be a list within it. */
function falseParent({ marker, indent }: Placed, parent: Placed | undefined): Placed | undefined {
  if (!marker || marker.value === 1 || marker.style !== parent?.marker?.style) return;
  return indent <= parent.indent ? parent : undefined;
}

function changedQuote(
  line: Placed,
  above: Placed | undefined,
  source: Reading,
  answer: Reading,
): Placed | undefined {
  const gain = ({ leaf, quotes }: Placed): number => leaf.quotes - quotes;
  // Many type `>` as a bullet, or in front of a title.
  if (gain(line) < 0) return line.leaf.item || line.leaf.type === 'heading' ? undefined : line;
  if (!above?.leaf.quotes || !line.leaf.quotes || gain(above) === gain(line)) return;
  const isWrapped =
    !line.quotes &&
    answer.lineEnd(above.at[1]) > line.at[1] &&
    source.lineEnd(above.at[0]) + 1 === source.lineStart(line.at[0]);
  return isWrapped ? undefined : above;
}

/** The words are the same on both sides, so a finding must show how the lines stand. */
function outline([first, second]: readonly [Placed, Placed], reading: Reading, side: 0 | 1): string {
  const words = ({ at, quotes, leaf }: Placed): string =>
    '> '.repeat(side ? leaf.quotes : quotes) +
    reading.without(MARKUP, at[side], reading.lineEnd(at[side])).trim();
  if (first === second) return words(first);
  const isUnder = side
    ? second.leaf.item?.parent === first.leaf.item
    : second.indent >= first.indent + STEP_IN;
  return `${words(first)} ${isUnder && first.leaf.item ? '↳' : '/'} ${words(second)}`;
}
