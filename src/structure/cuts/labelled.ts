import { widthOf } from '../../text/lines.js';
import type { Range } from '../../text/types.js';
import type { Row } from '../rows.js';
import { readField } from '../rules/fields.js';
import { isTalk, rangesFrom, sentenceStarts, withoutComma } from '../sentences.js';
import type { Piece } from '../types.js';

const LABEL = /^\p{L}[^:：,，.。`]{0,39}?(?::(?=[\s\p{L}])|：| [-–] )\s*/u;
/** Chinese needs no colon or commas, but then only the label tells a list from a sentence with pauses. */
const SPACED_LABEL = /^\p{sc=Han}{0,6}(?:买.?|带|店|超市|清单|购物|食材|材料|待办)[ ：] */u;
/** A comma in brackets or in a number parts nothing. */
const THING = /(?:[(（][^()（）]{0,40}[)）]|\d,(?=\d)|[^,，、;；])+/g;
/** What these label is one value, commas and all. */
const ONE_VALUE =
  /^(?:to|cc|from|re)\W*$|addr|attend|present|author|tags|keywords|date|when|where|location|ship|send|subject|dear|passw|alamat|hadir|peserta|sandi|地址|参[会加]|出席|标签|关键|密码/i;
/** A street, an initial and a URL belong with what is beside them, under any label. */
const PART_OF_VALUE =
  /^\d+\w? .+ (?:st|street|rd|road|ave|avenue|lane)\.?$|^(?:jl|jalan)\b|^\p{L}\.$|:\/\//iu;
const FEWEST_THINGS = 4;
const WIDEST_THING = 32;

/** The items, and whatever stands before the first. */
function afterLeadIn(items: readonly Range[]): Piece[] {
  const list = items.map((range): Piece => ({ ...range, label: 'list' }));
  return items[0]?.from ? [{ from: 0, to: items[0].from, label: 'paragraph' }, ...list] : list;
}

function isThing(text: string): boolean {
  const isChinese = /\p{sc=Han}/u.test(text);
  if (PART_OF_VALUE.test(text)) return false;
  return widthOf(text) <= WIDEST_THING - (isChinese ? 12 : 0) && !/[.!?] |[。！？：=<>{}"“”]|: /.test(text);
}

/** A label and four or more short things, as in `market: eggs, milk, rice, coffee`. */
export function cutThings({ text, role, marker }: Row, above?: Row, below?: Row): Piece[] | undefined {
  const spaced = SPACED_LABEL.exec(text)?.[0];
  // The label may have the line above to itself.
  const isUnderLabel =
    (below?.role ?? 'heading') === 'heading' &&
    above !== undefined &&
    (above.role === 'heading' || /[:：]$/.test(above.text));
  const label = LABEL.exec(text)?.[0] ?? spaced ?? '';
  if (!(label || isUnderLabel) || marker || ONE_VALUE.test(label || (above?.text ?? ''))) return;
  // Among other items or labelled lines, it is one of them.
  const isLike = (row?: Row): unknown =>
    row && ((role === 'item' && row.role === role) || readField(row.text));
  if (isLike(above) || isLike(below)) return;
  const rest = text.slice(label.length).replace(/[.。]$/, '');
  const things = [...rest.matchAll(spaced && !/[,，、;；]/.test(rest) ? /\S+/g : THING)];
  const count = (test: (thing: string) => boolean): number => things.filter(([thing]) => test(thing)).length;
  const isList =
    things.length >= FEWEST_THINGS &&
    count((thing) => isThing(thing.trim()) && /\S/.test(thing)) === things.length &&
    count((thing) => /\p{L}/u.test(thing)) * 2 > things.length &&
    count(isTalk) * FEWEST_THINGS < things.length &&
    !/[,，、;；]$/.test(rest);
  if (!isList) return;
  return afterLeadIn(
    things.map(({ 0: thing, index }) => {
      const to = label.length + index + thing.length;
      return { from: to - thing.trimStart().length, to };
    }),
  );
}

/** A run of `label: value.` sentences. One with no label goes with the one before it. */
export function cutFields({ text, marker }: Row): Piece[] | undefined {
  if (marker) return;
  const sentences = [0, ...sentenceStarts(text)];
  const clauses = [...text.matchAll(/[，；]|; /g)].map(({ 0: mark, index }) => index + mark.length);
  const starts = rangesFrom(
    [...sentences, ...clauses].sort((a, b) => a - b),
    text.length,
  )
    .filter(({ from, to }) => {
      const key = readField(text.slice(from, to))?.[0];
      return key !== undefined && key.split(' ').length < 4 && !isTalk(key);
    })
    .map(({ from }) => from);
  if (starts.length < 3 || starts.length * 2 <= sentences.length) return;
  return afterLeadIn(rangesFrom(starts, text.length).map((range) => withoutComma(text, range)));
}
