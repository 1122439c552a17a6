import { runsOf, type Row } from '../rows.js';
import type { Sample } from './tagger.js';
import { bucket, Ending, shareOf, Start, type Describe, type Traits } from './traits.js';
import { ACTION, ADDRESS, COURTESY, SECTION_NAME } from './words.js';

const NEIGHBOURS = [undefined, 'heading', 'item', 'code'];

/** The edge of the text, an open row, one of the roles above, or any other. */
function neighbourOf(row: Row | undefined): number {
  return row ? NEIGHBOURS.indexOf(row.kind ?? row.role) + 1 || NEIGHBOURS.length + 1 : 0;
}

const TOPICS = [SECTION_NAME, COURTESY, ADDRESS];
const LONGEST_TOPIC = 50;

/** The place, from 1, of the topic that a short row has, or 0. */
function topicOf({ text }: Row): number {
  return text.length > LONGEST_TOPIC ? 0 : TOPICS.findIndex((topic) => topic.test(text)) + 1;
}

/** Lines of verse end alike, next to each other or in turn. */
function rhymes(run: readonly Row[]): number {
  const ends = run.map((row) => /([aeiou][^aeiou\W]*e?)\W*$/.exec(row.text.slice(-6))?.[1]);
  return shareOf(ends, (end, i) => end && (end === ends[i + 1] || end === ends[i + 2]));
}

/** What the rows of a run have in common. */
function runFeatures(
  run: readonly Row[],
  traits: readonly Traits[],
  topics: readonly number[],
  mean: number,
): number[] {
  const share = (test: (own: Traits, index: number) => unknown): number =>
    bucket(shareOf(traits, test), [0.01, 0.4, 0.7]);
  const isLong = run.length > 2;
  return [
    bucket(run.length, [2, 3, 4, 5, 8]),
    bucket(mean, [14, 26, 44, 90]),
    share(({ ending }) => ending === Ending.stop),
    share(({ ending }) => ending === Ending.comma),
    share(({ talk }) => talk > 1),
    share(({ letterCase }) => letterCase === 1),
    share((_own, i) => ACTION.test(run[i]?.text ?? '')),
    share(({ start }) => start === Start.linkingWord),
    share((_own, i) => (topics[i] ?? 0) > 1),
    isLong ? share(({ width }) => Math.abs(width - mean) < mean / 5) : 0,
    isLong ? bucket(rhymes(run), [0.2, 0.45]) : 0,
    Number(run.some((row) => row.first.indent !== run[0]?.first.indent)),
  ];
}

/** What the label tagger is told of each open row. */
export function labelSamples(rows: readonly Row[], describe: Describe): (Sample | undefined)[] {
  const runs = runsOf(rows, (above, row) => !above.role && !row.role && !row.first.gap);
  const traitsAt = (i: number): Traits => describe(rows[i]?.text ?? '');
  const habits = [
    Number(rows.some(({ marker }) => marker?.style === '#')),
    Number(rows.some(({ role, marker }) => role === 'item' && marker)),
    Number(rows.some(({ role, kind }) => (kind ?? role) === 'code')),
    bucket(runs.filter((run) => run.length > 2).length, [1, 2, 3]),
    bucket(rows.length, [3, 7, 16, 30]),
    // Whoever parts paragraphs with blank lines means something else by lines that have none.
    bucket(runs.filter(([row, more]) => !more && row && !row.role && row.text.length > 30).length, [1, 2, 4]),
  ];
  const samples: (Sample | undefined)[] = [];
  for (const [r, run] of runs.entries()) {
    if (run[0]?.role) {
      samples.push(undefined);
      continue;
    }
    const traits = run.map((row) => describe(row.text));
    const mean = traits.reduce((sum, { width }) => sum + width, 0) / run.length;
    const topics = run.map(topicOf);
    const shared = runFeatures(run, traits, topics, mean).concat(
      Number(r === runs.length - 1) + 2 * Number(r === 0),
      bucket(runs[r + 1]?.length ?? 0, [2, 3]),
      Number(r > 0 && traitsAt(samples.length - 1).ending === Ending.colon),
      habits,
    );
    const colon = traits.findIndex(({ ending }) => ending === Ending.colon);
    run.forEach(({ first, last, text }, place) => {
      const i = samples.length;
      const [above, below] = [rows[i - 1], rows[i + 1]];
      const [upper, own, lower] = [traitsAt(i - 1), traitsAt(i), traitsAt(i + 1)];
      const features = [
        bucket(own.width, [6, 12, 20, 30, 44, 60, 82, 140]),
        own.start,
        own.ending,
        own.letterCase,
        own.pauses,
        own.talk,
        own.hasDigit,
        topics[place] ?? 0,
        Number(ACTION.test(text)),
        own.wordRun,
        Number(/\]\(|`|^[*_!]/.test(text)),
        Number(first !== last) + 2 * Number(first.indent > 0),
        (above ? 1 + Number(first.gap > 0) : 0) + 3 * (below ? 1 + Number(below.first.gap > 0) : 0),
        Math.min(place, 2),
        Number(colon >= 0 && place > colon),
        neighbourOf(above),
        neighbourOf(below),
        upper.ending,
        bucket(lower.width, [12, 30, 60]),
        lower.ending,
        bucket(own.width / (lower.width || own.width), [0.35, 0.7, 1.5]),
        bucket(own.width / mean, [0.5, 0.85, 1.5]),
        Number(own.start !== lower.start) + 2 * Number(own.start !== upper.start),
        below && !below.first.gap ? 2 + Math.sign(below.first.indent - first.indent) : 0,
      ];
      samples.push({ features: features.concat(shared), link: Number(first.gap > 0) });
    });
  }
  return samples;
}
