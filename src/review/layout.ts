import type { Block } from '../proposal/types.js';
import { countBreaks } from '../text/lines.js';
import type { Range } from '../text/types.js';
import { needsReview } from './types.js';

/** An unchanged run of more lines than this is folded. */
const LONGEST_OPEN_RUN = 12;

export interface RowItem {
  readonly index: number;
  /** Its first line, from 1. */
  readonly line: number;
  /** How many lines of text it has. */
  readonly size: number;
}

export interface FoldItem {
  readonly folded: readonly RowItem[];
}

export type Item = RowItem | FoldItem;

/** A row for each block worth showing, with long unchanged runs folded, apart from the ranges `opened`. */
export function layOut(blocks: readonly Block[], opened: readonly Range[]): Item[] {
  const items: Item[] = [];
  let run: RowItem[] = [];
  const endRun = (): void => {
    items.push(...(sizeOf(run) > LONGEST_OPEN_RUN ? [{ folded: run }] : run));
    run = [];
  };
  let line = 1;
  blocks.forEach((block, index) => {
    const row = { index, line, size: countBreaks(block.source.trim()) + 1 };
    line += countBreaks(block.source);
    if (!block.source.trim() && !needsReview(block)) return;
    const isOpen = opened.some(({ from, to }) => from <= block.from && block.from < to);
    if (needsReview(block) || block.corrected || isOpen) {
      endRun();
      items.push(row);
    } else run.push(row);
  });
  endRun();
  return items;
}

export function sizeOf(rows: readonly RowItem[]): number {
  return rows.reduce((sum, { size }) => sum + size, 0);
}
