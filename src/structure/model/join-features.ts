import { readMarker } from '../markers.js';
import { isTagLine, runsOf, type Row } from '../rows.js';
import { readField } from '../rules/fields.js';
import type { Sample } from './tagger.js';
import { bucket, Ending, shareOf, Start, type Describe } from './traits.js';

/** Nobody wraps narrower, and a wider line was not wrapped at all. */
const NARROWEST = 28;
const WIDEST = 130;
/** Columns to spare after the next word. Text set in a proportional font is ragged by a few. */
const SLACK = [1, 4, 9, 18];

function isQuotedText({ marker, text }: Row): boolean {
  return marker?.type === 'quote' && /^[^\s>#`|]/.test(text) && !readMarker(text);
}

/** Whether the row could be the rest of the one above it. */
export function mayJoin(above: Row | undefined, row: Row): above is Row {
  if (!above || above.role || row.role || row.first.gap) return false;
  // Tags stand alone, and an ideographic indent opens a paragraph.
  if (isTagLine(row) || row.first.raw.startsWith('\u3000\u3000')) return false;
  if (row.marker) return isQuotedText(above) && isQuotedText(row);
  return !above.marker || ['bullet', 'number', 'letter'].includes(above.marker.type);
}

interface Break {
  /** The column where the line above ends, and where it would have ended with one more word. */
  readonly end: number;
  readonly reach: number;
}

/** The column that explains most breaks as wrapping, given that no line of prose can be longer. */
function wrapColumn(breaks: readonly Break[], ends: readonly number[]): { column: number; support: number } {
  const votes = new Array<number>(WIDEST + 1).fill(0);
  const vote = (from: number, to: number, weight: number): void => {
    for (let column = Math.max(from, NARROWEST); column < Math.min(to, WIDEST); column++) {
      votes[column] = (votes[column] as number) + weight;
    }
  };
  for (const { end, reach } of breaks) {
    vote(end, reach, 1);
    vote(reach, reach + 4, 0.5);
  }
  for (const end of ends) vote(0, end - 2, -1);
  const support = Math.max(...votes);
  return { column: support ? votes.indexOf(support) : WIDEST, support };
}

/** What the join tagger is told of the break above each row. */
export function joinSamples(rows: readonly Row[], describe: Describe): (Sample | undefined)[] {
  const endOf = (row: Row): number => row.first.indent + (row.marker?.length ?? 0) + describe(row.text).width;
  const breaks = rows.map((row, i): Break | undefined => {
    const above = rows[i - 1];
    if (!mayJoin(above, row)) return;
    const word = /^[!-\u2e7f]*/.exec(row.text)?.[0].length ?? 0;
    const hanging = /^.[，。、；：！？）”]/.test(row.text) ? 2 : 0;
    return { end: endOf(above), reach: endOf(above) + (word ? word + 1 : 2 + hanging) };
  });
  const known = breaks.filter((found) => found !== undefined);
  if (!known.length) return [];
  const proseEnds = rows.filter((row) => !row.role && describe(row.text).signs < 2).map(endOf);
  const { column, support } = wrapColumn(known, proseEnds);
  const explained = shareOf(known, ({ end, reach }) => end <= column + 2 && reach > column - 4);

  const samples: (Sample | undefined)[] = [];
  for (const run of runsOf(rows, mayJoin)) {
    const start = samples.length;
    const widest = run.reduce((most, row) => Math.max(most, endOf(row)), 0);
    const inner = run.slice(1);
    const full = shareOf(inner, (_row, i) => (breaks[start + i + 1]?.reach ?? 0) > widest - 5);
    const flowing = shareOf(inner, (row) => describe(row.text).start !== Start.upper);
    const hasLink = run.some(
      (row, i) => i < inner.length && describe(row.text).ending === Ending.linkingWord,
    );
    const pauses = shareOf(run, (row) => describe(row.text).pauses > 0);
    const [opening, closing] = [run[0], run.at(-1)].map((row) => describe(row?.text ?? ''));
    for (const row of run) {
      const i = samples.length;
      const [found, above, below] = [breaks[i], rows[i - 1], rows[i + 1]];
      if (!found || !above) {
        samples.push(undefined);
        continue;
      }
      const [upper, lower] = [describe(above.text), describe(row.text)];
      const features = [
        bucket(found.end, [12, 20, 28, 36, 44, 54, 84, WIDEST]),
        found.end > column + 2 ? 5 : bucket(column + 1 - found.reach, SLACK),
        bucket(widest + 1 - found.reach, SLACK),
        bucket(support, [1, 2, 3, 6]),
        found.end <= column + 2 && found.reach > column - 2 ? bucket(support, [1.5, 2.5, 4, 7]) : 0,
        Number(found.reach - found.end > 20),
        bucket(explained, [0.25, 0.5, 0.75]),
        bucket(full, [0.4, 0.7, 0.99]),
        bucket(flowing, [0.3, 0.99]),
        bucket(pauses, [0.01, 0.5]),
        Number(hasLink),
        bucket(run.length, [3, 4, 5]),
        opening?.start ?? 0,
        closing?.ending ?? 0,
        upper.ending,
        upper.letterCase,
        upper.pauses,
        upper.talk,
        lower.start,
        lower.ending,
        bucket(lower.width - upper.width, [-20, -6, 6]),
        Number(run[0]?.marker !== undefined && !row.marker) +
          2 * Number(row.first.indent > (run[0]?.first.indent ?? 0)),
        breaks[i + 1] ? 0 : below?.marker && !below.first.gap ? 1 : 2,
        Number(readField(row.text) !== undefined) + 2 * Number(readField(above.text) !== undefined),
        Number(/[(（“][^()（）“”]*$/.test(above.text.slice(-80))),
        Number(i === start + 1) + Number(i === 1),
      ];
      samples.push({ features, link: 0 });
    }
  }
  return samples;
}
