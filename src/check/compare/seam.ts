import { readHead } from '../../text/chats.js';
import type { Range } from '../../text/types.js';
import type { Answer, Leaf } from '../read/answer.js';
import type { Token } from '../read/reading.js';
import type { Source, TypedLine } from '../read/source.js';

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

/** A token of the source, and the one that stands for it in the answer. */
export interface Pair {
  readonly typed: Token;
  readonly written: Token;
}

/** How much of a line or a leaf is read to tell what it is, which bounds the cost. */
export const HEAD = 200;

/** What lies between two neighbouring pairs. At either end of a block, the pair is empty and has no leaf. */
export class Seam {
  readonly source: Source;
  readonly answer: Answer;
  /** The gap in each text. */
  readonly typed: Range;
  readonly written: Range;
  /** The typed lines and the leaves of the two pairs. */
  readonly upper: TypedLine;
  readonly lower: TypedLine;
  readonly above: Leaf | undefined;
  readonly below: Leaf | undefined;
  /** The answer has a line break here. */
  readonly isBroken: boolean;
  /** The right pair is the first of its leaf, or follows only its number or box. */
  readonly startsLeaf: boolean;

  constructor(
    readonly trial: Trial,
    readonly left: Pair,
    readonly right: Pair,
    /** The tokens that only the source has, and those that only the answer has. */
    readonly gone: readonly Token[],
    readonly come: readonly Token[],
  ) {
    const { source, answer } = trial;
    [this.source, this.answer] = [source, answer];
    this.typed = { from: left.typed.to, to: right.typed.from };
    this.written = { from: left.written.to, to: right.written.from };
    [this.upper, this.lower] = [source.lineAt(left.typed.to), source.lineAt(right.typed.from)];
    this.above = left.written.text ? answer.leafAt(left.written.from) : undefined;
    this.below = right.written.text ? answer.leafAt(right.written.from) : undefined;
    this.isBroken = this.above !== this.below || answer.slice(this.written).includes('\n');
    this.startsLeaf = this.above !== this.below || left.written.role === 'marker';
  }

  /** Whether a token is on the typed line of the left pair, behind it. */
  followsLeft({ from }: Token): boolean {
    return this.above !== undefined && from < this.upper.to;
  }

  /** Whether a token is on the typed line of the right pair, in front of it. */
  leadsRight({ from }: Token): boolean {
    return this.below !== undefined && from >= this.lower.from;
  }

  /** A heading, or a line that is all bold. */
  isTitle(leaf: Leaf | undefined): boolean {
    if (!leaf || leaf.level) return leaf !== undefined;
    const text = this.answer.slice(leaf).slice(0, HEAD);
    return /^\*\*[^*\n]+\*\*[:：]?$/.test(text) && this.answer.roles[leaf.from] === 'markup';
  }

  /** Whether a paragraph ends here that leads in to a list, code or a table. */
  get endsLeadIn(): boolean {
    const { above, below } = this;
    if (!above || above === below) return false;
    const next = below ?? this.answer.leafAt(above.to);
    if (!next) return this.trial.leadsIn && !above.code;
    return next.type === 'code' || next.type === 'cell' || (next.markers > 0 && next.item !== above.item);
  }
}

/** Where the speaker and the time of a chat line end, if it has them. */
export function headEnd({ from, to, text }: TypedLine): number | undefined {
  const start = text.slice(0, HEAD).trimEnd();
  const head = readHead(start.trimStart().replaceAll('\u00a0', ' '));
  return head && (head.words ? from + start.length - head.words.length : to);
}
