// For each way in which words can differ, the edit to an answer's Markdown that undoes it.
import type { Range } from '../../text/types.js';
import { isEmpty, type Change } from '../changes.js';
import { boxOf, countAt } from '../compare/counts.js';
import { isCode, linesOf, textOf } from '../read/reading.js';
import { putBack, typedText, type Edit } from './dropped.js';

/** Nothing where the structure itself would have to change. */
export function undo(change: Change): Edit[] {
  const { type, seam, typed, written } = change;
  const { source, answer, left, right, above, below, trial } = seam;
  if (type === 'join') return [];
  if (type === 'cut') {
    // One line of several is made whole again. Where the cuts are all the structure, they stay and are offered.
    const hasOthers = textOf(source, trial.range).trim().includes('\n');
    const isAlike =
      above?.type === 'paragraph' &&
      below?.type === 'paragraph' &&
      above.item?.parent === below.item?.parent &&
      !above.item === !below.item;
    const isPlain = !seam.gone.length && !seam.come.length && right.written.role !== 'marker';
    return hasOthers && isAlike && isPlain ? [{ ...written, text: textOf(source, typed) }] : [];
  }
  if (type === 'space') {
    const spaces = /\s+/.exec(textOf(answer, written));
    const from = spaces ? written.from + spaces.index : written.to;
    return [{ from, to: from + (spaces?.[0].length ?? 0), text: spaces ? '' : ' ' }];
  }
  if (isEmpty(written)) return putBack(change);
  if (isEmpty(typed)) return remove(change);
  if (answer.roles[written.from] === 'marker') {
    const marker = boxOf(right.typed) ?? countAt(source, right.typed)?.value;
    return marker === undefined ? [] : [{ ...written, text: String(marker) }];
  }
  const inCode =
    isCode(answer.roles[written.from]) || (isCode(left.written.role) && isCode(right.written.role));
  return [{ ...written, text: typedText(source, typed, inCode) }];
}

/** Takes out added words with their emphasis and one space, or with their lines if they fill them. */
function remove({ seam: { answer, left, right }, written }: Change): Edit[] {
  const { text, roles } = answer;
  let { from, to } = written;
  if (textOf(answer, written).startsWith('[') && roles[from] === 'marker' && to - from === 3)
    return [{ from, to, text: '[ ]' }];
  while (roles[from - 1] === 'markup' && roles[to] === 'markup') [from, to] = [from - 1, to + 1];
  const lines: Range = linesOf(text, { from, to });
  if (
    (left.written.to <= lines.from || !left.written.text) &&
    (right.written.from >= lines.to || !right.written.text)
  ) {
    const next = lines.to + text.slice(lines.to).search(/\S|$/);
    // Blank lines go with the line above them. The last line takes those in front of it instead.
    const start = text.slice(0, lines.from).trimEnd().length;
    return [
      start
        ? { from: start, to: lines.to, text: '' }
        : { from: 0, to: linesOf(text, { from: next, to: next }).from, text: '' },
    ];
  }
  if (roles[from] === 'marker') return [];
  const isGlued = /[\p{L}\p{N}]/u.test(text.charAt(to));
  if (text[from - 1] === ' ' && roles[from - 1] !== 'syntax' && !isGlued) from--;
  else if (
    text[to] === ' ' &&
    (!/\S/.test(text.charAt(from - 1)) || (roles[from - 1] === 'markup' && from > left.written.to + 1))
  )
    to++;
  return [{ from, to, text: '' }];
}
