import { runsOf, type Row } from '../rows.js';
import { readField } from '../rules/fields.js';
import type { Sample } from './tagger.js';
import { bucket, Ending, shareOf, Start, type Describe } from './traits.js';
import { ACTION, ADDRESS, COURTESY, SECTION_NAME, TITLE_WORD } from './words.js';

const NEIGHBOURS = [undefined, 'heading', 'item', 'code', 'table'];
const SHARES = [0.01, 0.4, 0.7];
/** Section names and the like are short. */
const LONGEST_CUE = 60;

/** The end of the text, then the role or, for any other that is settled, one more value. */
function neighbourOf(row: Row | undefined): number {
  if (!row) return 0;
  const index = NEIGHBOURS.indexOf(row.kind ?? row.role);
  return row.role === 'item' && row.parts ? 6 : index < 0 ? 7 : index + 1;
}

function cueOf(text: string): number {
  if (text.length > LONGEST_CUE) return 0;
  return [SECTION_NAME, COURTESY, TITLE_WORD, ADDRESS].findIndex((cue) => cue.test(text)) + 1;
}

/** Lines of verse end alike, next to each other or in turn. */
function rhymes(run: readonly Row[]): number {
  const ends = run.map((row) => /([aeiou][^aeiou\W]*e?|\p{sc=Han})\P{L}*$/u.exec(row.text.slice(-6))?.[1]);
  return shareOf(ends, (end, i) => end !== undefined && (end === ends[i + 1] || end === ends[i + 2]));
}

/** What the label tagger is told of each open row. */
export function labelSamples(rows: readonly Row[], describe: Describe): (Sample | undefined)[] {
  const open = rows.filter((row) => !row.role);
  if (!open.length) return [];
  const runs = runsOf(rows, (above, row) => !above.role && !row.role && !row.first.gap);
  const endsInStop = (row: Row): boolean => describe(row.text).ending === Ending.stop;
  const isShortAndBare = (row: Row): boolean => describe(row.text).width < 30 && !endsInStop(row);
  const long = open.filter((row) => describe(row.text).width >= 44);
  const openers = rows.filter(
    (row, i) => !row.role && (!i || row.first.gap) && isShortAndBare(row) && rows[i + 1],
  );
  const tightOpeners = rows.filter(
    (row, i) => !row.role && (!i || row.first.gap) && isShortAndBare(row) && rows[i + 1]?.first.gap === 0,
  );
  const habits = [
    Number(rows.some(({ marker }) => marker?.style === '#')),
    Number(rows.some(({ role, marker }) => role === 'item' && marker)),
    Number(rows.some(({ role, kind }) => (kind ?? role) === 'code')),
    long.length ? 1 + bucket(shareOf(long, endsInStop), [0.2, 0.6]) : 0,
    openers.length > 1 ? 1 + bucket(tightOpeners.length / openers.length, [0.3, 0.7]) : 0,
    bucket(runs.filter((run) => run.length > 2).length, [1, 2, 3]),
    bucket(rows.length, [3, 7, 16, 30]),
  ];

  const samples: (Sample | undefined)[] = [];
  for (const [r, run] of runs.entries()) {
    if (run[0]?.role) {
      samples.push(undefined);
      continue;
    }
    const start = samples.length;
    const cues = run.map((row) => cueOf(row.text));
    const widths = run.map((row) => describe(row.text).width);
    const mean = widths.reduce((sum, width) => sum + width) / run.length;
    const intro = rows[start - 1];
    const shared = [
      bucket(run.length, [2, 3, 4, 5, 8]),
      bucket(mean, [14, 26, 44, 90]),
      bucket(shareOf(run, endsInStop), SHARES),
      bucket(
        shareOf(run, (row) => describe(row.text).ending === Ending.comma),
        SHARES,
      ),
      bucket(
        shareOf(run, (row) => describe(row.text).talk > 1),
        SHARES,
      ),
      bucket(
        shareOf(run, (row) => describe(row.text).letterCase === 1),
        SHARES,
      ),
      run.length > 2
        ? 1 +
          bucket(
            shareOf(widths, (width) => Math.abs(width - mean) < mean / 5),
            [0.5, 0.9],
          )
        : 0,
      run.length > 2 ? bucket(rhymes(run), [0.2, 0.45]) : 0,
      bucket(
        shareOf(run, (row) => ACTION.test(row.text)),
        SHARES,
      ),
      bucket(
        shareOf(run, (row) => describe(row.text).ending === Ending.question),
        SHARES,
      ),
      bucket(
        shareOf(run, (row) => describe(row.text).hasDigit > 0),
        SHARES,
      ),
      bucket(
        shareOf(run, (row) => describe(row.text).start === Start.linkingWord),
        [0.01, 0.3],
      ),
      Number(run.some((row) => row.first.indent !== run[0]?.first.indent)),
      cues.includes(2) ? 1 : cues.includes(4) ? 2 : 0,
      Number(r === runs.length - 1) + 2 * Number(r === 0),
      bucket(runs[r + 1]?.length ?? 0, [2, 3]),
      intro && !intro.role
        ? describe(intro.text).ending === Ending.colon
          ? 1
          : Number(isShortAndBare(intro)) * 2
        : 0,
    ];
    let afterColon = 0;
    for (const [place, row] of run.entries()) {
      const i = start + place;
      const own = describe(row.text);
      const [above, below] = [rows[i - 1], rows[i + 1]];
      const [upper, lower] = [describe(above?.text ?? ''), describe(below?.text ?? '')];
      const features = [
        own.size,
        own.start,
        own.ending,
        own.letterCase,
        own.pauses,
        own.talk,
        own.hasDigit,
        cues[place] ?? 0,
        readField(row.text) ? 1 + Number(readField(below?.text ?? '') !== undefined) : 0,
        own.wordRun,
        Number(/\]\(|`|^[*_!]|https?:/.test(row.text)),
        Number(row.first !== row.last) + 2 * Number(row.first.indent > 0),
        (above ? 1 + Number(row.first.gap > 0) : 0) + 3 * (below ? 1 + Number(below.first.gap > 0) : 0),
        Math.min(place, 2),
        afterColon,
        neighbourOf(above),
        neighbourOf(below),
        bucket(upper.width, [20, 44]),
        upper.ending,
        bucket(lower.width, [12, 30, 60]),
        lower.ending,
        bucket(own.width / (lower.width || own.width), [0.35, 0.7, 1.5]),
        bucket(own.width / mean, [0.5, 0.85, 1.5]),
        Number(own.start !== lower.start) + 2 * Number(own.start !== upper.start),
        lower.hasDigit,
        below && !below.first.gap ? 2 + Math.sign(below.first.indent - row.first.indent) : 0,
        Number(ACTION.test(row.text)),
      ];
      samples.push({ features: features.concat(shared, habits), link: Number(row.first.gap > 0) });
      if (own.ending === Ending.colon) afterColon = 1;
    }
  }
  return samples;
}
