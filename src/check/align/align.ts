import { bisect } from '../../text/collections.js';
import type { Overlap, Pair } from '../../text/diff.js';
import { endsInBlankLine } from '../../text/lines.js';
import { readMarker } from '../../text/markers.js';
import type { Draft } from '../../text/types.js';
import { isTypo } from '../../text/words.js';
import type { Source } from '../read/source.js';
import { cutFinder, splitAnswer } from './split.js';

const HAS_WORDS = /[\p{L}\p{Nd}]/u;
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
  const [{ text, words }, { answer }] = [overlap.source, overlap];
  const [blocks, cutsBetween] = [splitAnswer(answer.text), cutFinder(reading, overlap.source)];
  const startOf = (block: number): number => blocks[block]?.from ?? answer.text.length;
  const edge = (from: number, to: number, word: number): Edge => {
    const at = answer.offsets[word] ?? -1;
    return { text: answer.text.slice(from, to), isLoose: from <= at && at < to };
  };
  const drafts: Draft[] = [];
  let [from, first] = [0, 0];
  const close = (to: number, next: number): void => {
    const markdown = answer.text.slice(startOf(first), startOf(next));
    const kind = (markdown && blocks[first]?.kind) || 'paragraph';
    if (from < to || markdown) drafts.push({ from, to, markdown, kind, uncertain: false });
    [from, first] = [to, next];
  };
  let [upper, other, top] = [-1, -1, -1];
  for (const [lower, next] of [...withTypos(overlap), [words.length, -1] as const]) {
    const [end, start] = [answer.offsets[other], answer.offsets[next]];
    const bottom = start === undefined ? blocks.length : bisect(blocks, (block) => block.from <= start) - 1;
    const cuts = bottom === top ? [] : cutsBetween(upper, lower);
    if (cuts.length > 2) {
      const lines = cuts.slice(1).map((to, at) => text.slice(Math.max(from, cuts[at] ?? 0), to));
      const above = end === undefined ? undefined : edge(end, startOf(top + 1), other + 1);
      const below = start === undefined ? undefined : edge(startOf(bottom), start, next - 1);
      const [gapFrom, gapTo] = narrowGap(lines, top + 1 < bottom, above, below);
      close(cuts[gapFrom] ?? 0, top + 1);
      close(cuts[gapTo] ?? 0, bottom);
    }
    [upper, other, top] = [lower, next, bottom];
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
function narrowGap(lines: readonly string[], isAnswered: boolean, above?: Edge, below?: Edge): Pair {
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
  giveDown((text) => below?.text.slice(0, LONGEST_HEAD).includes(text.trim()) === true);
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
