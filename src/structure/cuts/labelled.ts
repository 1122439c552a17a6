import { COMMAS, type Vocabulary } from '../../languages/index.js';
import { readField } from '../../text/fields.js';
import { widthOf } from '../../text/lines.js';
import { meanOf } from '../../text/runs.js';
import { hasInnerEnd, PARTING, rangesFrom, sentenceStarts, withoutComma } from '../../text/sentences.js';
import type { Range } from '../../text/types.js';
import type { Cutter, Piece } from './types.js';

const LABEL = new RegExp(`^\\p{L}[^:：${COMMAS}.。\`]{0,39}?(?::(?=[\\s\\p{L}])|：| [-–] )\\s*`, 'u');
/** What parts things, each as the pattern of one thing. A comma in brackets or in a number parts nothing. */
const BY_COMMAS = new RegExp(`(?:[(（][^()（）]{0,40}[)）]|\\d,(?=\\d)|[^${COMMAS};；])+`, 'g');
const BY_DASHES = /(?:(?! [-–] ).)+(?: [-–] |$)/g;
const BY_SPACES = /\S+/g;
/** An initial and a URL belong with what is beside them, under any label. */
const NO_THING = /^\p{L}\.$|:\/\/|[。：=<>{}"“”]|: /u;
/** One fewer is offered, where the line stands alone. */
const FEWEST_THINGS = 4;
const WIDEST_THING = 32;

/** The items, and whatever stands before the first. */
function afterLeadIn(items: readonly Range[], leadEnd = items[0]?.from): Piece[] {
  const list = items.map((range): Piece => ({ ...range, form: 'list' }));
  return leadEnd ? [{ from: 0, to: leadEnd, form: 'text' }, ...list] : list;
}

function areThings(things: readonly string[], { talking, street }: Vocabulary): boolean {
  const isThing = (thing: string): boolean =>
    thing !== '' &&
    widthOf(thing) <= WIDEST_THING - (/\p{sc=Han}/u.test(thing) ? 12 : 0) &&
    !NO_THING.test(thing) &&
    !hasInnerEnd(thing) &&
    !(/\d/.test(thing) && street.has(thing));
  // Names with a number among them are an address, in any language.
  const isPlace = things.every((thing) => /^\p{Lu}/u.test(thing)) && /\d/.test(things.join());
  return (
    !isPlace &&
    things.every(isThing) &&
    meanOf(things, (thing) => /\p{L}/u.test(thing)) > 0.5 &&
    meanOf(things, talking.has) < 1 / FEWEST_THINGS
  );
}

/** Four or more short things, as in `market: eggs, milk, rice, coffee`. With no label, or only spaces, they are offered. */
export const cutThings: Cutter = (text, vocabulary, { isMarked, isItem, label: above, peers = [] }) => {
  // Among other items or labelled lines, it is one of them.
  if (isMarked || isItem || text.length > 600 || peers.some(readField)) return;
  const [firstWord = ''] = /^\p{sc=Han}{1,6} +/u.exec(text) ?? [];
  const label = LABEL.exec(text)?.[0] ?? (vocabulary.shopping.has(firstWord) ? firstWord : '');
  const rest = text.slice(label.length).replace(/[.。]$/, '');
  const isDashed = label.includes(' - ') && rest.includes(' - ');
  const hasCommas = PARTING.test(rest);
  const isSpaced = !hasCommas && /^\p{sc=Han}/u.test(rest) && vocabulary.shopping.has(label);
  if (!hasCommas && !isDashed && !isSpaced) return;
  const name = (label || (above ?? '')).replace(/[\s:：–-]+$/, '');
  const { oneValue, secrets } = vocabulary;
  if (
    oneValue.is(name) ||
    (name.length > 4 && oneValue.ends(name)) ||
    (oneValue.starts(name) && /^\P{LC}/u.test(name)) ||
    secrets.has(name)
  )
    return;
  const ranges = [...rest.matchAll(isDashed ? BY_DASHES : isSpaced ? BY_SPACES : BY_COMMAS)].map(
    ({ 0: thing, index }) => {
      const from = label.length + index + thing.length - thing.trimStart().length;
      return { from, to: from + thing.trimStart().replace(/ [-–] $/, '').length };
    },
  );
  const isShort = ranges.length < FEWEST_THINGS;
  if (
    (isShort && (peers.length || ranges.length < FEWEST_THINGS - 1)) ||
    !areThings(
      ranges.map(({ from, to }) => text.slice(from, to).trim()),
      vocabulary,
    ) ||
    ranges.at(-1)?.to !== label.length + rest.length
  )
    return;
  const isGuess = isShort || isSpaced || !(label || (above !== undefined && !peers.length));
  return { pieces: afterLeadIn(ranges, isDashed ? name.length : label.length), isGuess };
};

/** A run of `label: value.` sentences. One with no label goes with the one before it. */
export const cutFields: Cutter = (text, vocabulary, { isMarked }) => {
  if (isMarked || text.split(/[:：]/, 4).length < 4) return;
  const sentences = [0, ...sentenceStarts(text, vocabulary)];
  const clauses = [...text.matchAll(/[，；]|; /g)].map(({ 0: mark, index }) => index + mark.length);
  const starts = rangesFrom(
    [...sentences, ...clauses].sort((a, b) => a - b),
    text.length,
  )
    .filter(({ from, to }) => {
      const key = readField(text.slice(from, to))?.[0];
      return key !== undefined && key.split(' ').length < 4 && !vocabulary.talking.has(key);
    })
    .map(({ from }) => from);
  if (starts.length < 3 || starts.length * 2 <= sentences.length) return;
  return { pieces: afterLeadIn(rangesFrom(starts, text.length).map((range) => withoutComma(text, range))) };
};
