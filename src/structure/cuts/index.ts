// A line that holds a list, or several paragraphs, becomes an entry for each piece.
import type { Vocabulary } from '../../languages/index.js';
import { hasInlineMarkdown } from '../../text/inline.js';
import { readMarker } from '../../text/markers.js';
import { groupsOf } from '../../text/runs.js';
import { mapEach, type Work } from '../../text/work.js';
import { isItem, type Entry } from '../outline.js';
import type { Note, Row } from '../rows.js';
import { cutEnumeration, cutOrdinals } from './enumeration.js';
import { cutFields, cutThings } from './labelled.js';
import type { Cut, Cutter, Setting } from './types.js';
import { cutWall } from './wall.js';

/** The first that cuts a line wins. */
const CUTTERS: readonly Cutter[] = [cutEnumeration, cutFields, cutThings, cutOrdinals, cutWall];
const SHORTEST = 8;

/** How a trimmed line would be cut. A cut could fall inside code, a link or a formula, so such a line stays whole. */
export function cutLine(text: string, vocabulary: Vocabulary, setting: Setting = {}): Cut | undefined {
  if (text.length < SHORTEST || hasInlineMarkdown(text) || /\$[^\d\s]|<%/.test(text)) return;
  for (const cutter of CUTTERS) {
    const cut = cutter(text, vocabulary, setting);
    if (cut) return cut;
  }
}

/** What parts a piece from the next, such as a comma, is in its range but not in its words. */
function entriesOf(entry: Entry, { raw, text }: Row, { pieces, isGuess }: Cut, series: number): Entry[] {
  const margin = entry.from + raw.length - raw.trimStart().length;
  const holds = isItem(entry) && pieces[0]?.form === 'text';
  return pieces.map(({ from, to, form }, i): Entry => {
    const typed = text.slice(from, to).trim();
    const marker = form === 'steps' ? readMarker(typed) : undefined;
    const next = pieces[i + 1];
    const range = { from: i ? margin + from : entry.from, to: next ? margin + next.from : entry.to };
    const own = {
      ...range,
      words: typed.slice(marker?.length),
      state: isGuess ? 'offered' : 'sure',
    } as const;
    if (!i && form === 'text' && entry.state === 'sure')
      return { ...entry, ...own, isApart: entry.isApart || !isItem(entry) };
    const [depth, isApart] = [entry.depth + Number(holds), form === 'text'];
    return { ...own, form, depth, isApart, number: marker?.value, series: isApart ? entry.series : series };
  });
}

export function* withCuts(entries: readonly Entry[], { rows, vocabulary }: Note): Work<Entry[]> {
  const rowAt = new Map(rows.map((row) => [row.from, row]));
  const sizes = new Map(
    groupsOf(entries, ({ series }) => series).map((peers) => [peers[0].series, peers.length]),
  );
  const cut = yield* mapEach(entries, (entry, i) => {
    const row = rowAt.get(entry.from);
    const isOpen = row?.to === entry.to && !row.settled && !row.isSaid && entry.state !== 'finished';
    if (
      !isOpen ||
      (row.label ?? 'cut') !== 'cut' ||
      !(entry.form === 'text' || entry.form === 'heading' || isItem(entry))
    )
      return entry;
    const [above, below] = [entries[i - 1], entries[i + 1]];
    const peers = [above, below].filter(
      (other): other is Entry => other?.series === entry.series && entry.form !== 'heading',
    );
    const setting: Setting = {
      isMarked: row.marker !== undefined,
      label:
        above && !row.gap && !peers.includes(above) && (above.form === 'heading' || above.form === 'text')
          ? above.words
          : undefined,
      peers: peers.map(({ words }) => words),
      isItem: isItem(entry) && entry.state === 'sure' && (sizes.get(entry.series) ?? 0) > 1,
      nextNumber: below?.number,
    };
    const found = cutLine(row.text, vocabulary, setting);
    if (!found || (found.isGuess && !row.label && (entry.depth || setting.isItem))) return entry;
    const whole =
      setting.isItem || entry.form === 'heading'
        ? entry
        : { ...entry, form: 'text' as const, state: 'sure' as const };
    return entriesOf(whole, row, row.label ? { ...found, isGuess: false } : found, entries.length + i);
  });
  return cut.flat();
}
