import { runsOf, type Row } from '../rows.js';
import { readField } from '../rules/fields.js';
import { codeCueOf } from './code-cues.js';
import type { Sample } from './tagger.js';
import { bucket, Ending, shareOf, type Describe } from './traits.js';

const MARKERS = [undefined, 'heading', 'quote', 'divider', 'bullet', 'number', 'letter'];

/** Only one hash could be a comment, and only a Markdown marker could be part of a program. */
function mayBeCode({ role, marker }: Row, index: number): boolean {
  if (role || marker?.type === 'number') return false;
  if (marker?.type === 'heading') return marker.value === 1 && index > 0;
  return !marker || marker.form !== 'typed' || marker.type === 'divider';
}

/** What the code tagger is told of each row. Gives nothing at all for a text with no cue of code. */
export function codeSamples(rows: readonly Row[], describe: Describe): (Sample | undefined)[] {
  const cues = rows.map((row, i) => (mayBeCode(row, i) ? codeCueOf(row.first.text) : 0));
  const cueCount = cues.filter(Boolean).length;
  // Most memos hold no code, and are spared the rest.
  if (!cueCount) return [];
  const hasFence = Number(rows.some((row) => row.kind === 'code'));
  const samples: (Sample | undefined)[] = [];
  for (const chunk of runsOf(rows, (_above, row) => !row.first.gap)) {
    const start = samples.length;
    const cued = bucket(
      shareOf(chunk, (_row, i) => Boolean(cues[start + i])),
      [0.01, 0.3, 0.6, 0.99],
    );
    const indented = bucket(
      shareOf(chunk, (row) => row.first.indent > 0 && !row.marker),
      [0.01, 0.5, 0.99],
    );
    const marked = Number(chunk.some(({ marker }) => marker?.type === 'bullet' || marker?.type === 'number'));
    const intro = rows[start - 1];
    let cueAbove = 0;
    for (const row of chunk) {
      const i = samples.length;
      const own = describe(row.text);
      const [above, below] = [rows[i - 1], rows[i + 1]];
      const upper = above && !row.first.gap ? describe(above.text) : undefined;
      const features = [
        cues[i] ?? 0,
        own.size,
        own.start,
        own.ending,
        own.pauses,
        own.talk,
        own.signs,
        own.letterCase,
        own.wordRun,
        upper ? 1 + upper.wordRun : 0,
        Number(upper !== undefined && upper.width > 48 && upper.wordRun > 1 && upper.ending !== Ending.colon),
        below && !below.first.gap ? 1 + describe(below.text).wordRun : 0,
        MARKERS.indexOf(row.marker?.type),
        bucket(row.first.indent, [1, 4]),
        Number(/[\u4e00-\u9fff]/.test(row.text)) + 2 * Number(!row.text.includes(' ')),
        Number(/\S {2,}\S|\t/.test(row.text)) + 2 * Number(readField(row.text) !== undefined),
        Number(/`|\]\(|\*\*\p{L}/u.test(row.text)),
        !above ? 0 : 1 + Number(row.first.gap > 0) + 2 * Number(Boolean(cues[i - 1])),
        !below ? 0 : 1 + Number(below.first.gap > 0) + 2 * Number(Boolean(cues[i + 1])),
        below && !below.first.gap ? 1 + Number(below.first.indent > row.first.indent) : 0,
        intro ? describe(intro.text).ending : 0,
        intro ? bucket(describe(intro.text).width, [20, 44]) : 0,
        bucket(chunk.length, [2, 3, 6]),
        cued,
        cueAbove,
        indented,
        marked,
        hasFence,
        bucket(cueCount, [2, 5]),
      ];
      samples.push(mayBeCode(row, i) ? { features, link: Number(row.first.gap > 0) } : undefined);
      cueAbove = cues[i] || cueAbove;
    }
  }
  return samples;
}
