import { vocabularyOf } from '../languages/index.js';
import { hasHeader } from '../structure/regions/columns.js';
import { lineEnd, lineStart } from '../text/lines.js';
import { lastOf, runsOf, type Run } from '../text/runs.js';
import type { Range } from '../text/types.js';
import { boxSign, marked, sliceWords, trimWords } from './inline.js';
import type { Cell, Passage, Words } from './types.js';

/** How a spreadsheet copies a cell of several lines. */
const QUOTED = /^"(?=[^]*\n)(?:[^"]|"")*"$/;

export interface Row extends Range {
  /** By column. */
  readonly cells: (Words | undefined)[];
}

type Piece = Range & Words & { readonly cell?: Cell | undefined };

/** The cells, and what else stands between tabs on their lines: a row that was typed, or an image's name. */
function piecesOf(passages: Run<Passage>, text: string): Piece[] {
  return [...passages, undefined].flatMap((passage, index) => {
    const start = passages[index - 1]?.to ?? lineStart(text, passages[0].from);
    const others = [...text.slice(start, passage?.from ?? lineEnd(text, start)).matchAll(/\S[^\t\n]*/g)];
    const pieces = others.map(({ 0: own, index: at }) => ({
      ...marked(own, { isTyped: true }),
      from: start + at,
      to: start + at + own.length,
    }));
    return passage ? [...pieces, passage] : pieces;
  });
}

/** On one line, and without the quotes that a spreadsheet puts round a cell of several. */
function cellWords(piece: Piece): Words {
  const words = trimWords(piece);
  const { text, marks } = QUOTED.test(words.text) ? undoubled(sliceWords(words, 1, -1), /""/g) : words;
  return undoubled({ text: text.replace(/[\n\t]/g, ' '), marks }, / (?= )/g);
}

/** Without the first character of each match. */
function undoubled({ text, marks }: Words, pattern: RegExp): Words {
  const gone = new Set(Array.from(text.matchAll(pattern), ({ index }) => index));
  return {
    text: text.replace(pattern, (found) => found.slice(1)),
    marks: marks.filter((_, at) => !gone.has(at)),
  };
}

/**
 * The rows of a table, each value in its own column. The text alone would not show that,
 * since it has no tabs for the columns that a merged cell spans.
 */
export function readRows(passages: Run<Passage>, text: string): { rows: Row[]; header: boolean } {
  const lines = runsOf(piecesOf(passages, text), (left, right) =>
    left.cell && right.cell
      ? left.cell.row === right.cell.row
      : !text.slice(left.to, right.from).includes('\n'),
  );
  const rows = lines.map((pieces): Row => {
    const from = lineStart(text, pieces[0].from);
    const cells: (Words | undefined)[] = [];
    const { table, row = 0 } = pieces.find(({ cell }) => cell)?.cell ?? {};
    const own = table?.[row] ?? [];
    pieces.forEach((piece, index) => {
      const tabs = text.slice(pieces[index - 1]?.to ?? from, piece.from).split('\t').length - 1;
      const next = index && tabs === 1 ? own.find(({ column }) => column >= cells.length) : undefined;
      const column = (piece.cell ?? next)?.column ?? Math.max(0, cells.length - 1) + tabs;
      cells[Math.max(column, cells.length)] = cellWords(piece);
    });
    for (const { column, isDone } of own) if (isDone !== undefined) cells[column] ??= marked(boxSign(isDone));
    return { from, to: lineEnd(text, lastOf(pieces).to), cells: [...cells] };
  });
  // A spreadsheet marks no header, so its words must tell.
  const isMarked = lines[0]?.every(({ cell, marks }) => !!cell?.isHeader || marks.some(({ bold }) => bold));
  const values = rows.map(({ cells }) => cells.map((cell) => cell?.text ?? ''));
  return { rows, header: !!isMarked || hasHeader(values, vocabularyOf(values.join('\n'))) };
}
