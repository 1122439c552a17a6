import type { Work } from '../../text/work.js';
import type { Finding } from '../findings.js';
import type { Leaf } from '../read/answer.js';
import type { Token } from '../read/reading.js';
import { mayCome, mayGo } from './allowed.js';
import { movedCells } from './cells.js';
import { isAlike, mayBecome } from './characters.js';
import { changedCode, newHtml, type Ends } from './code.js';
import { Steps } from './counts.js';
import type { Placed } from './outline.js';
import { pairsOf } from './pairs.js';
import { Seam, type Pair, type Trial } from './seam.js';
import { faultOf } from './seams.js';
import { lostAndAdded, type Slip } from './slips.js';

/** How many pairs are passed between two chances to pause. */
const STRIDE = 500;

/** Pairs a block's source with its answer, and judges all that is not the same. `faults` leave the words as they are. */
export function* compare(trial: Trial): Work<{ slips: Slip[]; faults: Finding[]; lines: Placed[] }> {
  const { source, range, answer } = trial;
  const [typed, written] = [source.tokensIn(range), answer.tokensIn({ from: 0, to: answer.text.length })];
  const [slips, lines, steps] = [[] as Slip[], [] as Placed[], new Steps(trial.lastStep)];
  // For each fence, and for each row by its first cell.
  const leaves = new Map<Leaf, Ends>();
  let left = { typed: emptyAt(range.from), written: emptyAt(0) };
  let [next, nextWritten, count] = [0, 0, 0];
  for (const [index, other] of pairsOf(trial, typed, written)) {
    const right = {
      typed: typed[index] ?? emptyAt(range.to),
      written: written[other] ?? emptyAt(answer.text.length),
    };
    if (!isUntouched(trial, left, right)) {
      const seam = new Seam(trial, left, right, typed.slice(next, index), written.slice(nextWritten, other));
      const found = judge(seam, steps);
      slips.push(...found);
      lines.push(...placedIn(seam));
      noteEnds(leaves, seam, !found.length);
    }
    [left, next, nextWritten] = [right, index + 1, other + 1];
    if (++count % STRIDE === 0) yield;
  }
  // With other words, cells and tags differ anyway. They are compared once the words are put back.
  const faults = slips.length ? [] : [...movedCells(trial, leaves), ...newHtml(trial)];
  return { slips, faults: [...changedCode(trial, leaves), ...faults], lines };
}

function emptyAt(from: number): Token {
  return { text: '', from, to: from, role: 'text' };
}

/** Whether the same characters, with the same roles, lead from one pair through the next in one line. */
function isUntouched({ source, answer }: Trial, left: Pair, { typed, written }: Pair): boolean {
  const shift = left.written.to - left.typed.to;
  if (!left.typed.text || !typed.text || written.to - typed.to !== shift) return false;
  for (let at = left.typed.to; at < typed.to; at++) {
    const isSame = source.text[at] === answer.text[at + shift] && source.text[at] !== '\n';
    if (!isSame || source.roles[at] !== left.typed.role || answer.roles[at + shift] !== left.written.role)
      return false;
  }
  return mayBecome(typed.role, written.role);
}

/** The slips in a seam, and in its right pair. */
function judge(seam: Seam, steps: Steps): Slip[] {
  const { source, right, typed, written } = seam;
  const gone = seam.gone.filter((token) => !mayGo(token, seam));
  const come = seam.come.filter((token) => !mayCome(token, seam) && !steps.mayCome(token, seam));
  steps.lose(gone, source);
  const type = gone.length || come.length ? 'words' : faultOf(seam);
  const slips =
    type === 'words' ? lostAndAdded(seam, gone, come) : type ? [{ type, seam, typed, written }] : [];
  if (right.written.role === 'marker') return [...slips, ...steps.judge(seam)];
  return isAlike(seam) ? slips : [...slips, { type: 'words', seam, ...right }];
}

/** The typed line whose first token is a seam's right pair. */
function placedIn({ answer, left, right, above, below, upper, lower, isBroken }: Seam): Placed[] {
  const isFirst = upper !== lower || (!above && left.typed.from === upper.from);
  if (!below || !isFirst || right.typed.role === 'maths') return [];
  const isIndented = /[ \t]/.test(answer.text.charAt(right.written.from - 1));
  return [{ line: lower, leaf: below, isIndented, isJoined: !isBroken }];
}

function noteEnds(leaves: Map<Leaf, Ends>, { left, right, above, below }: Seam, isAlike: boolean): void {
  const ends = above && leaves.get(above);
  if (ends) Object.assign(ends, { to: left.typed.to, isAlike: ends.isAlike && isAlike });
  const whole = below?.code ? below : below?.row?.[0];
  if (whole && right.written.role !== 'marker' && !leaves.has(whole))
    leaves.set(whole, { from: right.typed.from, to: right.typed.to, isAlike });
}
