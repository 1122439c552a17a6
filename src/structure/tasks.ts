import type { Vocabulary } from '../languages/index.js';
import { widthOf } from '../text/lines.js';
import { endsInColon } from '../text/sentences.js';
import { startsWithDate } from './model/topics.js';
import { isItem, type Entry } from './outline.js';

const LONGEST_LABEL = 40;
const WIDEST_ITEM = 16;

/** "Things to do in Rome" gives advice, and "what not to do" warns. */
function saysToDo({ form, words }: Entry, { toDo, negations, linking, done }: Vocabulary): boolean {
  if (words.length > LONGEST_LABEL || !toDo.has(words) || negations.has(words) || done.has(words))
    return false;
  const label = words.replace(/\W+$/u, (end) => end.replace(/[\s:：!-]+$/, ''));
  const isLabel = form === 'heading' || endsInColon(words) || label.split(' ').length < 4;
  const rest = label.split(new RegExp(toDo.source, 'iu')).at(-1) ?? '';
  // An item is a label only where it is little else.
  if (isItem({ form }) && widthOf(label) > WIDEST_ITEM) return false;
  return toDo.ends(label) || (isLabel && (toDo.starts(label) || !linking.starts(rest)));
}

function asTask(entry: Entry, { done, negations }: Vocabulary): Entry {
  const { words } = entry;
  const [, tail = ''] =
    /(?:[-–—:：(（[,，]\s*|\s)([^-–—:：(（[,，)）\]]+)[)）\].!]*$/.exec(words.slice(-24)) ?? [];
  const isDone = /[✅✓✔√]\ufe0f?$|^~~.*~~$/.test(words) || (done.is(tail) && !negations.has(tail));
  // These have a state of their own, or lead into their details.
  const isNoTask = /^[\p{So}√×]|^\[.\]|^[xX] /u.test(words) || endsInColon(words);
  return isNoTask || entry.form === 'tasks' ? entry : { ...entry, form: 'tasks', isDone };
}

/** The items under a label such as `todo` become tasks. Their details do not. */
export function withTasks(entries: readonly Entry[], vocabulary: Vocabulary): Entry[] {
  /** The depth of the items that are to be done. */
  let depth: number | undefined;
  /** The label is the title, with sections of its own. */
  const [first, second] = entries;
  let hasSections = first !== undefined && second?.form === 'heading' && saysToDo(first, vocabulary);
  return entries.map((entry, i) => {
    if (entry.depth > (depth ?? Infinity)) return entry;
    // One word over its own list names who is to do that.
    const isName = /^\p{L}{2,12}$/u.test(entry.words) && (entries[i + 1]?.depth ?? 0) > entry.depth;
    // A list of its own below the finished tasks was typed later, under no such label. Plain items stay plain.
    const above = entries[i - 1];
    if (
      above?.state === 'finished' &&
      isItem(above) &&
      (above.form === 'tasks') !== (above.series === entry.series)
    )
      depth = undefined;
    if (isItem(entry) && entry.depth === depth)
      return entry.state === 'finished' || isName ? entry : asTask(entry, vocabulary);
    const { form, words } = entry;
    hasSections &&=
      !i ||
      form !== 'heading' ||
      !(
        vocabulary.done.has(words) ||
        (vocabulary.sections.is(words) && !startsWithDate(words, vocabulary) && !vocabulary.days.is(words))
      );
    const isLabel = (hasSections && form === 'heading') || (form !== 'code' && saysToDo(entry, vocabulary));
    depth = isLabel ? entry.depth + Number(isItem(entry)) : undefined;
    return entry;
  });
}
