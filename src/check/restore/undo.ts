// For each way in which words can differ, the edit to an answer's Markdown that undoes it.
import { boxOf } from '../../text/leads.js';
import { readMarker } from '../../text/markers.js';
import { isEmpty, type Change } from '../changes.js';
import { countAt } from '../compare/counts.js';
import type { Seam } from '../compare/seam.js';
import { isCode } from '../read/reading.js';
import { putBack, typedText, type Edit } from './dropped.js';

/** Nothing where the structure itself would have to change. */
export function undo(change: Change): Edit | undefined {
  const { type, seam, typed, written } = change;
  const { source, answer, left, right } = seam;
  if (type === 'join') return;
  if (type === 'cut') return mayRejoin(seam) ? { ...written, text: source.slice(typed) } : undefined;
  if (type === 'space') {
    const { 0: spaces = '', index = written.to - written.from } = /\s+/.exec(answer.slice(written)) ?? {};
    return { from: written.from + index, to: written.from + index + spaces.length, text: spaces ? '' : ' ' };
  }
  if (type !== 'words')
    return { ...written, text: String(boxOf(right.typed.text) ?? countAt(source, right.typed)?.value) };
  // Typed lines may have been one wrapped sentence, but not two items.
  const [, ...more] = source.slice(typed).split('\n');
  if (!(isEmpty(written) && seam.isBroken) && more.some((line) => readMarker(line.trim()))) return;
  if (isEmpty(written)) return putBack(change);
  if (isEmpty(typed)) return remove(change);
  const inCode =
    isCode(answer.roles[written.from]) || [left, right].every((pair) => isCode(pair.written.role));
  return { ...written, text: typedText(source, typed, inCode) };
}

/** One line of several is made whole again. Where the cuts are all the structure, they stay and are offered. */
function mayRejoin({ source, trial: { range }, above, below, gone, come }: Seam): boolean {
  const arePeers = above?.item?.parent === below?.item?.parent && !above?.item === !below?.item;
  const isPlain = [above, below].every((leaf) => leaf?.type === 'paragraph') && !gone.length && !come.length;
  return arePeers && isPlain && source.lineAt(range.from) !== source.lineAt(range.to - 2);
}

/** Takes out added words with their emphasis and one space, or with their lines if they fill them. */
function remove({ seam: { answer, left, right, above, below }, written }: Change): Edit | undefined {
  const { text, roles } = answer;
  let { from, to } = written;
  if (roles[from] === 'marker' && answer.slice(written) === '[x]') return { from, to, text: '[ ]' };
  while (roles[from - 1] === 'markup' && roles[to] === 'markup') [from, to] = [from - 1, to + 1];
  const startsLine = !above || text.slice(left.written.to, from).includes('\n');
  if (startsLine && (!below || text.slice(to, right.written.from).includes('\n'))) {
    const lines = answer.linesOf({ from, to });
    // Lines go with the blank ones above them, and the first with those below.
    const start = text.slice(0, lines.from).trimEnd().length;
    return { from: start, to: lines.to + (start ? 0 : text.slice(lines.to).search(/[^\n]|$/)), text: '' };
  }
  if (roles[from] === 'marker') return;
  const isSpaced = text[from - 1] === ' ' && roles[from - 1] !== 'syntax';
  const leadsWords = from > left.written.to - Number(!above) && /\w|[^ -~]/.test(text.slice(from, to));
  if (isSpaced && !/[\p{L}\p{N}]/u.test(text.charAt(to))) from--;
  else if (text[to] === ' ' && leadsWords) to++;
  return { from, to, text: '' };
}
