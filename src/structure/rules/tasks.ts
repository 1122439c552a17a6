import { relabel } from '../relabel.js';
import { isAnchorRow, type Row } from '../rows.js';

/** A label that says that what follows is still to be done. */
const TO_DO =
  /\bto[- ]?do'?s?\b|^(?:(?:my|open|today'?s) )?(?:tasks|actions|errands|chores|follow[- ]?ups)\b|\b(?:action (?:items?|points?)|next steps|checklist|to (?:get|be) done|still to \w+|(?:need|have) to\W*$|tindak lanjut|daftar tugas|tugas (?:hari|minggu|besok)|(?:harus|perlu)(?: di(?:lakukan|kerja\w+)|\W*$))|待办|要做的|要办的|行动项|任务清单|待完成/i;
/** These give advice, or tell of what is over. */
const NOT_TO_DO =
  /\b(?:how|what|each|not|nothing|fun|done\W+\w|completed)\b|\bto do (?:in|with|if|when|at|th[ai]|it)|\bapps?\b|不要|已/i;
const SETTLED = /^(?:done|completed|finished|notes?|selesai|catatan)\b|^(?:已|备注)/i;
const LONGEST_LABEL = 40;

function saysToDo({ role, text, first }: Row): boolean {
  const isLabel = role === 'heading' || /(?:[:：]|to do)$/.test(text) || text.split(' ').length < 4;
  return isLabel && first.text.length <= LONGEST_LABEL && TO_DO.test(text) && !NOT_TO_DO.test(text);
}

/** The items under a label such as `todo` become open tasks. Their details, and a Markdown note's bullets, do not. */
export function markTasks(rows: readonly Row[]): Row[] {
  const isMarkdown = rows.some(isAnchorRow);
  let isToDo = false;
  /** The label is the title, with sections of its own. */
  let hasSections = false;
  /** The first item under the label. */
  let head: Row | undefined;
  return rows.map((row, i) => {
    const { role, marker, first, text } = row;
    if (role !== 'item') {
      // What hangs under an item does not end the list.
      if (head && role !== 'heading' && first.indent > head.first.indent) return row;
      const isLabel = role === 'heading' || role === 'paragraph';
      isToDo = isLabel && (saysToDo(row) || (hasSections && role === 'heading' && !SETTLED.test(text)));
      hasSections = isToDo && (hasSections || (!i && rows[1]?.role === 'heading'));
      head = undefined;
      return row;
    }
    if (saysToDo(row) && (rows[i + 1]?.first.indent ?? 0) > first.indent + 1) {
      [isToDo, head] = [true, undefined];
      return row;
    }
    if (!head) {
      head = row;
      // A lead-in, a blank line and bullets are Markdown that is already right.
      const isRight = isMarkdown || (first.gap > 0 && rows[i - 1]?.role === 'paragraph');
      isToDo &&= !(isRight && marker?.form === 'markdown');
    }
    const inset = first.indent - head.first.indent;
    isToDo &&= inset > -2;
    const hasState = !!marker?.box || /^[\p{So}√×]|^~~|[:：]$/u.test(text);
    return isToDo && inset < 2 && !hasState ? relabel(row, 'tasks', 0) : row;
  });
}
