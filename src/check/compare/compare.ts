import type { Range } from '../../text/types.js';
import type { Work } from '../../text/work.js';
import type { Leaf } from '../read/answer.js';
import { isCode, type Token } from '../read/reading.js';
import { mayCome, mayGo } from './allowed.js';
import { movedCells } from './cells.js';
import { decodeEntity, HAS_NO_SPACES, mayBecome, narrow, withoutInvisibles } from './characters.js';
import { changedCode, type Ends } from './code.js';
import { boxOf, countAt } from './counts.js';
import { newHtml } from './html.js';
import type { Placed } from './outline.js';
import { anchorsOf, pairTokens, tokensIn, type Pair } from './pairs.js';
import { breaksInAnswer, gapsOf, HEAD, seamOf, type Fault, type Seam, type Trial } from './seam.js';
import { faultOf } from './seams.js';
import { lostAndAdded, type Slip } from './slips.js';

export interface Comparison {
  /** In order. */
  readonly slips: readonly Slip[];
  readonly faults: readonly Fault[];
  readonly lines: readonly Placed[];
}

/** How many anchors are passed between two chances to pause. */
const STRIDE = 500;

/** Pairs a block's source with its answer, and judges all that is not the same. */
export function* compare(trial: Trial): Work<Comparison> {
  const { source, range, answer } = trial;
  const judge = new Judge(trial);
  let count = 0;
  for (const anchor of anchorsOf(source, range, answer)) {
    judge.goTo(anchor);
    if (++count % STRIDE === 0) yield;
  }
  judge.goTo(emptyPair(range.to, answer.text.length));
  const { slips, lines, leaves } = judge;
  const faults = changedCode(trial, leaves);
  // With other words, cells and tags differ anyway. They are compared once the words are put back.
  if (!slips.length) faults.push(...movedCells(trial, leaves), ...newHtml(trial));
  return { slips, faults, lines };
}

function emptyPair(typed: number, written: number): Pair {
  const at = (from: number): Token => ({ text: '', from, to: from, role: 'text' });
  return { typed: at(typed), written: at(written) };
}

class Judge {
  readonly slips: Slip[] = [];
  readonly lines: Placed[] = [];
  /** For each fence, and for each row by its first cell. */
  readonly leaves = new Map<Leaf, Ends>();
  #left: Pair;
  /** The numbers that an unnumbered step may follow. */
  readonly #given: Set<number>;
  #hasTypedNumber = false;
  /** How many more steps the source has had than the answer. */
  #lostSteps = 0;

  constructor(private readonly trial: Trial) {
    this.#left = emptyPair(trial.range.from, 0);
    this.#given = new Set([0, trial.lastStep]);
  }

  /** Judges all up to an anchor, and the anchor itself. */
  goTo(anchor: Pair): void {
    const { source, answer } = this.trial;
    const left = this.#left;
    if (this.#isUntouched(anchor)) {
      this.#left = anchor;
      return;
    }
    const typed = tokensIn(source, left.typed.to, anchor.typed.from);
    const written = tokensIn(answer, left.written.to, anchor.written.from);
    let [next, nextWritten] = [0, 0];
    for (const [index, other] of [
      ...pairTokens(source, answer, typed, written),
      [typed.length, written.length],
    ]) {
      const right = { typed: typed[index] ?? anchor.typed, written: written[other] ?? anchor.written };
      this.#judge(
        seamOf(this.trial, this.#left, right, typed.slice(next, index), written.slice(nextWritten, other)),
      );
      [next, nextWritten] = [index + 1, other + 1];
      this.#left = right;
    }
  }

