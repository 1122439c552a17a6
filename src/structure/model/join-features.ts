import { readMarker } from '../../text/markers.js';
import { isTagLine, opensParagraph, runsOf, type Row } from '../rows.js';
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
  if (row.marker) return isQuotedText(above) && isQuotedText(row);
  if (isTagLine(row) || opensParagraph(above, row)) return false;
  return !above.marker || ['bullet', 'number', 'letter'].includes(above.marker.type);
}

interface Break {
  /** The column where the line above ends, and where it would have ended with one more word. */
  readonly end: number;
  readonly reach: number;
}

/** The column that explains most breaks as wrapping, given that no line of prose can be longer. */
function wrapColumn(breaks: readonly Break[], ends: readonly number[]): { column: number; support: number } {
  // How the votes change from each column to the next.
  const changes = new Array<number>(WIDEST + 1).fill(0);
  const change = (column: number, by: number): void => {
    if (column < WIDEST) (changes[Math.max(column, NARROWEST)] as number) += by;
  };
  for (const { end, reach } of breaks) {
    change(end, 1);
    change(reach, -0.5);
    change(reach + 4, -0.5);
  }
  for (const end of ends) change(end - 2, 1);
  let best = { column: WIDEST, support: 0 };
  let support = -ends.length;
  changes.forEach((by, column) => {
    support += by;
    if (support > best.support) best = { column, support };
  });
  return best;
}

/** What the join tagger is told of the break above each row. */
export function joinSamples(rows: readonly Row[], describe: Describe): (Sample | undefined)[] {
  const runs = runsOf(rows, mayJoin);
  if (runs.length === rows.length) return [];
  const endOf = (row: Row): number => row.first.indent + (row.marker?.length ?? 0) + describe(row.text).width;
  const breaksOf = runs.map((run) =>
    run.slice(1).map(({ text }, i): Break => {
      const end = endOf(run[i] as Row);
      const word = text.search(/[^!-\u2e7f]|$/);
      return { end, reach: end + (word ? word + 1 : /^.[，。、；：！？）”]/.test(text) ? 4 : 2) };
    }),
  );
  const all = breaksOf.flat();
  const prose = rows.filter((row) => !row.role && describe(row.text).signs < 2);
  const { column, support } = wrapColumn(all, prose.map(endOf));
  const explained = shareOf(all, ({ end, reach }) => end <= column + 2 && reach > column - 4);

  const samples: (Sample | undefined)[] = [];
  runs.forEach((run, r) => {
    samples.push(undefined);
    const breaks = breaksOf[r] as Break[];
    if (!breaks.length) return;
    const [opening] = run as [Row];
    const traits = run.map((row) => describe(row.text));
    const widest = run.reduce((most, row) => Math.max(most, endOf(row)), 0);
    const shared = [
      bucket(support, [1, 2, 3, 6]),
      bucket(explained, [0.25, 0.5, 0.75]),
      bucket(
        shareOf(breaks, ({ reach }) => reach > widest - 5),
        [0.4, 0.7, 0.99],
      ),
      bucket(
        shareOf(breaks, (_break, i) => traits[i + 1]?.start !== Start.upper),
        [0.3, 0.99],
      ),
      bucket(
        shareOf(traits, ({ pauses }) => pauses),
        [0.01, 0.5],
      ),
      Number(breaks.some((_break, i) => traits[i]?.ending === Ending.linkingWord)),
      bucket(run.length, [3, 4, 5]),
      describe(opening.text).start,
      traits.at(-1)?.ending ?? 0,
    ];
    breaks.forEach(({ end, reach }, i) => {
      const { text, marker, first } = run[i + 1] as Row;
      const [upper, lower] = [describe((run[i] as Row).text), describe(text)];
      const features = [
        bucket(end, [12, 20, 28, 36, 44, 54, 84, WIDEST]),
        end > column + 2 ? 5 : bucket(column + 1 - reach, SLACK),
        bucket(widest + 1 - reach, SLACK),
        end <= column + 2 && reach > column - 2 ? bucket(support, [1.5, 2.5, 4, 7]) : 0,
        upper.ending,
        upper.letterCase,
        upper.pauses,
        upper.talk,
        lower.start,
        lower.ending,
        lower.isField,
        bucket(lower.width - upper.width, [-20, -6, 6]),
        Number(opening.marker !== undefined && !marker) + 2 * Number(first.indent > opening.first.indent),
        Number(i === 0 && opening === rows[0]),
      ];
      // After a sentence's end, only a text that is plainly hard-wrapped goes on in the same paragraph.
      const isOver = upper.ending === Ending.stop && support < 2;
      samples.push(isOver ? undefined : { features: features.concat(shared), link: 0 });
    });
  });
  return samples;
}
