import { CHOICES, type Chances, type Guess } from './model/index.js';
import { isListMarker, type Row } from './rows.js';

/** Whether lines that look like this one have a part to play in common, and do not merely lack features. */
function standsOut({ marker, first }: Row, below: Row | undefined): boolean {
  if (marker) return marker.type === 'number' || marker.type === 'letter';
  return below?.first.gap === 0 && (below.first.indent > first.indent || isListMarker(below.marker));
}

/** The chances of each row, where rows that stand out in the same way share theirs and so are treated alike. */
export function pooledChances(rows: readonly Row[], guesses: readonly Guess[]): Chances[] {
  const groups = new Map<number, Chances[]>();
  const groupOf = guesses.map(({ chances, look }, i) => {
    const isOwnCase = chances.code + chances.join > 0.5 || !standsOut(rows[i] as Row, rows[i + 1]);
    const group = isOwnCase ? [] : (groups.get(look) ?? []);
    if (!isOwnCase) groups.set(look, group);
    group.push(chances);
    return group;
  });
  const means = new Map([...new Set(groupOf)].map((group) => [group, meanOf(group)]));
  return groupOf.map((group) => means.get(group) as Chances);
}

function meanOf(group: readonly Chances[]): Chances {
  const mean = { paragraph: 0, heading: 0, item: 0, code: 0, join: 0 };
  for (const chances of group) for (const choice of CHOICES) mean[choice] += chances[choice] / group.length;
  return mean;
}

/** One bare item is no list, unless something introduces it. */
export function isLoneItem(above: Row | undefined, row: Row, below: Row | undefined): boolean {
  if (row.role !== 'item' || row.marker || above?.role === 'item' || below?.role === 'item') return false;
  return (
    !above ||
    !(above.role === 'heading' || /[:：]$/.test(above.text) || above.first.indent < row.first.indent)
  );
}
