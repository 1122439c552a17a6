import { counterOf, wordLabel, type Counter } from './labels.js';
import { isHidden, isMonospace, languageInClass, marksOf, styleOf, tickOf, type Style } from './look.js';
import type { Markup } from './parse.js';
import type { Cell, Container, Leaf, Marks } from './types.js';

const BLOCK =
  /^(?:address|article|aside|blockquote|caption|center|d[dlt]|details|div|fieldset|figcaption|figure|footer|form|h[1-6r]|header|li|main|nav|[ou]l|p|pre|section|summary|table|t[dhr])$/;
/** No cell of a Markdown table can hold these. A table that has them lays out a page or an e-mail. */
const LAYOUT = 'table, h1, h2, h3, h4, h5, h6, pre, blockquote';
const WIDEST = 1000;

/** What an element passes on to all that it holds. */
interface Scope {
  readonly block: Omit<Leaf, 'runs'>;
  readonly marks: Marks;
  readonly monospace?: boolean | undefined;
  readonly counter?: Counter;
  readonly cells?: ReadonlyMap<Element, Cell>;
}

/** The markup's text in order, cut where a block starts or ends. */
export function readLeaves(markup: Markup): Leaf[] {
  const leaves: Leaf[] = [];
  let open: Leaf | undefined;
  /** A checkbox that waits for its words. */
  let box: Marks['box'];

  const addText = (text: string, { block, marks, monospace }: Scope): void => {
    if (!text.trim()) return;
    if (!open) {
      const isTyped = block.role === 'paragraph' && monospace && !marks.code;
      leaves.push((open = { ...block, ...(isTyped && { role: 'typed' }), runs: [] }));
    }
    open.runs.push({ text, marks: box ? { ...marks, box } : marks });
    box = undefined;
  };

  /** A checkbox may also follow its words. */
  const close = (): void => {
    const last = open?.runs.at(-1);
    if (box && last) [last.marks, box] = [{ ...last.marks, box }, undefined];
    open = undefined;
  };

  const visit = (element: Element, outer: Scope): void => {
    const style = styleOf(element, markup);
    if (isHidden(element, style)) return;
    const scope = enter(element, style, outer, leaves.at(-1)?.path ?? []);
    const parts = !isWhole(outer) && (BLOCK.test(element.localName) || scope.block !== outer.block);
    if (parts) close();
    const isDone = tickOf(element);
    if (isDone !== undefined) box = { isDone };
    for (let node = element.firstChild; node; node = node.nextSibling) {
      if (node.nodeType === node.TEXT_NODE) addText(node.nodeValue ?? '', scope);
      else if (node.nodeType === node.ELEMENT_NODE) visit(node as Element, scope);
    }
    if (parts) close();
    if (element.matches('li, td, th')) box = undefined;
  };

  visit(markup.body, { block: { role: 'paragraph', path: [] }, marks: {} });
  return leaves;
}

/** A heading, a cell or code is one leaf, whatever it holds. */
function isWhole({ block }: Scope): boolean {
  return block.role !== 'paragraph';
}

/** `above` is the path of the last leaf. */
function enter(element: Element, style: Style, outer: Scope, above: readonly Container[]): Scope {
  const monospace = isMonospace(style) ?? outer.monospace;
  const scope = { ...outer, marks: marksOf(element, style, outer.marks), monospace };
  if (isWhole(outer)) return scope;
  const tag = element.localName;
  const { path } = outer.block;
  const as = (block: Partial<Leaf>): Scope => ({ ...scope, block: { ...outer.block, ...block } });

  const level = headingLevel(element);
  const cell = outer.cells?.get(element);
  if (cell) return as({ role: 'cell', cell });
  if (level) return as({ role: 'heading', level });
  if (isCode(element, style))
    return as({ role: 'code', language: languageInClass(element.querySelector('code') ?? element) });
  if (tag === 'table') return { ...scope, cells: placeCells(element as HTMLTableElement) };
  if (tag === 'blockquote') return as({ path: [...path, { kind: 'quote' }] });
  if (tag === 'ol' || tag === 'ul') {
    // Google Docs puts a list beside the item that it belongs to.
    const isBeside =
      /^[ou]l$/.test(element.parentElement?.localName ?? '') && above[path.length]?.kind === 'item';
    const list = as({ path: isBeside ? above.slice(0, path.length + 1) : path });
    return { ...list, counter: counterOf(element, style) };
  }

  const wordLevel = /\blevel(\d)/.exec(style.get('mso-list') ?? '')?.[1];
  if (tag !== 'li' && !wordLevel) return scope;
  const label = tag === 'li' ? outer.counter?.(element, style) : wordLabel(element);
  // Word, on the desktop and on the web, nests nothing and gives each item's level.
  const ownLevel = Number(wordLevel ?? element.getAttribute('data-aria-level'));
  const parents = ownLevel > path.length + 1 ? above.slice(0, ownLevel - 1) : path;
  return as({ path: [...parents, { kind: 'item', label }] });
}

function headingLevel(element: Element): number | undefined {
  if (element.matches('p.MsoTitle')) return 1;
  const level =
    element.getAttribute('role') === 'heading' ? `h${element.getAttribute('aria-level')}` : element.localName;
  return /^h[1-6]$/.test(level) ? Number(level.charAt(1)) : undefined;
}

function isCode(element: Element, style: Style): boolean {
  if (element.localName === 'code') return element.closest('pre') !== null;
  const spacing = style.get('white-space') ?? '';
  // A code editor copies its lines in one such element.
  if (element.localName === 'div') return spacing === 'pre' && !!isMonospace(style);
  if (element.localName !== 'pre') return false;
  const [code, other] = element.querySelectorAll('code');
  // Chat assistants put the language and a Copy button in the `pre`, beside the code.
  if (code) return !!other || code.textContent.trim() === element.textContent.trim();
  // This is how a browser shows a text file, and some sites an e-mail.
  return spacing !== 'pre-wrap' || element.children.length > 0;
}

/** Each cell's row and column, past the cells that span into its row. None for a table that is only layout. */
function placeCells(table: HTMLTableElement): Map<Element, Cell> {
  const cells = new Map<Element, Cell>();
  if (table.getAttribute('role') === 'presentation' || table.querySelector(LAYOUT)) return cells;
  // For each column, the first row in which it is free.
  const freeFrom: number[] = [];
  const rows: Cell[][] = [];
  [...table.rows].forEach((line, row) => {
    const own: Cell[] = (rows[row] = []);
    let column = 0;
    for (const element of [...line.cells]) {
      while ((freeFrom[column] ?? 0) > row) column++;
      const isHeader = element.localName === 'th' || line.parentElement?.localName === 'thead';
      const box = element.textContent.trim() ? null : element.querySelector('input, [aria-checked]');
      const cell = { table: rows, row, column, isHeader, isDone: box ? tickOf(box) : undefined };
      own.push(cell);
      cells.set(element, cell);
      for (let span = element.colSpan; span > 0 && column <= WIDEST; span--)
        freeFrom[column++] = row + element.rowSpan;
    }
  });
  const isGrid = freeFrom.length <= WIDEST && [...cells.values()].some(({ column }) => column > 0);
  return isGrid ? cells : new Map<Element, Cell>();
}
