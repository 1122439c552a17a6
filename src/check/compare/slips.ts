import { addTo } from '../../text/collections.js';
import type { Range } from '../../text/types.js';
import { textOf, type Token } from '../read/reading.js';
import { isStop, isWord } from './pairs.js';
import { breaksInAnswer, followsLeft, gapsOf, leadsRight, type Seam } from './seam.js';
import type { SeamFault } from './seams.js';

/** An edit that the tables do not allow. An empty range marks the place, in its seam, of what came or went. */
export interface Slip {
  /** A `number` or a box differs, or is only `renumbered` since a step above it came or went. */
  readonly type: 'words' | 'number' | 'renumbered' | SeamFault;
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
function changesSpaces(seam: Seam): boolean {
  const { source, answer, upper, lower, left, right } = seam;
  if (
    upper !== lower ||
    breaksInAnswer(seam) ||
    ![left, right].every(({ written }) => written.text && written.role === 'text')
  )
    return false;
  const { typed, written } = gapsOf(seam);
  return textOf(source, typed).split(/\s+/).length !== textOf(answer, written).split(/\s+/).length;
}

/** What went and came in a seam, in parts that can each be undone alone. */
export function lostAndAdded(seam: Seam, gone: readonly Token[], come: readonly Token[]): Slip[] {
  if (!gone.length && !come.length) return [];
  const gaps = gapsOf(seam);
  if (![...gone, ...come].some(isWord)) {
    const isAll = gone.length === seam.gone.length && come.length === seam.come.length;
    if (isAll && changesSpaces(seam)) return [{ type: 'words', seam, ...gaps }];
    if (gone.length && come.length)
      return [{ type: 'words', seam, typed: spanOf(gone), written: spanOf(come) }];
  }
  const [between, isBroken] = [textOf(seam.answer, gaps.written), breaksInAnswer(seam)];
  const firstBreak = gaps.written.from + (seam.above ? between.search(/\n|$/) : -1);
  const lastBreak = seam.below ? gaps.written.from + between.lastIndexOf('\n') : Infinity;
  const words = spanOf(
    come.filter((token) => !isStop(token)),
    Infinity,
  );
  const parts = new Map<string, Token[]>();
  for (const token of gone) {
    const isUpper = !isBroken || followsLeft(token, seam);
    addTo(parts, isUpper ? 'lost' : leadsRight(token, seam) ? 'lost start' : 'lost lines', token);
  }
  for (const token of come) {
    const { from } = token;
    if (from > firstBreak) addTo(parts, from > lastBreak ? 'added start' : 'added lines', token);
    else addTo(parts, from < words.from ? 'stops' : from < words.to ? 'added' : 'last stops', token);
  }
  let [typedAt, writtenAt] = [gaps.typed.from, gaps.written.from];
  return PARTS.filter((part) => parts.has(part)).map((part) => {
    if (!UPPER.includes(part)) [typedAt, writtenAt] = [gaps.typed.to, gaps.written.to];
    const [tokens = [], isLost] = [parts.get(part), part.startsWith('lost')];
    const [typed, written] = [spanOf(isLost ? tokens : [], typedAt), spanOf(isLost ? [] : tokens, writtenAt)];
    [typedAt, writtenAt] = [typed.to, written.to];
    return { type: 'words', seam, typed, written };
  });
}
