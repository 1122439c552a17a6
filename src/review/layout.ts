import type { Block } from '../proposal/types.js';
import { countBreaks } from '../text/lines.js';
import { lastOf, runsOf } from '../text/runs.js';
import type { Range } from '../text/types.js';
import { cutUp, type Part } from './parts.js';
import { needsReview, type PlannedBlock } from './types.js';

/** An unchanged run of more lines than this is folded. */
const LONGEST_OPEN_RUN = 12;
/** For the height of a row that is not drawn yet, in pixels and characters. */
const LINE_HEIGHT = 22;
const ROW_PADDING = 10;
const LINE_LENGTH = 60;

interface Listed {
  /** The same for the same item in a later layout. */
  readonly key: string;
  /** A guess, in pixels. */
  readonly height: number;
}

/** A block, or one part of a large one. `line` is its first, counted from 1 in the text under review. */
type Placed = PlannedBlock & { readonly index: number; readonly line: number };
export type RowItem = Listed & Placed & { readonly part: Part; readonly isFirst: boolean };
export type Fold = Listed & Range & { readonly foldedLines: number };
export type Item = RowItem | Fold;

/** Kept while a block's text stays, so that a tick on another does not cut it up or draw it again. */
const cut = new WeakMap<Block, { piece: string; parts: readonly Part[] }>();

/** The blocks worth showing, with long unchanged runs folded, apart from the ranges `unfolded`. */
export function layOut(blocks: readonly PlannedBlock[], unfolded: readonly Range[]): Item[] {
  let next = 1;
  const placed = blocks.flatMap((planned, index) => {
    const line = next;
    next += countBreaks(planned.block.source);
    return planned.block.source.trim() || needsReview(planned.block) ? { ...planned, index, line } : [];
  });
  const mayFold = ({ block }: Placed): boolean =>
    !needsReview(block) &&
    !block.corrected &&
    !unfolded.some(({ from, to }) => from <= block.from && block.from < to);
  return runsOf(placed, (above, one) => mayFold(above) && mayFold(one)).flatMap((run) => {
    const foldedLines = run.reduce((sum, { block }) => sum + countBreaks(block.source.trim()) + 1, 0);
    if (!mayFold(run[0]) || foldedLines <= LONGEST_OPEN_RUN) return run.flatMap(partsOf);
    const [from, to] = [run[0].block.from, lastOf(run).block.to];
    return { from, to, foldedLines, key: `${from}-${to}`, height: ROW_PADDING + LINE_HEIGHT };
  });
}

function partsOf(placed: Placed): Item[] {
  const { block, piece, index, line } = placed;
  const known = cut.get(block);
  const parts = known?.piece === piece ? known.parts : cutUp(block.source, piece);
  cut.set(block, { piece, parts });
  return parts.map((part, number) => {
    const text = (part.source.length > part.piece.length ? part.source : part.piece).trim();
    const height = ROW_PADDING + LINE_HEIGHT * Math.max(1 + countBreaks(text), text.length / LINE_LENGTH);
    return { ...placed, part, isFirst: !number, line: line + part.offset, key: `${index}.${number}`, height };
  });
}
