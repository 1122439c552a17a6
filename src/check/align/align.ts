import { bisect } from '../../text/collections.js';
import type { Overlap, Pair } from '../../text/diff.js';
import { countBreaks, endsInBlankLine, splitLines } from '../../text/lines.js';
import { readMarker } from '../../text/markers.js';
import type { Draft } from '../../text/types.js';
import { isTypo } from '../../text/words.js';
import { mayStartBlock } from '../block.js';
import type { Source } from '../read/source.js';
import { freeLines, splitAnswer } from './split.js';

const HAS_WORDS = /[\p{L}\p{Nd}]/u;
/** The end of the words above a cut: up to a space and any mark that follows it, or else up to an opening mark. */
const BEFORE_CUT = /^[^\s\p{Ps}\p{Pi}]*\s*(?:[,.:;!?»]+\s+)?/u;
/** How much of a block's start is searched for the lines above it, which bounds the cost. */
const LONGEST_HEAD = 500;

/** What an answer's block has beyond its last shared word, or before its first. A `loose` one has words there. */
interface Edge {
  readonly text: string;
  readonly isLoose: boolean;
}

/**
 * Gives each block of the answer its range of the source, which is cut between two shared words that are in
 * different blocks. This only guesses: a bad guess costs findings, since every draft is checked against its own range.
 */
export function align(reading: Source, overlap: Overlap): Draft[] {
  const { source, answer } = overlap;
  const [blocks, lines] = [splitAnswer(answer.text), splitLines(source.text)];
  const starts = [0, ...freeLines(source.text, reading).slice(1), source.text.length];
  const startOf = (block: number): number => blocks[block]?.from ?? answer.text.length;
  const drafts: Draft[] = [];
  let [from, first] = [0, 0];
  const close = (to: number, next: number): void => {
    const [markdown, kind] = [answer.text.slice(startOf(first), startOf(next)), blocks[first]?.kind];
    if (from < to || markdown)
      drafts.push({ from, to, markdown, kind: (markdown && kind) || 'paragraph', uncertain: false });
    [from, first] = [to, next];
  };
  /** A line is cut only between two words that stand side by side on it. */
  const cutAfter = (index: number): number[] => {
    const end = (source.offsets[index] ?? 0) + (source.words[index]?.length ?? 0);
    const between = source.text.slice(end, source.offsets[index + 1]);
    const at = end + (BEFORE_CUT.exec(between)?.[0].length ?? 0);
    const line = bisect(lines, ({ from }) => from <= at) - 1;
    return !countBreaks(between) &&
      mayStartBlock(reading, reading.line(line).from + at - (lines[line]?.from ?? 0))
      ? [at]
      : [];
  };

  let [above, answerAbove, blockAbove] = [-1, -1, -1];
  for (const [index, answerIndex] of [
    ...withTypos(overlap),
    [source.words.length, answer.words.length] as const,
  ]) {
    const [top = -1, bottom = source.text.length] = [source.offsets[above], source.offsets[index]];
    const [answerTop = 0, answerBottom = Infinity] = [
      answer.offsets[answerAbove],
      answer.offsets[answerIndex],
    ];
    const isLast = answerBottom === Infinity;
    const block = bisect(blocks, ({ from }) => from <= answerBottom) - Number(!isLast);
    if (block !== blockAbove) {
      const [low, high] = [top, bottom].map((at) => bisect(starts, (start) => start <= at));
      const cuts = low === high && index === above + 1 ? cutAfter(above) : starts.slice(low, high);
      const [end, start] = [startOf(blockAbove + 1), startOf(block)];
      const tail = {
        text: answer.text.slice(answerTop, end),
        isLoose: (answer.offsets[answerAbove + 1] ?? end) < end,
      };
      const head = {
        text: answer.text.slice(start, answerBottom).slice(0, LONGEST_HEAD),
        isLoose: (answer.offsets[answerIndex - 1] ?? -1) >= start,
      };
      const around = [Math.max(from, starts[(low ?? 0) - 1] ?? 0), ...cuts, starts[high ?? 0]];
      const pieces = around.slice(1).map((to, at) => source.text.slice(around[at], to));
      const gap = narrowGap(pieces, end < start, above < 0 ? undefined : tail, isLast ? undefined : head);
      if (cuts.length) gap.forEach((piece, side) => close(around[piece] ?? 0, side ? block : blockAbove + 1));
    }
    [above, answerAbove, blockAbove] = [index, answerIndex, block];
  }
  return drafts;
}

/** Also pairs the mended words that lead up to a shared one, so that a line which is one typo finds its block. */
function withTypos({ source, answer, pairs }: Overlap): Pair[] {
  return pairs.flatMap((pair, index) => {
    const [top, answerTop] = pairs[index - 1] ?? [-1, -1];
    const run: Pair[] = [pair];
    for (let [at, other] = pair; --at > top && --other > answerTop; run.push([at, other]))
      if (!isTypo(source.words[at] ?? '', answer.words[other] ?? '')) break;
    return run.reverse();
  });
}

/**
 * The first and the last of some lines have shared words. Of those between, this gives the indices of the stretch that
 * belongs to neither block. It `isAnswered` where the answer has blocks of its own there.
 */
function narrowGap(
  lines: readonly string[],
  isAnswered: boolean,
  above?: Edge,
  below?: Edge,
): [number, number] {
  let [from, to] = [1, lines.length - 1];
  const line = (index: number): string => lines[index] ?? '';
  const giveUp = (belongs: (line: string) => boolean): void => {
    while (above && from < to && !endsInBlankLine(line(from - 1)) && belongs(line(from))) from++;
  };
  const giveDown = (belongs: (line: string) => boolean): void => {
    while (below && from < to && belongs(line(to - 1))) to--;
  };
  if (isAnswered) {
    // Lines without words, such as `}`, stay with the block above as far as it ends in them.
    for (const last of above?.text.match(/(?<=\n).*\S/g) ?? [])
      if (from < to && last.trim() === line(from).trim()) from++;
    if (above?.isLoose) giveUp(() => true);
    return [from, to];
  }
  // A line without words, such as `{`, may be the first of the block below.
  giveDown((text) => below?.text.includes(text.trim()) === true);
  // An item that was dropped from either end of a list belongs to that list.
  giveUp((text) => areSiblings(text, line(from - 1)));
  giveDown((text) => !endsInBlankLine(text) && areSiblings(text, line(to)));
  // Lines that nothing matched go to the neighbour that changed beside them, as do underlines.
  giveUp((text) => above?.isLoose === true || !HAS_WORDS.test(text));
  if (below?.isLoose) giveDown((text) => !endsInBlankLine(text));
  // What is left is a block of its own only if it has words to lose.
  if (lines.slice(from, to).some((text) => HAS_WORDS.test(text))) return [from, to];
  return above ? [to, to] : below ? [from, from] : [from, to];
}

function areSiblings(...lines: [string, string]): boolean {
  const [one, other] = lines.map((text) => readMarker(text.trim()));
  return (one?.type === 'bullet' || one?.type === 'number') && one.style === other?.style;
}
