import type { Block } from '../proposal/types.js';
import { countBreaks } from '../text/lines.js';
import { isChanged } from './types.js';

/** An unchanged run of more lines than this is folded. */
const LONGEST_OPEN_RUN = 4;
const ROWS_PER_PAGE = 30;
const LINES_PER_PAGE = 150;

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

/** A row for each block worth showing, with long unchanged runs folded. */
export function layOut(blocks: readonly Block[]): Item[] {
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
    if (isChanged(block) || block.uncertain) {
      endRun();
      items.push(row);
    } else if (block.source.trim()) run.push(row);
  });
  endRun();
  return items;
}

/** Items in pages, each of which is drawn only when it nears the screen. */
export function paginate(items: readonly Item[]): Item[][] {
  const pages: Item[][] = [];
  let page: Item[] = [];
  for (const item of items) {
    if (!pages.length || page.length >= ROWS_PER_PAGE || sizeOf(page) >= LINES_PER_PAGE)
      pages.push((page = []));
    page.push(item);
  }
  return pages;
}

/** How many lines the items take up. */
export function sizeOf(items: readonly Item[]): number {
  return items.reduce((sum, item) => sum + ('folded' in item ? 1 : item.size), 0);
}
