import type { Range } from '../../text/types.js';
import type { Token } from '../read/reading.js';
import { isStop, isWord } from './characters.js';
import type { Seam } from './seam.js';

/** An edit that the tables do not allow. An empty range marks the place, in its seam, of what came or went. */
export interface Slip {
  /** A `number` or a box differs, or is only `renumbered` since a step above it came or went. */
  readonly type: 'words' | 'number' | 'renumbered' | 'cut' | 'join' | 'space';
  readonly seam: Seam;
  readonly typed: Range;
  readonly written: Range;
}

/** The parts of a seam, in the order in which they stand. Those of the upper line come first. */
const UPPER = ['stops', 'added', 'lost', 'last stops'];
const PARTS = [...UPPER, 'lost lines', 'added lines', 'lost start', 'added start'];

function spanOf(tokens: readonly Token[], at = 0): Range {
  return { from: tokens[0]?.from ?? at, to: tokens.at(-1)?.to ?? at };
}

/** Whether the spaces between two words of a line change with the marks, as from `sign off` to `sign-off`. */
function changesSpaces({
  source,
  answer,
  upper,
  lower,
  left,
  right,
  typed,
  written,
  isBroken,
}: Seam): boolean {
  const isProse = [left, right].every((pair) => pair.written.text && pair.written.role === 'text');
  const differ = source.slice(typed).split(/\s+/).length !== answer.slice(written).split(/\s+/).length;
  return upper === lower && !isBroken && isProse && differ;
}

/** What went and came in a seam, in parts that can each be undone alone. */
export function lostAndAdded(seam: Seam, gone: readonly Token[], come: readonly Token[]): Slip[] {
  const slip = (typed: Range, written: Range): Slip => ({ type: 'words', seam, typed, written });
  if (![...gone, ...come].some(isWord)) {
    const isAll = gone.length === seam.gone.length && come.length === seam.come.length;
    if (isAll && changesSpaces(seam)) return [slip(seam.typed, seam.written)];
    if (gone.length && come.length) return [slip(spanOf(gone), spanOf(come))];
  }
  const between = seam.answer.slice(seam.written);
  const firstBreak = seam.written.from + (seam.above ? between.search(/\n|$/) : -1);
  const lastBreak = seam.below ? seam.written.from + between.lastIndexOf('\n') : Infinity;
  const words = come.filter((token) => !isStop(token));
  const { from: first, to: last } = spanOf(words, Infinity);
  const lostIn = (token: Token): string =>
    !seam.isBroken || seam.followsLeft(token) ? 'lost' : seam.leadsRight(token) ? 'lost start' : 'lost lines';
  const addedIn = ({ from }: Token): string => {
    if (from > firstBreak) return from > lastBreak ? 'added start' : 'added lines';
    return from < first ? 'stops' : from < last ? 'added' : 'last stops';
  };
  let [typedAt, writtenAt] = [seam.typed.from, seam.written.from];
  return PARTS.flatMap((part) => {
    if (!UPPER.includes(part)) [typedAt, writtenAt] = [seam.typed.to, seam.written.to];
    const lost = gone.filter((token) => lostIn(token) === part);
    const added = come.filter((token) => addedIn(token) === part);
    const [typed, written] = [spanOf(lost, typedAt), spanOf(added, writtenAt)];
    [typedAt, writtenAt] = [typed.to, written.to];
    return lost.length + added.length ? slip(typed, written) : [];
  });
}
