import { CHOICES, type Chances, type Guess } from './model/index.js';
import { countsOn, isListMarker, type Row } from './rows.js';

/** How many series may be open at once, one inside another. */
const OPEN_SERIES = 8;
/** A line that opens a run, with this chance of being its heading, is judged with the others like it. */
const MAY_HEAD = 0.25;

/** Whether bare lines that look like this one have a part to play in common, and do not merely lack features. */
function standsOut({ first }: Row, below: Row | undefined, { heading }: Chances): boolean {
  if (below?.first.gap !== 0) return false;
  const mayHead = first.gap > 0 && heading > MAY_HEAD;
  return mayHead || below.first.indent > first.indent || isListMarker(below.marker);
}

/** The chances of each row. Rows of one series, and rows that stand out in the same way, share theirs. */
export function pooledChances(rows: readonly Row[], guesses: readonly Guess[]): Chances[] {
  const byLook = new Map<number, Chances[]>();
  const series: { last: Row; group: Chances[] }[] = [];
  const groupFor = (row: Row, below: Row | undefined, { look, chances }: Guess): Chances[] => {
    if (row.marker?.type === 'number' || row.marker?.type === 'letter') {
      const open = series.slice(-OPEN_SERIES).findLast(({ last }) => countsOn(last, row));
      const own = open ?? { last: row, group: [] };
      if (!open) series.push(own);
      own.last = row;
      return own.group;
    }
    if (row.marker || !standsOut(row, below, chances)) return [];
    if (!byLook.has(look)) byLook.set(look, []);
    return byLook.get(look) ?? [];
  };
  const groups = guesses.map((guess, i) => {
    const { chances } = guess;
    const group = chances.code + chances.join > 0.5 ? [] : groupFor(rows[i] as Row, rows[i + 1], guess);
    group.push(chances);
    return group;
  });
  const means = new Map([...new Set(groups)].map((group) => [group, meanOf(group)]));
  return groups.map((group) => means.get(group) as Chances);
}

function meanOf(group: readonly Chances[]): Chances {
  const mean = { paragraph: 0, heading: 0, item: 0, code: 0, join: 0 };
  for (const chances of group) for (const choice of CHOICES) mean[choice] += chances[choice] / group.length;
  return mean;
}
