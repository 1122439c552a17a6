// What a heading's words tell of its peers.
import type { Vocabulary } from '../languages/index.js';
import { widthOf } from '../text/lines.js';
import { readMarker } from '../text/markers.js';
import { startsWithDate } from './model/topics.js';

/** In columns. */
export const WIDEST_NAMED = 64;
const NUMBERED =
  /^(?:第.{1,3}[天章节步课周部]|\p{L}{1,12} ?#?\d\d?(?![\d\p{L}.,]\d|\p{L})|\p{sc=Han}{2,3}?[一二三四五六七八九十](?!\p{L}))/u;

/** What a line counts in, as a journal's entries count in dates and `Day 2` in days. */
export function unitOf(words: string, vocabulary: Vocabulary): string | undefined {
  if (widthOf(words) > WIDEST_NAMED) return;
  if (startsWithDate(words, vocabulary)) return 'date';
  const counted = NUMBERED.exec(words)?.[0].toLowerCase();
  return counted?.replace(/(?<=^第).*(?=.$)|[ #\d一二三四五六七八九十]/g, '');
}

/** Gives the level of the last of these headings that counts as some words do, or else says the same. */
export function peerLevels(
  headings: readonly { readonly words: string; readonly level?: number | undefined }[],
  vocabulary: Vocabulary,
): (words: string) => number | undefined {
  const kinOf = (words: string): string => {
    const marker = readMarker(words);
    // The days of a week may stand under a date.
    if (vocabulary.weekdays.starts(words) && !/^.{0,20}\d/.test(words)) return 'weekday';
    return unitOf(words, vocabulary) ?? (marker?.value ? marker.style : `says ${words.toLowerCase()}`);
  };
  const levels = new Map(headings.flatMap(({ words, level }) => (level ? [[kinOf(words), level]] : [])));
  return (words) => (levels.size ? levels.get(kinOf(words)) : undefined);
}
