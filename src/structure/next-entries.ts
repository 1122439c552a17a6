// A label that goes on from the writer's own headings is their peer, as a journal's next day is. It needs no vote.
import type { Vocabulary } from '../languages/index.js';
import { isListMarker, readMarker } from '../text/markers.js';
import { endsInColon } from '../text/sentences.js';
import { isLabel } from './candidates.js';
import { asHeading } from './decorations.js';
import { peerLevels, unitOf } from './names.js';
import { isBare, levelOf, type Row } from './rows.js';

/** `4 March` and `21 May` have one shape, and `Friday plans` another. */
function shapeOf(words: string): string {
  return words.replace(/\p{sc=Han}|\p{L}+/gu, 'a').replace(/\d+/g, '0');
}

export function withNextEntries(rows: readonly Row[], vocabulary: Vocabulary): Row[] {
  const headings = rows.filter(({ marker }) => marker?.style === '#');
  const levelFor = peerLevels(
    headings.map((row) => ({ words: row.words, level: levelOf(row) })),
    vocabulary,
  );
  const shapes = new Set(headings.map(({ words }) => shapeOf(words)));
  const counted = new Set(headings.map(({ words }) => readMarker(words)?.value));
  let isUnderEntry = true;
  const goesOn = (above: Row | undefined, row: Row, below: Row): boolean => {
    if (!isBare(row)) return row.count?.length === 1 && counted.has((row.marker?.value ?? 0) - 1);
    // At the end, where entries are added, one may have a title of its own.
    const isAdded = row.line > (headings.at(-1)?.line ?? 0) && !below.gap && !endsInColon(row.text);
    // Under `Deadline`, or a heading that has nothing else, a date is what that names.
    const isValue =
      !!above &&
      above !== rows[0] &&
      !above.settled &&
      !isListMarker(above.marker) &&
      isLabel(above.words) &&
      !isUnderEntry;
    return (
      unitOf(row.text, vocabulary) !== undefined && (isAdded || (shapes.has(shapeOf(row.text)) && !isValue))
    );
  };
  return rows.map((row, i) => {
    const [{ text, isSaid, gap, indent }, below] = [row, rows[i + 1]];
    const value = (gap || isUnderEntry) && !indent && !isSaid && levelFor(text);
    isUnderEntry =
      !!value &&
      !!below &&
      goesOn(rows[i - 1], row, below) &&
      isLabel(row.words) &&
      !levelOf(below) &&
      levelFor(below.text) !== value;
    return value && isUnderEntry ? asHeading(row, row.to, text, { style: '#', form: 'typed', value }) : row;
  });
}
