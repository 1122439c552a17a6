// When a typed number is an item's marker, and which numbers and boxes an answer's items may have.
import { boxOf, readCount } from '../../text/leads.js';
import type { Range } from '../../text/types.js';
import { isCode, type Token } from '../read/reading.js';
import type { Source, TypedLine } from '../read/source.js';
import { HEAD, type Seam } from './seam.js';
import type { Slip } from './slips.js';

const COUNTED = /^\s*(\d{1,3})([.．、，,](?=\d)|(?=\s*[\p{L}"'([]))/u;
/** How many lines away the next number of a count is sought, and how many on each side tell what it is. */
const LIST_REACH = 30;
const TELLING = 4;

/** The count that a token is by its own shape, or at the start of a line by its series: `2 install`, `2.3斤排骨`. */
export function countAt(source: Source, token: Token): (Range & { value: number }) | undefined {
  if (isCode(token.role)) return;
  const marked = readCount(source.text, token.from);
  if (marked || !/^\d{1,3}$/.test(token.text)) return marked;
  const line = source.lineAt(token.from);
  const [whole = '', digits, sign] = COUNTED.exec(source.text.slice(line.start, line.start + 80)) ?? [];
  if (sign === undefined || line.start + whole.length !== token.to + sign.length) return;
  const value = Number(digits);
  const run = countedRun(source, line, value);
  const isItem = sign ? hasPlainSibling(run, sign) : countsSteps(source, run);
  return isItem ? { from: token.from, to: token.to + sign.length, value } : undefined;
}

/** The words of the lines that count up to this one and on from it. */
function countedRun(source: Source, line: TypedLine, value: number): string[] {
  const run = [source.wordsOn(line)];
  for (const step of [-1, 1]) {
    let wanted = value + step;
    for (let at = line.index + step, end = at + step * LIST_REACH; at !== end; at += step) {
      const words = source.wordsOn(source.line(at));
      if (parseInt(words) !== wanted) continue;
      run.splice(step < 0 ? 0 : run.length, 0, words);
      wanted += step;
      if (Math.abs(wanted - value) > TELLING) break;
    }
  }
  return run;
}

/** `2.3斤` is an item only beside one such as `1.西红柿`, and `2.5 kg` is never. */
function hasPlainSibling(run: readonly string[], sign: string): boolean {
  const isPlain = (words: string): boolean => /^\d+(.) ?[^\s\d]/.exec(words)?.[1] === sign;
  return run.some(isPlain) && !run.some((words) => /^\d+\.\d+(?:[\s.,]|$)/.test(words));
}

/** Bare numbers count steps if they go on from 1, and are no amounts or dates: `2 limes`, `3 kg`, `4 May`. */
function countsSteps({ vocabulary: { units, months } }: Source, run: readonly string[]): boolean {
  const things = run.map((words) => words.replace(/^\d+\s*/, '').slice(0, 40));
  const firsts = things.map((words) => /^\p{L}+/u.exec(words)?.[0] ?? '');
  const amounts = things.filter((words, index) => units.starts(words) || /[^su]s$/.test(firsts[index] ?? ''));
  const startsAtOne = parseInt(run[0] ?? '') === 1 || run.length > TELLING;
  const areDates = firsts.every((word) => months.is(word));
  return run.length > 1 && startsAtOne && !areDates && amounts.length * 2 < run.length - 1;
}

/** The brackets or the stop of a number that the answer shows with its own. */
export function isPartOfCount(token: Token, seam: Seam): boolean {
  const { source, answer, left, right, above, below } = seam;
  if (above?.row ?? below?.row) return false;
  return [left, right].some(({ typed, written }) => {
    const [count, shown] = [countAt(source, typed), readCount(answer.text, written.from)];
    const startsLine = shown && shown.from === (written === left.written ? above : below)?.from;
    const isShown = written.role === 'marker' || (startsLine && !isCode(written.role));
    const own = seam.gone.includes(token) ? count : written.role !== 'marker' && count && shown;
    return isShown && own && own.from <= token.from && token.to <= own.to;
  });
}

/** Follows the steps of one block, in order. */
export class Steps {
  /** The numbers that an unnumbered step may follow. */
  readonly #given: Set<number>;
  /** The last number that was typed in each list, by the item that holds it. */
  readonly #typed = new Map<unknown, string>();
  /** How many more steps the source has had than the answer. */
  #lost = 0;

  constructor(lastStep: number) {
    this.#given = new Set([0, lastStep]);
  }

  /** Takes note of typed tokens that the answer lacks. */
  lose(tokens: readonly Token[], source: Source): void {
    const startsLine = ({ from }: Token): boolean =>
      /(?:^|\n)[ (（]*$/.test(source.text.slice(Math.max(0, from - 9), from));
    this.#lost += tokens.filter((token) => startsLine(token) && countAt(source, token)).length;
  }

  /** Steps that had no numbers may count from 1, or on from the steps above. */
  mayCome({ from, text }: Token, { answer, above, below, upper, lower }: Seam): boolean {
    const [leaf, number] = [answer.leafAt(from), answer.numbers.get(from)];
    if (number === undefined || !leaf) return false;
    if (leaf !== below && leaf.from < leaf.to) this.#lost--;
    // Cutting a step in two must not make up the number that follows the writer's.
    const cutsStep = above && upper === lower && this.#typed.size > 0 && number > 1;
    const isNext = this.#given.has(number - 1) && Number(text) <= number;
    this.#given.add(number);
    return isNext && !cutsStep && leaf.from < leaf.to && leaf === below;
  }

  /** An item's number or box must be the one that was typed. */
  judge(seam: Seam): Slip[] {
    const { source, answer, right, below, lower } = seam;
    const { typed, written } = right;
    const [count, number] = [countAt(source, typed), answer.numbers.get(written.from)];
    if (!count || number === undefined) {
      // Word ticks a box with a cross, but beside a tick it means "no".
      const box = typed.text === '☒' && /[☑✅✓✔]/.test(source.slice(typed, HEAD)) ? '[ ]' : boxOf(typed.text);
      return box === written.text.toLowerCase() ? [] : [{ type: 'number', seam, ...right }];
    }
    // A Markdown list that is `1.` all the way down shows what it showed before.
    const [sign, last] = [source.slice(count), this.#typed.get(below?.item?.parent)];
    const isLazy = /^[01]\.$/.test(sign) && sign === last && !countsOn(source, lower);
    this.#given.add(number);
    this.#typed.set(below?.item?.parent, sign);
    const isSame = (count.value === number || isLazy) && Number(written.text) <= number;
    if (isSame && (below?.from !== below?.to || !source.text.slice(count.to, lower.to).trim())) return [];
    const followsLoss = this.#lost !== 0 && count.value - number === this.#lost;
    return [{ type: followsLoss ? 'renumbered' : 'number', seam, typed: count, written }];
  }
}

/** Whether the next line at the same depth has a higher number, as where two share a rank. */
function countsOn({ lines }: Source, { index, indent }: TypedLine): boolean {
  const next = lines
    .slice(index + 1, index + LIST_REACH)
    .find((line) => line.text.trim() && line.indent <= indent);
  return parseInt(next?.text ?? '') > 1;
}
