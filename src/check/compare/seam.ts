import { readHead } from '../../text/chats.js';
import type { Range } from '../../text/types.js';
import type { Answer, Leaf } from '../read/answer.js';
import { isAll, type Token } from '../read/reading.js';
import type { Source, TypedLine } from '../read/source.js';
import type { Pair } from './pairs.js';

/** A range of a memo, the Markdown for it, and what must be known of its neighbours. */
export interface Trial {
  readonly source: Source;
  readonly range: Range;
  readonly answer: Answer;
  /** The number of the last step above it, which its own steps may count on from. */
  readonly lastStep: number;
  /** A list, code or a table follows it. */
  readonly leadsIn: boolean;
}

/** A change that leaves the words as they are, drawn for a reader. `at` is its place in the source. */
export interface Fault {
  readonly at: number;
  readonly before: string;
  readonly after: string;
  readonly subject?: 'command';
}

/** What lies between two neighbouring pairs. At either end of a block, the pair is empty and has no leaf. */
export interface Seam extends Trial {
  readonly left: Pair;
  readonly right: Pair;
  /** The typed lines and the leaves of the two pairs. */
  readonly upper: TypedLine;
  readonly lower: TypedLine;
  readonly above: Leaf | undefined;
  readonly below: Leaf | undefined;
  /** The tokens that only the source has, and those that only the answer has. */
  readonly gone: readonly Token[];
  readonly come: readonly Token[];
}

export function seamOf(trial: Trial, left: Pair, right: Pair, gone: Token[], come: Token[]): Seam {
  const { source, answer, range, lastStep, leadsIn } = trial;
  const [upper, lower] = [source.lineAt(left.typed.to), source.lineAt(right.typed.from)];
  const above = left.written.text ? answer.leafAt(left.written.from) : undefined;
  const below = right.written.text ? answer.leafAt(right.written.from) : undefined;
  return { source, answer, range, lastStep, leadsIn, left, right, upper, lower, above, below, gone, come };
}

/** Whether a token is on the typed line of the left pair, behind it. */
export function followsLeft({ from }: Token, { above, upper }: Seam): boolean {
  return above !== undefined && from < upper.to;
}

/** Whether a token is on the typed line of the right pair, in front of it. */
export function leadsRight({ from }: Token, { below, lower }: Seam): boolean {
  return below !== undefined && from >= lower.from;
}

/** Whether the right pair is the first of its leaf, or follows only its number or box. */
export function startsLeaf({ above, below, left }: Seam): boolean {
  return above !== below || left.written.role === 'marker';
}

export function gapsOf({ left, right }: Seam): { typed: Range; written: Range } {
  return {
    typed: { from: left.typed.to, to: right.typed.from },
    written: { from: left.written.to, to: right.written.from },
  };
}

export function breaksInAnswer({ answer, left, right, above, below }: Seam): boolean {
  return above !== below || answer.text.slice(left.written.to, right.written.from).includes('\n');
}

/** How much of a line or a leaf is read to tell what it is, which bounds the cost. */
export const HEAD = 200;

/** A heading, or a line that is all bold. */
export function isTitle(answer: Answer, leaf: Leaf | undefined): boolean {
  if (!leaf || leaf.type === 'heading') return leaf !== undefined;
  const text = answer.text.slice(leaf.from, Math.min(leaf.to, leaf.from + HEAD));
  return /^\*\*[^*\n]+\*\*[:：]?$/.test(text) && isAll(answer, leaf.from, leaf.from + 2, 'markup');
}

/** Whether a paragraph ends here that leads in to a list, code or a table. */
export function endsLeadIn({ leadsIn, answer, above, below, left }: Seam): boolean {
  if (!above || above === below) return false;
  const next = below ?? answer.leafAt(above.to);
  if (!next) return leadsIn && left.written.role !== 'code';
  return next.type === 'code' || next.type === 'cell' || (next.markers > 0 && next.item !== above.item);
}

/** Where the speaker and the time of a chat line end, if it has them. */
export function headEnd({ from, to, text }: TypedLine): number | undefined {
  const start = text.slice(0, HEAD).trimEnd();
  const head = readHead(start.trimStart().replaceAll('\u00a0', ' '));
  return head && (head.words ? from + start.length - head.words.length : to);
}
