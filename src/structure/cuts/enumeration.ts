import type { Vocabulary } from '../../languages/index.js';
import { readMarker, type Marker } from '../../text/markers.js';
import { endsInColon, endsSentence, rangesFrom, sentenceStarts, withoutComma } from '../../text/sentences.js';
import type { Cutter, Piece } from './types.js';
import { findTurns } from './wall.js';

/** Where a marker could start, inside a line. */
const CANDIDATE =
  /(?<=^|[\s:：,，;；。）\p{sc=Han}])(?:[(（]?(?:\d\d?|[a-h])[)）]|\d\d?[.．](?!\d))|(?<![\d.第])\d\d?、|(?<=^|[ ：，；。])[一二三四五六七八九]、|[①-⑳]/gu;
/** A Chinese ordinal that counts days or floors has their name after it. One that counts points has these. */
const COUNTS_POINT = /^(?!第)|^第.[个個点點条條件步，、是要,]/;
/** A lead-in with no colon is no longer than a label. */
const LONGEST_LABEL = 50;
/** With its ordinal. */
const SHORTEST_ITEM = 6;

function lastWord(text: string, end: number): string {
  return (
    /(?:\p{sc=Han}|\p{LC}+)(?= ?$)/u.exec(text.slice(Math.max(0, end - 20), end))?.[0].toLowerCase() ?? ''
  );
}

/** As in "step 1 … step 2", where the word before each number belongs with it. */
function repeatsWord(text: string, starts: readonly number[]): boolean {
  const [first, second] = starts.map((start) => lastWord(text, start));
  return first !== '' && first === second;
}

/** The lead-in, the items, and any closing remark: what follows the last item, where the others have one sentence. */
function listAt(
  text: string,
  starts: readonly number[],
  form: Piece['form'],
  vocabulary: Vocabulary,
): Piece[] {
  const [start = 0, last = 0] = [starts[0], starts.at(-1)];
  const endsIn = (from: number, to?: number): number[] => sentenceStarts(text.slice(from, to), vocabulary);
  const areShort = rangesFrom(starts.slice(0, -1), last).every(({ from, to }) => !endsIn(from, to).length);
  const length =
    (areShort ? endsIn(last)[0] : undefined) ?? findTurns(text.slice(last), vocabulary).find((at) => at > 12);
  const end = length ? last + length : text.length;
  const pieces: Piece[] = [
    { from: 0, to: start, form: 'text' },
    ...rangesFrom(starts, end).map((range) => ({ ...withoutComma(text, range), form })),
    { from: end, to: text.length, form: 'text' },
  ];
  return pieces.filter(({ from, to }) => from < to);
}

/** A list typed on one line, as in `before launch 1) fix bug 2) write docs`. */
export const cutEnumeration: Cutter = (text, vocabulary, { isMarked, nextNumber }) => {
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
  if (!first || !second || (isMarked && first.from) || nextNumber === second.marker.value) return;
  const starts = items.map(({ from }) => from);
  const lead = text.slice(0, first.from).trimEnd();
  if (!endsInColon(lead)) {
    const readsOn = starts.some((start, i) =>
      vocabulary[i ? 'conjunctions' : 'linking'].is(lastWord(text, start)),
    );
    const isLead = lead.length < LONGEST_LABEL || endsSentence(lead);
    // Two of these may as well end sentences, or refer to something.
    const isWeak = items.length < 3 && !/^(?:1[)）、]|①)$/.test(first.marker.style);
    if (readsOn || !isLead || isWeak || repeatsWord(text, starts)) return;
  }
  const haveWords = rangesFrom(starts, text.length).every(({ from, to }, i) =>
    /\p{L}/u.test(text.slice(from + (items[i]?.marker.length || 2), to)),
  );
  if (haveWords)
    return { pieces: listAt(text, starts, first.marker.type === 'number' ? 'steps' : 'list', vocabulary) };
};

/** "First… second… finally". The words stay, so the items get bullets. With no punctuation it is offered. */
export const cutOrdinals: Cutter = (text, vocabulary, { isMarked }) => {
  const { ordinals, linking, conjunctions } = vocabulary;
  if (isMarked || !ordinals[1]?.has(text)) return;
  const starts: number[] = [];
  const isPunctuated = /[.;,] |[。；，]/.test(text);
  for (const [place, { source }] of ordinals.entries()) {
    const found = [...text.matchAll(new RegExp(`(?:${conjunctions.source} )?${source}`, 'giu'))].find(
      ({ index }) => {
        const opensClause = /(?:^|[.:;!?,] |[。：；！？，,] ?)$/.test(
          text.slice(Math.max(0, index - 9), index),
        );
        const leavesRoom = index - (starts.at(-1) ?? -Infinity) >= SHORTEST_ITEM;
        // After "my" or "the", an ordinal only describes a thing.
        const describes = isPunctuated || linking.is(lastWord(text, index));
        return leavesRoom && COUNTS_POINT.test(text.slice(index, index + 3)) && (opensClause || !describes);
      },
    );
    if (found) starts.push(found.index);
    else if (place < 2) return;
  }
  const isAnnounced = starts[0] !== 0 && /^[^.。]*[.:。：] ?$/.test(text.slice(0, starts[0]));
  if ((starts.length < 3 && !isAnnounced) || repeatsWord(text, starts)) return;
  return { pieces: listAt(text, starts, 'list', vocabulary), isGuess: !isPunctuated };
};
