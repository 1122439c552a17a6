import type { Vocabulary } from '../../languages/index.js';
import { codeCueOf } from '../../text/commands.js';
import { hasInlineMarkdown, isTagLine } from '../../text/inline.js';
import { isListMarker } from '../../text/markers.js';
import { groupsOf, meanOf, runsOf } from '../../text/runs.js';
import { endsSentence } from '../../text/sentences.js';
import { mapEach, type Work } from '../../text/work.js';
import { formOf, isAnchor, mayJoin, type Note, type Row } from '../rows.js';
import { kinOf, type Kin } from './kin.js';
import { topicOf } from './topics.js';
import { bucket, combined, placeAmong, traitsOf, type Traits } from './traits.js';
import { breakBetween, endOf, wrapColumn } from './wrapping.js';

/** What the labeller is told of one row. */
export interface Sample extends Kin {
  /** Small whole numbers, each of which names one of a feature's values. */
  readonly shape: readonly number[];
  readonly tokens: readonly string[];
}

/** A row with its traits, so that each is worked out once. */
interface Seen extends Traits {
  readonly row: Row;
  readonly cue: number;
}

const SETTLED = [undefined, 'heading', 'table', 'quote', 'code', 'kept'];
const MARKER_TYPES = [undefined, 'heading', 'bullet', 'number', 'letter', 'quote', 'divider'];
const MARKER_FORMS = [undefined, 'markdown', 'typed', 'doubtful'];
const MARKER_STYLES = [
  /^\d+\. /,
  /^\d+\./,
  /^\d+、/,
  /^\d/,
  /^[(（]/,
  /^\p{sc=Han}/u,
  /^- /,
  /^\* /,
  /^[-*]\p{L}/u,
  /^-*>/,
  /^# /,
  /^#/,
  /^[a-z]/,
  /^[A-Z]/,
];
/** Columns to spare after the next word. Text set in a proportional font is ragged by a few. */
const SLACK = [1, 4, 9, 18];

function ownFeatures(own: Seen, vocabulary: Vocabulary): number[] {
  const { row, cue } = own;
  const { marker, count } = row;
  const text = row.words.slice(0, 200).normalize();
  return [
    SETTLED.indexOf(formOf(row)) + 1,
    MARKER_TYPES.indexOf(marker?.type),
    MARKER_FORMS.indexOf(marker?.form),
    marker ? placeAmong(MARKER_STYLES, row.text) + 1 : 0,
    marker?.box ? 3 : Math.min(marker?.value ?? 0, 2),
    bucket(own.width, [3, 6, 9, 13, 18, 24, 32, 42, 54, 70, 90, 140]),
    bucket(own.tokens.length, [2, 3, 4, 6, 9, 13, 20]),
    own.start,
    own.ending,
    own.letterCase,
    own.pauses,
    bucket(own.talk, [1, 2, 3, 5]),
    bucket(own.wordRun, [2, 3, 5, 8]),
    bucket(own.digits, [0.001, 0.15, 0.4]),
    bucket(own.chinese, [0.001, 0.3, 0.7]),
    bucket(own.signs, [0.005, 0.03, 0.06, 0.12]),
    own.separator,
    Math.sign(own.unclosed) + 1,
    cue,
    own.width > 60 ? 0 : topicOf(text, vocabulary),
    Number(
      vocabulary.actions.starts(text) || (!/^[ -~]/.test(text) && vocabulary.actions.ends(text.slice(-12))),
    ),
    bucket(count?.length ?? 0, [1, 2, 3]),
    isTagLine(text) ? 3 : hasInlineMarkdown(text) ? 2 : Number(text.includes('://')),
    bucket(row.indent, [1, 2, 4, 5, 9, 17]),
  ];
}

/** How a row compares with the one above or below it. `gap` is the blank lines between them. */
function neighbourFeatures(own: Seen, other: Seen | undefined, gap: number): number[] {
  if (!other) return [0, 0, 0, 0, 0, 0];
  const [marker, otherMarker] = [own.row.marker, other.row.marker];
  return [
    Math.min(gap, 3),
    bucket(other.row.indent - own.row.indent, [-1, 0, 1, 2]),
    bucket(own.width / (other.width || 1), [0.25, 0.5, 0.8, 1.25, 2, 4]),
    marker && otherMarker
      ? 3 + Number(marker.style === otherMarker.style)
      : marker
        ? 2
        : Number(!!otherMarker),
    combined(own.tokens[0] === other.tokens[0], own.tokens.at(-1) === other.tokens.at(-1)),
    combined(
      own.start === other.start,
      own.separator === other.separator,
      own.digits > 0 === other.digits > 0,
    ),
  ].map((value) => value + 1);
}

/** For each row, where it stands in its run of lines with no blank between them, and what the run is like. */
function runFeatures(run: readonly Seen[]): number[][] {
  const mean = meanOf(run, ({ width }) => width);
  const share = (test: (own: Seen) => unknown): number =>
    bucket(
      meanOf(run, (own) => !!test(own)),
      [0.01, 0.4, 0.7],
    );
  const shared = [
    bucket(run.length, [2, 3, 4, 5, 8, 14]),
    bucket(mean, [14, 26, 44, 90]),
    share(({ cue }) => cue),
    share(({ talk }) => talk > 1),
    share(({ row }) => row.marker),
    share(({ separator }) => separator),
    share(({ pauses }) => pauses > 1),
    share(({ row }) => endsSentence(row.text)),
    share(({ row }) => /^\p{Ll}/u.test(row.words)),
  ];
  return run.map(({ width }, place) => [
    ...shared,
    Math.min(place, 2),
    Math.min(run.length - 1 - place, 3),
    bucket(width / (mean || 1), [0.35, 0.6, 0.9, 1.2, 1.7]),
  ]);
}

/** For each row, how well wrapping explains the line break above it. */
function breakFeatures(seen: readonly Seen[]): number[][] {
  const runs = runsOf(
    seen.map(({ row }) => row),
    mayJoin,
  );
  const breaksOf = runs.map((run) => run.slice(1).map((row, i) => breakBetween(run[i] as Row, row)));
  const prose = seen.filter(({ row, signs }) => !row.settled && signs < 0.03);
  const { column, support } = wrapColumn(
    breaksOf.flat(),
    prose.map(({ row }) => endOf(row)),
  );
  return runs.flatMap((run, index) => {
    const breaks = breaksOf[index] ?? [];
    const widest = run.reduce((most, row) => Math.max(most, endOf(row)), 0);
    const evenness = bucket(
      meanOf(breaks, ({ reach }) => reach > widest - 5),
      [0.4, 0.7, 0.99],
    );
    const features = breaks.map(({ end, reach }) =>
      [
        bucket(end, [20, 28, 36, 44, 54, 66, 84, 110, 140]),
        end > column + 2 ? 5 : bucket(column + 1 - reach, SLACK),
        bucket(widest + 1 - reach, SLACK),
        end <= column + 2 && reach > column - 2 ? bucket(support, [0.5, 1.5, 2.5, 4, 7]) : 0,
        evenness,
      ].map((value) => value + 1),
    );
    return [[0, 0, 0, 0, 0], ...features];
  });
}

/** The writer's habits, the same for every row: how much they mark, indent, space out and write code. */
function noteFeatures(seen: readonly Seen[]): number[] {
  const share = (test: (own: Seen) => unknown, limits: number[]): number =>
    bucket(
      meanOf(seen, (own) => !!test(own)),
      limits,
    );
  return [
    bucket(seen.length, [4, 8, 16, 30]),
    share(({ row }) => isListMarker(row.marker), [0.01, 0.25, 0.55]),
    share(({ row }) => row.indent > 1, [0.01, 0.3]),
    share(({ row }) => row.gap, [0.01, 0.2, 0.45, 0.8]),
    share(({ cue }) => cue, [0.01, 0.2]),
    share(({ width }) => width > 130, [0.01]),
  ];
}

/** For each row, whether its first word, and its last, is that of another which stands as it does. */
function echoFeatures(seen: readonly Seen[]): number[][] {
  const echoes = [0, -1].map((end) => {
    const alike = groupsOf(seen, ({ row, tokens }) => `${row.indent} ${row.gap > 0} ${tokens.at(end) ?? ''}`);
    return new Set(alike.filter(({ length }) => length > 1).flat());
  });
  return seen.map((own) => [combined(...echoes.map((echo) => echo.has(own)))]);
}

const smallWords = new WeakMap<Vocabulary, RegExp>();

export function* samplesOf({ rows, vocabulary }: Note): Work<Sample[]> {
  const { linking, talking } = vocabulary;
  const small = smallWords.get(vocabulary) ?? new RegExp(`${linking.source}|${talking.source}`, 'giu');
  smallWords.set(vocabulary, small);
  const seen = yield* mapEach(rows, (row): Seen =>
    Object.assign(traitsOf(row.words, vocabulary, small), {
      row,
      cue: codeCueOf(row.text.normalize(), row.indent),
    }),
  );
  const ofRuns = runsOf(seen, (_above, { row }) => !row.gap).flatMap(runFeatures);
  yield;
  const ofBreaks = breakFeatures(seen);
  const [firstMarkdown, lastMarkdown] = [rows.findIndex(isAnchor), rows.findLastIndex(isAnchor)];
  const [ofNote, ofEchoes, kin] = [noteFeatures(seen), echoFeatures(seen), kinOf(seen)];
  let countEnd = 0;
  return yield* mapEach(seen, (own, i) => {
    const [{ row }, below] = [own, seen[i + 1]];
    countEnd = Math.max(countEnd, row.count?.at(-1)?.line ?? 0);
    const shape = ownFeatures(own, vocabulary).concat(
      neighbourFeatures(own, seen[i - 1], row.gap),
      neighbourFeatures(own, below, below?.row.gap ?? 0),
      ofRuns[i] ?? [],
      ofBreaks[i] ?? [],
      [combined(firstMarkdown >= 0 && firstMarkdown < i, lastMarkdown > i), Number(countEnd > row.line)],
      ofNote,
      ofEchoes[i] ?? [],
    );
    return { shape, tokens: own.tokens, ...(kin[i] as Kin) };
  });
}
