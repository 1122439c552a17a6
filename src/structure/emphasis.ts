// The key, the term or the command at the start of an item. A note gets bold for all its keys, or for none.
import type { Vocabulary } from '../languages/index.js';
import { looksLikeCode } from '../text/commands.js';
import { readField } from '../text/fields.js';
import { widthOf } from '../text/lines.js';
import { groupsOf, meanOf } from '../text/runs.js';
import { isItem, type Entry, type Mark } from './outline.js';
import { signOf } from './write/list.js';

/** Gives the entry with its start marked, if it has such a start. */
type Marking = (entry: Entry, vocabulary: Vocabulary) => Entry | undefined;

const TERM = /^(\p{L}[^,，。:：?？!！*`[<>=^_]{0,29}?)(?: [-–—=] | ?——? ?(?=\p{sc=Han}))\S/u;
/** Up to a dash, an arrow, a colon, a wide gap or Chinese. A dash alone may be the command's last argument. */
const EXPLAINED =
  /^[a-z$./][ -_a-~]{1,79}?(?= (?:[-–—→:]|[-=]>) (?!- )\p{L}|: \p{L}|(?: {2,9}|\t{1,9})\p{L}| ?[：\p{sc=Han}])/u;

function marked(entry: Entry, to: number, style: Mark['style'] = 'bold'): Entry {
  return { ...entry, marks: [{ from: 0, to, style }] };
}

/** The command that a line starts with, where an explanation follows it. */
export function commandOf(words: string, { talking }: Vocabulary): string {
  const command = EXPLAINED.exec(words)?.[0].trimEnd() ?? '';
  const isWhole = command.split(/["']/).length % 2 === 1 && !/[,(#]$|\/\/$/.test(command);
  return isWhole && !talking.has(command.replace(/\S*-\S+/g, '')) ? command : '';
}

const field: Marking = (entry) => {
  const [key, value] = readField(entry.words) ?? [];
  if (!key || !value || !/\p{L}/u.test(key)) return;
  const colon = /[:：]/.exec(entry.words)?.[0] === '：' ? '：' : ': ';
  return marked({ ...entry, words: key + colon + value }, key.length);
};

const term: Marking = (entry, { talking }) => {
  const name = TERM.exec(entry.words)?.[1]?.trimEnd() ?? '';
  const isRange = /\d$/.test(name) && /^\W+\d/.test(entry.words.slice(name.length));
  const isShort = name !== '' && widthOf(name) <= 30 && name.split(' ').length < 4;
  return isShort && !isRange && !talking.has(name) && !/\([^)]*$|^\p{L}[.)]/u.test(name)
    ? marked(entry, name.length)
    : undefined;
};

const command: Marking = (entry, vocabulary) => {
  const { length } = commandOf(entry.words, vocabulary);
  return length ? marked(entry, length, 'code') : undefined;
};

export function withEmphasis(entries: readonly Entry[], vocabulary: Vocabulary): Entry[] {
  const revised = new Map<Entry, Entry | undefined>();
  const items = entries.filter(
    (entry) =>
      isItem(entry) &&
      entry.form !== 'tasks' &&
      entry.state !== 'finished' &&
      !entry.marks &&
      !entry.isMarkdown,
  );
  const lists = groupsOf(items, (item) => item.series);
  const mark = (series: readonly Entry[], marking: Marking): void => {
    for (const item of series) revised.set(item, revised.get(item) ?? marking(item, vocabulary));
  };
  // Among known commands, one that is not known is a command too.
  const isKnown = ({ words }: Entry): boolean => looksLikeCode(commandOf(words, vocabulary));
  const commands = new Set(lists.filter((series) => meanOf(series, isKnown) >= 0.5));
  for (const series of commands) mark(series, command);
  // A list in Markdown is as its writer wants it, and bold in inner lists would look uneven.
  const own = lists.filter(
    (series) => !commands.has(series) && !series[0].depth && !series.every(({ lead = '' }) => signOf(lead)),
  );
  for (const marking of [field, term]) {
    const isKeyed = (item: Entry): boolean => !revised.get(item) && !!marking(item, vocabulary);
    const keyed = own.filter((series) => series.some(isKeyed));
    if (keyed.every((series) => series.every(isKeyed)) && keyed.some(({ length }) => length > 1))
      mark(keyed.flat(), marking);
  }
  return entries.map((entry) => revised.get(entry) ?? entry);
}
