import { nest } from './nesting.js';
import { isTagLine, opensParagraph, sharesLine, type Role, type Row } from './rows.js';
import type { BlockKind } from '../text/types.js';

/** Rows that make one heading, paragraph, list, quote, table or fence. */
export interface Block {
  readonly kind: BlockKind;
  readonly rows: readonly [Row, ...Row[]];
}

const KINDS: Readonly<Record<Role, BlockKind>> = {
  heading: 'heading',
  paragraph: 'paragraph',
  item: 'list',
  quote: 'quote',
  chat: 'quote',
  table: 'table',
  code: 'code',
  divider: 'other',
  kept: 'other',
};

function kindOf({ role = 'paragraph', kind }: Row): BlockKind {
  return kind ?? KINDS[role];
}

function continues([opening]: Block['rows'], above: Row, row: Row): boolean {
  const { gap, indent } = row.first;
  if (kindOf(opening) === 'list') {
    // A blank line parts bare fields, which have their keys marked, from other bare items.
    const isAlike = Boolean(above.marks) === Boolean(row.marks);
    if (row.role === 'item') return !gap || row.marker !== undefined || isAlike;
    if (row.role === 'paragraph' && !gap && above.role !== 'code' && row.hangs && !isTagLine(row))
      return true;
    // What is indented under an item is part of it.
    return indent > opening.first.indent + 1 && (row.role !== 'heading' || row.marker?.style === '#');
  }
  if (row.role === 'kept') return opening.role === 'quote' && !gap && row.text.startsWith('>');
  if (row.role !== opening.role) return false;
  if (row.role === 'code' || row.role === 'chat') return true;
  if (row.role === 'paragraph')
    return !gap && !sharesLine(above, row) && !isTagLine(row) && !opensParagraph(above, row);
  return !gap && (row.role === 'quote' || row.role === 'table');
}

export function groupRows(rows: readonly Row[]): Block[] {
  const blocks: { kind: BlockKind; rows: [Row, ...Row[]] }[] = [];
  for (const row of rows) {
    const open = blocks.at(-1)?.rows;
    if (open && continues(open, open.at(-1) ?? row, row)) open.push(row);
    else blocks.push({ kind: kindOf(row), rows: [row] });
  }
  return blocks.flatMap((block) => (block.kind === 'list' ? splitList(block.rows) : block));
}

/** Bullets and steps that follow each other are lists of their own, as are typed items below a Markdown list. */
function splitList(rows: Block['rows']): Block[] {
  const depths = nest(rows);
  const lists: { kind: BlockKind; rows: [Row, ...Row[]] }[] = [];
  const isStep = ({ marker }: Row): boolean => marker?.type === 'number';
  const differs = (opening: Row, row: Row): boolean =>
    isStep(row) !== isStep(opening) ||
    (row.first.gap > 0 &&
      opening.marker?.form === 'markdown' &&
      row.marker?.form === 'typed' &&
      !isStep(row));
  for (const [i, row] of rows.entries()) {
    const open = lists.at(-1)?.rows;
    const startsList = row.role === 'item' && depths[i] === 0 && open && differs(open[0], row);
    if (open && !startsList) open.push(row);
    else lists.push({ kind: 'list', rows: [row] });
  }
  return lists;
}
