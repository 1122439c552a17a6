import { CODE_INDENT } from '../../text/fences.js';
import { indentOf } from '../../text/lines.js';
import { DEEPEST_NESTING, ITEM_MARKER } from '../../text/markers.js';
import { lastOf, runsOf, type Run } from '../../text/runs.js';
import { isItem, type Entry } from '../outline.js';
import { isOneBlock, writeBlock } from './block.js';
import { writeLines, type Writing } from './text.js';

/** The last item written at one depth. */
interface Level {
  readonly margin: number;
  /** Where its words start. */
  readonly column: number;
  readonly number: number | undefined;
  /** Its bullet, or what follows its number. */
  readonly sign: string;
}

/** The lists on either side. Only another sign keeps two lists apart, even across a blank line. */
export interface Neighbours {
  /** The Markdown of the list above. */
  readonly above: string;
  /** The sign of the list below. */
  readonly below?: string | undefined;
}

const MARKDOWN_LEAD = new RegExp(`^${ITEM_MARKER}(?: {1,4}(?! )|\t)`);

/** The sign of a marker that Markdown reads. */
export function signOf(lead: string): string | undefined {
  return MARKDOWN_LEAD.exec(lead)?.[0].trimEnd().slice(-1);
}

function indent(text: string, columns: number): string {
  return text.replace(/(?<![^\r\n])(?=[^\r\n])/g, ' '.repeat(columns));
}

/** The last item at the margin of a list. */
function lastLevelOf(list: string): Pick<Level, 'number' | 'sign'> | undefined {
  const [, digits, sign] =
    [...list.matchAll(/^ ?(\d*)([-*+.)])[ \t]/gm)].at(-1) ?? /^ *(\d*)([-*+.)])[ \t]/.exec(list) ?? [];
  return sign ? { sign, number: digits ? Number(digits) : undefined } : undefined;
}

/** Markdown counts on from a list's first number. Another delimiter starts a new list, and so keeps a jump. */
function numbering(
  entry: Entry,
  before: Pick<Level, 'number' | 'sign'> | undefined,
  isNew: boolean,
  below?: string,
): Pick<Level, 'number' | 'sign'> {
  const { form, lead = '' } = entry;
  const counted = isNew ? undefined : before?.number;
  if (
    form === 'list' ||
    (form === 'tasks' && entry.number === undefined && (lead !== '' || counted === undefined))
  ) {
    const isBullet = before !== undefined && before.number === undefined;
    const free = ['-', '*', '+'].find((sign) => sign !== before?.sign && sign !== below) ?? '-';
    return { number: undefined, sign: isBullet && !isNew ? before.sign : free };
  }
  const number = entry.number ?? (counted ?? 0) + 1;
  if (before?.number === undefined) return { number, sign: '.' };
  // "1." on every item is Markdown's own way to count.
  const counts =
    number === before.number + 1 || (!isNew && number === 1 && before.number === 1 && lead.startsWith('1. '));
  return { number, sign: counts ? before.sign : before.sign === '.' ? ')' : '.' };
}

/** A list, or nothing where it nests too deep to be shown. One that was typed in Markdown keeps its signs and margins. */
export function writeList(
  entries: Run<Entry>,
  writing: Writing,
  { above, below }: Neighbours,
): string | undefined {
  const [first] = entries;
  const typedOf = (run: Run<Entry>): string => writing.text.slice(run[0].from, lastOf(run).to);
  const firstSign = signOf(first.lead ?? '');
  const keepsStyle =
    firstSign !== undefined &&
    (first.state === 'finished' || (firstSign !== ')' && !(above && indentOf(typedOf([first])))));
  const levels: Level[] = [];
  const lines: string[] = [];
  let upper: Entry | undefined;
  for (const run of runsOf(
    entries,
    (one, other) => !isItem(one) && !isItem(other) && isOneBlock(one, other),
  )) {
    const [entry] = run;
    const depth = Math.min(entry.depth - first.depth, levels.length);
    if (depth >= DEEPEST_NESTING) return;
    const [inset, sibling] = [levels[depth - 1]?.column ?? 0, levels[depth]];
    const typed = typedOf(run);
    const typedMargin = indentOf(typed);
    const isFinished = run.every(({ state }) => state === 'finished');
    let isApart = entry.isApart;
    let written: string;
    levels.length = depth;
    if (isItem(entry)) {
      const own = numbering(
        entry,
        sibling ?? (depth ? undefined : lastLevelOf(above)),
        !sibling,
        depth ? undefined : below,
      );
      const [typedLead = ''] = MARKDOWN_LEAD.exec(entry.lead ?? '') ?? [];
      const typedSign = signOf(typedLead) ?? '';
      const isPlaced = typedMargin >= inset && typedMargin < (sibling?.column ?? inset + CODE_INDENT);
      const fits =
        /^\d/.test(typedLead) === (own.number !== undefined) &&
        (!sibling || typedSign === own.sign || isFinished);
      const isKept = keepsStyle && typedSign !== '' && isPlaced && fits && !/^\s*[\u00a0\u3000]/.test(typed);
      const margin = isKept ? typedMargin : (sibling?.margin ?? inset);
      const lead = isKept ? typedLead : `${own.number ?? ''}${own.sign} `;
      const box = entry.form === 'tasks' ? (entry.isDone ? '[x] ' : '[ ] ') : '';
      const front = (isKept ? (/^[ \t]*/.exec(typed)?.[0] ?? '') : ' '.repeat(margin)) + lead;
      written = isKept && isFinished ? typed : (front + box + writeLines([entry], writing)).trimEnd();
      const sign = isKept ? typedSign : own.sign;
      levels.push({ margin, column: indentOf(front.replace(/\S/g, ' ')), number: own.number, sign });
      // Only a list that starts at 1 may interrupt text.
      isApart ||= sibling
        ? sibling.sign !== sign && own.number !== undefined && !isFinished
        : (own.number ?? 1) !== 1;
    } else {
      const goesOn =
        entry.form === 'text' &&
        !isApart &&
        upper !== undefined &&
        isItem(upper) &&
        upper.depth < entry.depth;
      if (goesOn && !writing.breaks && !isFinished) lines.push(`${lines.pop() ?? ''}  `);
      const isKept = isFinished && (typedMargin >= inset || entry.form === 'kept' || entry.form === 'code');
      written = isKept ? typed : indent(writeBlock(run, writing), inset);
      isApart ||= !goesOn && !isKept;
    }
    lines.push((isApart && upper ? '\n' : '') + written);
    upper = lastOf(run);
  }
  return lines.join('\n');
}
