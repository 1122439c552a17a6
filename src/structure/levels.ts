import type { Vocabulary } from '../languages/index.js';
import { groupsOf, lastOf } from '../text/runs.js';
import type { Heading } from './headings.js';
import { peerLevels } from './names.js';
import { levelOf, type Row } from './rows.js';

interface Open {
  readonly style: string;
  readonly level: number;
  readonly indent: number;
}

const DEEPEST = 6;
const PLAIN = 'bare 0';

/** Each heading's level: its own in Markdown, that of its peers, or else one below its parent's. `top` is the highest. */
export function findLevels(
  rows: readonly Row[],
  headings: ReadonlyMap<Row, Heading>,
  top: number,
  vocabulary: Vocabulary,
): Map<Row, number> {
  const levelFor = peerLevels(
    rows.filter(levelOf).map((row) => ({ words: row.words, level: levelOf(row) })),
    vocabulary,
  );
  const levels = new Map<Row, number>();
  const series = groupsOf(rows, (row) => headings.get(row)?.style);
  const ends = new Set(series.filter(({ length }) => length > 1).map(lastOf));
  let open: Open[] = [];
  let above: Row | undefined;
  for (const row of rows) {
    const { style, isOffered } = headings.get(row) ?? {};
    if (style === undefined) continue;
    const { indent, text } = row;
    const own = levelOf(row) || (style !== 'title' && levelFor(text));
    // A label below the last of a series, where the others had none, sums them up.
    const closes = style === PLAIN && ends.has(above as Row) && !open.some((other) => other.style === PLAIN);
    const peer = closes ? open.length - 1 : open.findIndex((other) => other.style === style);
    above = row;
    const parents = open.filter((other, i) => {
      if (own) return other.level < own;
      if (peer >= 0) return i < peer;
      return (
        other.style === 'title' ||
        (other.indent <= indent + 1 && !(style === 'over 0' && other.style === PLAIN))
      );
    });
    const level =
      own || (open[peer]?.level ?? Math.min(DEEPEST, Math.max(top, (parents.at(-1)?.level ?? 0) + 1)));
    levels.set(row, level);
    // A label that is typed under the writer's own heading is its peer, or a section of their title.
    if (!isOffered && (own || !row.isFinished))
      open = [
        ...parents.filter((other) => !own || other.style !== PLAIN),
        { style: own && style !== 'title' ? PLAIN : style, level, indent },
      ];
  }
  return levels;
}
