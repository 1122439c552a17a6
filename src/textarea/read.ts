import type { ChangeSpec } from '@codemirror/state';
import { diff } from '../text/edits.js';
import type { Carets } from './types.js';

/**
 * The changes that took a textarea from one text to another. It tells of none itself, but an edit by the
 * writer lies between its `carets`. Without them, a text that is mostly new counts as another memo.
 */
export function changesBetween(before: string, after: string, carets?: Carets): ChangeSpec {
  if (before === after) return [];
  const shorter = Math.min(before.length, after.length);
  const mostAhead = carets ? Math.min(shorter, carets.start, carets.end) : shorter;
  let from = 0;
  while (from < mostAhead && before[from] === after[from]) from++;
  const mostBehind = Math.min(shorter - from, after.length - (carets?.end ?? 0));
  let behind = 0;
  while (behind < mostBehind && before.at(-1 - behind) === after.at(-1 - behind)) behind++;

  const to = before.length - behind;
  const insert = after.slice(from, after.length - behind);
  if (carets) return { from, to, insert };

  const edits = diff(before.slice(from, to), insert);
  const kept = edits.reduce((length, { fromA, toA }) => length - (toA - fromA), before.length);
  if (kept < shorter / 2) return { from: 0, to: before.length, insert: after };
  return edits.map(({ fromA, toA, fromB, toB }) => ({
    from: from + fromA,
    to: from + toA,
    insert: insert.slice(fromB, toB),
  }));
}
