import { readMarker, type Marker } from '../../text/markers.js';
import { LINKING_WORDS } from '../model/words.js';
import type { Row } from '../rows.js';
import { rangesFrom, sentenceStarts, withoutComma } from '../sentences.js';
import type { Piece } from '../types.js';
import { findTurns } from './wall.js';

/** Where a marker could start, inside a line. */
const CANDIDATE =
  /(?<=^|[\s:：,，;；。）\p{sc=Han}])(?:[(（]?(?:\d\d?|[a-h])[)）]|\d\d?[.．](?!\d))|(?<![\d.第])\d\d?、|(?<=^|[ ：，；。])[一二三四五六七八九]、|[①-⑳]/gu;
/** In the order in which they count. The last stands for any place after the second. */
const ORDINALS = [
  ['first(?:ly| of all)?|number one|pertama', '首先|一是|第一'],
  ['second(?:ly)?|number two|kedua', '其次|二是|第二'],
  ['third(?:ly)?|number three|ketiga', '再次|三是|第三'],
  ['fourth|number four|keempat', '四是|第四'],
  ['fifth|number five|kelima', '五是|第五'],
  ['finally|lastly|terakhir', '最后'],
].map(
  ([spaced = '', chinese = '']) =>
    new RegExp(
      String.raw`\b(?:and |dan )?(?:yang |the (?=\w+ (?:thing|one|point)\b))?(?:${spaced})(?![\w-])|(?:${chinese})(?:(?<!第.)|(?=[个点条件步，、是要,]))`,
      'gi',
    ),
);
/** After these, an ordinal only describes a thing, as in "my second try". */
const DESCRIBES = /(?:\b(?:the|a|my|our|his|her|their|at|in|on|came|hari|anak|tahun|minggu|bulan) |的)$/i;
/** A lead-in with no colon is no longer than a label. */
const LONGEST_LABEL = 50;
/** With its ordinal. */
const SHORTEST_ITEM = 6;

function lastWord(text: string, end: number): string {
  return (
    /(?:\p{sc=Han}|[a-z]+)(?= ?$)/iu.exec(text.slice(Math.max(0, end - 20), end))?.[0].toLowerCase() ?? ''
  );
}

/** As in "step 1 … step 2", where the word before each number belongs with it. */
function repeatsWord(text: string, starts: readonly number[]): boolean {
  const [first, second] = starts.map((start) => lastWord(text, start));
  return first !== '' && first === second;
}

/** The lead-in, the items, and any closing remark: what follows the last item, where the others have one sentence. */
function listAt(text: string, starts: readonly number[], label: Piece['label']): Piece[] {
  const [start = 0, last = 0] = [starts[0], starts.at(-1)];
  const endsIn = (from: number, to?: number): number[] => sentenceStarts(text.slice(from, to));
  const areShort = rangesFrom(starts.slice(0, -1), last).every(({ from, to }) => !endsIn(from, to).length);
  const length =
    (areShort ? endsIn(last)[0] : undefined) ?? findTurns(text.slice(last)).find((at) => at > 12);
  const end = length ? last + length : text.length;
  const pieces: Piece[] = [
    { from: 0, to: start, label: 'paragraph' },
    ...rangesFrom(starts, end).map((range) => ({ ...withoutComma(text, range), label })),
    { from: end, to: text.length, label: 'paragraph' },
  ];
  return pieces.filter(({ from, to }) => from < to);
}

/** A list typed on one line, as in `before launch 1) fix bug 2) write docs`. */
export function cutEnumeration(row: Row, _above?: Row, below?: Row): Piece[] | undefined {
  const { text } = row.first;
  const items: { from: number; marker: Marker }[] = [];
  for (const { index } of text.matchAll(CANDIDATE)) {
    const marker = readMarker(text.slice(index, index + 20));
    const last = items.at(-1)?.marker;
    const counts = last
      ? marker?.value === last.value + 1 && marker.style === last.style
      : marker?.value === 1;
    // A bracket may close what was opened before it, as in "(see note 1)".
    const isAside =
      marker?.style.endsWith(')') && /\([^()]*$/.test(text.slice(Math.max(0, index - 40), index));
    if (marker && !isAside && (counts || !index)) items.push({ from: index, marker });
  }
  const [first, second] = items;
  if (!first || !second || (row.marker && first.from) || below?.marker?.value === second.marker.value) return;
  const starts = items.map(({ from }) => from);
  const lead = text.slice(0, first.from).trimEnd();
  if (!/[:：]$/.test(lead)) {
    const readsOn = starts.some((start, i) =>
      i
        ? /^(?:and|or|dan|atau|[和或及与])$/.test(lastWord(text, start))
        : LINKING_WORDS.has(lastWord(text, start)),
    );
    const isLead = lead.length < LONGEST_LABEL || /[.。!！?？]$/.test(lead);
    // Two of these may as well end sentences, or refer to something.
    const isWeak = items.length < 3 && !/^(?:1[)）、]|①)$/.test(first.marker.style);
    if (readsOn || !isLead || isWeak || repeatsWord(text, starts)) return;
  }
  const haveWords = rangesFrom(starts, text.length).every(({ from, to }, i) =>
    /\p{L}/u.test(text.slice(from + (items[i]?.marker.length || 2), to)),
  );
  return haveWords ? listAt(text, starts, first.marker.type === 'number' ? 'steps' : 'list') : undefined;
}

/** "First… second… finally". The words stay, so the items get bullets. */
export function cutOrdinals({ text, marker }: Row): Piece[] | undefined {
  if (marker) return;
  const starts: number[] = [];
  const isPunctuated = /[.;,] |[。；，]/.test(text);
  for (const [place, ordinal] of ORDINALS.entries()) {
    const found = [...text.matchAll(ordinal)].find(({ index }) => {
      const before = text.slice(Math.max(0, index - 9), index);
      const opensClause = /(?:^|[.:;!?,] |[。：；！？，,] ?)$/.test(before);
      const last = starts.at(-1);
      const leavesRoom = last === undefined || index - last >= SHORTEST_ITEM;
      return leavesRoom && (opensClause || !(isPunctuated || DESCRIBES.test(before)));
    });
    if (found) starts.push(found.index);
    else if (place < 2) return;
  }
  const isAnnounced = /\btwo\b|\bdua\b|两/i.test(text.slice(0, starts[0]));
  return (starts.length > 2 || isAnnounced) && !repeatsWord(text, starts)
    ? listAt(text, starts, 'list')
    : undefined;
}
