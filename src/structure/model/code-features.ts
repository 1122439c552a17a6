import { runsOf, type Row } from '../rows.js';
import { codeCueOf } from './code-cues.js';
import type { Sample } from './tagger.js';
import { bucket, Ending, shareOf, type Describe } from './traits.js';

const MARKERS = [undefined, 'heading', 'quote', 'divider', 'bullet', 'letter'];

/** Only one hash could be a comment, and only a Markdown marker could be part of a program. */
function mayBeCode({ role, marker, first }: Row): boolean {
  if (role || marker?.type === 'number') return false;
  if (marker?.type === 'heading') return marker.value === 1 && first.id > 1;
  return marker?.form !== 'typed' || marker.type === 'divider';
}

/** For each row its cue, 0 for none, or nothing where the row cannot be code. */
export function codeCues(rows: readonly Row[]): (number | undefined)[] {
  const cues: (number | undefined)[] = [];
  for (const chunk of runsOf(rows, (_above, row) => !row.first.gap)) {
    // ">" is a prompt only where some output follows. Otherwise the lines are a Markdown quote.
    const isQuote = chunk.every(({ marker }) => marker?.type === 'quote');
    const isHeading = chunk.length === 1 && /^# \p{L}/u.test(chunk[0]?.first.text ?? '');
    for (const row of chunk)
      cues.push(!isQuote && !isHeading && mayBeCode(row) ? codeCueOf(row.first) : undefined);
  }
  return cues;
}

/** What the code tagger is told of each row. */
export function codeSamples(rows: readonly Row[], describe: Describe): (Sample | undefined)[] {
  const cues = codeCues(rows);
  // Most memos hold no code, and are spared the rest.
  if (!cues.some(Boolean)) return [];
  const samples: (Sample | undefined)[] = [];
  for (const chunk of runsOf(rows, (_above, row) => !row.first.gap)) {
    const start = samples.length;
    const shared = [
      describe(rows[start - 1]?.text ?? '').ending,
      bucket(chunk.length, [2, 3, 6]),
      bucket(
        shareOf(chunk, (_row, i) => cues[start + i]),
        [0.01, 0.3, 0.6, 0.99],
      ),
      bucket(
        shareOf(chunk, (row) => row.first.indent && !row.marker),
        [0.01, 0.5, 0.99],
      ),
      Number(chunk.some(({ marker }) => marker?.type === 'bullet' || marker?.type === 'number')),
    ];
    let cueAbove = 0;
    for (const { text, first, marker } of chunk) {
      const i = samples.length;
      const cue = cues[i];
      if (cue === undefined) {
        samples.push(undefined);
        continue;
      }
      const [above, below] = [rows[i - 1], rows[i + 1]];
      const own = describe(text);
      const upper = describe(above && !first.gap ? above.text : '');
      const isTight = below?.first.gap === 0;
      const features = [
        cue,
        own.start,
        own.ending,
        own.pauses,
        own.talk,
        own.signs,
        own.letterCase,
        own.wordRun,
        own.isField,
        // The end of a wrapped sentence can look like anything.
        upper.wordRun > 1 ? 1 + Number(upper.width > 48 && upper.ending !== Ending.colon) : 0,
        isTight ? 1 + describe(below.text).wordRun : 0,
        MARKERS.indexOf(marker?.type),
        bucket(first.indent, [1, 4]),
        Number(own.width > text.length) + 2 * Number(!text.includes(' ')),
        Number(/ {2}|\t/.test(text)),
        above ? 1 + Number(first.gap > 0) + 2 * Number(Boolean(cues[i - 1])) : 0,
        below ? 1 + Number(!isTight) + 2 * Number(Boolean(cues[i + 1])) : 0,
        Number(isTight && below.first.indent > first.indent),
        cueAbove,
      ];
      samples.push({ features: features.concat(shared), link: Number(first.gap > 0) });
      cueAbove = cue || cueAbove;
    }
  }
  return samples;
}