  /** Whether the same characters, with the same roles, lead from the last pair through this one in one line. */
  #isUntouched({ typed, written }: Pair): boolean {
    const { source, answer } = this.trial;
    const left = this.#left;
    const shift = left.written.to - left.typed.to;
    if (!left.typed.text || !typed.text || written.to - typed.to !== shift) return false;
    for (let at = left.typed.to; at < typed.to; at++) {
      const isSame = source.text[at] === answer.text[at + shift] && source.text[at] !== '\n';
      if (!isSame || source.roles[at] !== left.typed.role || answer.roles[at + shift] !== left.written.role)
        return false;
    }
    return mayBecome(typed.role, written.role);
  }

  #judge(seam: Seam): void {
    const { source, answer, left, right, above, below, upper, lower } = seam;
    const gone = seam.gone.filter((token) => !mayGo(token, seam));
    const come = seam.come.filter((token) => !mayCome(token, seam) && !this.#isNewStep(token, seam));
    const startsLine = ({ from }: Token): boolean =>
      /\n[ (（]*$/.test(source.text.slice(from - 9, from)) || !from;
    this.#lostSteps += gone.filter((token) => startsLine(token) && countAt(source, token)).length;
    const fault = gone.length || come.length ? undefined : faultOf(seam);
    const slips = fault ? [{ type: fault, seam, ...gapsOf(seam) }] : lostAndAdded(seam, gone, come);
    if (right.written.role === 'marker') slips.push(...this.#judgeMarker(seam));
    else if (!isAlike(right, seam)) slips.push({ type: 'words', seam, ...right });
    this.slips.push(...slips);

    const ends = above && this.leaves.get(above);
    if (ends) Object.assign(ends, { last: left, isAlike: ends.isAlike && !slips.length });
    const whole = below?.code ? below : below?.row?.[0];
    if (whole && right.written.role !== 'marker' && !this.leaves.has(whole))
      this.leaves.set(whole, { first: right, last: right, isAlike: !slips.length });
    const isFirst = upper !== lower || (!above && left.typed.from === upper.from);
    if (below && isFirst && right.typed.role !== 'maths') {
      const isIndented = /[ \t]/.test(answer.text.charAt(right.written.from - 1));
      this.lines.push({ line: lower, leaf: below, isIndented, isJoined: !breaksInAnswer(seam) });
    }
  }

  /** Steps that had no numbers may count from 1, or on from the steps above. */
  #isNewStep({ from, role, text }: Token, seam: Seam): boolean {
    const leaf = seam.answer.leafAt(from);
    const number = role === 'marker' && /^\d/.test(text) ? numberOf(leaf, text) : undefined;
    if (number === undefined || !leaf) return false;
    if (leaf !== seam.below && leaf.from < leaf.to) this.#lostSteps--;
    // Cutting a step in two must not make up the number that follows the writer's.
    const cutsStep = seam.above && seam.upper === seam.lower && this.#hasTypedNumber && number > 1;
    const isNext = this.#given.has(number - 1) && Number(text) <= number;
    this.#given.add(number);
    return isNext && !cutsStep && leaf.from < leaf.to && leaf === seam.below;
  }

  /** An item's number or box must be the one that was typed. */
  #judgeMarker(seam: Seam): Slip[] {
    const { source, right, below, lower } = seam;
    const { typed, written } = right;
    const [count, number] = [countAt(source, typed), numberOf(below, written.text)];
    // Word ticks a box with a cross, but beside a tick it means "no".
    const isCrossedOut =
      typed.text === '☒' &&
      /[☑✅✓✔]/.test(source.text.slice(Math.max(0, typed.from - HEAD), typed.to + HEAD));
    if (!count || number === undefined)
      return (isCrossedOut ? '[ ]' : boxOf(typed)) === written.text.toLowerCase()
        ? []
        : [{ type: 'number', seam, ...right }];
    this.#given.add(number);
    this.#hasTypedNumber = true;
    const isSame = (count.value === number || isLazy(seam, count)) && Number(written.text) <= number;
    if (isSame && (below?.from !== below?.to || !source.text.slice(count.to, lower.to).trim())) return [];
    const followsLoss = this.#lostSteps !== 0 && count.value - number === this.#lostSteps;
    return [{ type: followsLoss ? 'renumbered' : 'number', seam, typed: count, written }];
  }
}

/** The number that a marker shows. A leaf may start several items, of which the innermost is known. */
function numberOf(leaf: Leaf | undefined, written: string): number | undefined {
  let item = leaf?.item;
  while (item && (item.sign !== written || item.number === undefined)) item = item.parent;
  return item?.number;
}

/** A Markdown list that is `1.` all the way down shows what it showed before. */
function isLazy({ source, lower, below }: Seam, count: Range): boolean {
  const sign = /^[01]\.\s/.exec(source.text.slice(count.from, count.to + 1))?.[0];
  const peer = (step: number): string => {
    let line = source.line(lower.index + step);
    while (line.index >= 0 && (!line.text.trim() || line.indent > lower.indent))
      line = source.line(line.index + step);
    return line.text.trimStart();
  };
  return sign !== undefined && !below?.item?.isFirst && peer(-1).startsWith(sign) && !(parseInt(peer(1)) > 1);
}

/** The same characters in a role that they may take, an entity for its character, or a mark of prose in another width. */
function isAlike({ typed, written }: Pair, { source }: Seam): boolean {
  if (typed.text === written.text) return mayBecome(typed.role, written.role) || !typed.text;
  const [before, after] = [typed, written].map(({ text, role }) =>
    role === 'hidden' ? decodeEntity(text) : text,
  );
  if (isCode(typed.role) || !mayBecome(typed.role, written.role === 'hidden' ? 'text' : written.role))
    return false;
  if (
    before === after ||
    (boxOf(typed) ?? '?') === boxOf(written) ||
    withoutInvisibles(typed.text) === written.text
  )
    return true;
  const mark = narrow(typed.text);
  if (typed.role === 'literal' || written.role !== 'text' || mark !== narrow(written.text)) return false;
  // Marks have a wide form only beside a script that has one, and `1.5` is not `1。5`.
  const isWide = HAS_NO_SPACES.test(source.text.slice(Math.max(0, typed.from - 80), typed.to + 80));
  return isWide && !/\d[.,]\d/.test(source.text.slice(typed.from - 1, typed.to + 1));
}
