// The writer's corrections: edits of the outline of a text that is Markdown already.
import { vocabularyOf } from '../languages/index.js';
import { readFence } from '../text/fences.js';
import { splitLines } from '../text/lines.js';
import { readMarker, type Marker } from '../text/markers.js';
import type { Range } from '../text/types.js';
import { CJK, UNSPACED } from '../text/words.js';
import { peerLevels } from './names.js';
import { isItem, type Entry, type Form, type Outline } from './outline.js';

/** Which lines of its series a correction is for. */
export type Scope = 'series' | 'line' | 'below';

export interface Correction {
  /** A form, or: one level in or out, joined to the line above, done or not, or split at a place in its words. */
  readonly edit: Form | 'in' | 'out' | 'join' | 'done' | { readonly splitAt: number };
  readonly scope: Scope;
}

export interface Setting {
  readonly headingLevel: number;
  /** The lines that a range was written from, as the writer typed them, where that is known. */
  readonly typed?: (range: Range) => string | undefined;
}

/** A line of an outline, among entries in which its fence or its table has been taken apart. */
export interface Selected {
  readonly entries: readonly Entry[];
  readonly entry: Entry;
  readonly targets: readonly Entry[];
}

const DEEPEST_HEADING = 6;
/** An item with no marker of its own takes its list's sign, and counts on. */
const UNMARKED = { lead: undefined, number: undefined };
const NO_SPACE = new RegExp(`[${CJK}${UNSPACED}]`);
const CELL_BORDER = /(?<!\\)\|/;
/** What may part the cells of typed rows, the surest first. */
const SEPARATORS = [
  /\t+/,
  CELL_BORDER,
  / {2,}/,
  /[;；]/,
  /:\s|：/,
  /,\s|[，、]/,
  / [-–—] /,
  /,(?!\d{3})/,
  /\s(?=\S*\d\S*$)/,
  /\s/,
];

export function select({ text, entries: all }: Outline, at: number, scope: Scope): Selected | undefined {
  const whole = all.findLast(({ from }) => from <= at);
  const entries = all.flatMap((one) => (one === whole ? linesOf(one, text, freeSeries(all)) : one));
  const entry = entries.findLast(({ from }) => from <= at);
  if (!entry || entry.form === 'kept' || entry.form === 'rule') return;
  const isTarget = (one: Entry): boolean =>
    one.series === entry.series && (scope === 'series' || (scope === 'below' && one.from > entry.from));
  return { entries, entry, targets: entries.filter((one) => one === entry || isTarget(one)) };
}

/** The corrected entries. Undefined where the correction does not apply. */
export function correctEntries(
  selected: Selected,
  { edit, scope }: Correction,
  setting: Setting,
): Entry[] | undefined {
  const { entries, entry, targets } = selected;
  if (edit === 'join') return joined(entries, entry);
  if (typeof edit === 'object') return split(entries, entry, edit.splitAt);
  if (edit === 'done')
    return entries.map((one) => (one === entry ? touch(one, { isDone: !one.isDone }) : one));
  // To move a whole series would keep it a series, which is seldom what is wrong.
  if (edit === 'in' || edit === 'out')
    return moved(entries, scope === 'below' ? targets : [entry], edit === 'in' ? 1 : -1);
  return targets.every(({ form }) => form === edit) ? undefined : withForm(selected, edit, setting);
}

/** The level for a heading between these entries: that of its peers or the sections round it, and below a title or a heading straight above. */
export function levelBetween(
  above: readonly Entry[],
  words: string,
  below: readonly Entry[],
  top: number,
): number {
  const peers = peerLevels([...below, ...above], vocabularyOf(words))(words);
  if (peers) return Math.max(top, peers);
  const [before = [], after = []] = [above, below].map((entries) =>
    entries.flatMap(({ level }) => level ?? []),
  );
  const [last, next] = [before.at(-1), after[0]];
  if (!last) return above.length ? Math.max(top, next ?? top) : top;
  const isTitle = before.length === 1 && above[0]?.level === last && next !== last;
  return Math.min(DEEPEST_HEADING, Math.max(top, isTitle || above.at(-1)?.level ? last + 1 : last));
}

/** A number from which no entry has its series. */
export function freeSeries(entries: readonly Entry[]): number {
  return entries.reduce((most, { series }) => Math.max(most, series), 0) + 1;
}

function touch(entry: Entry, change: Partial<Entry>): Entry {
  // Words that were left as typed may need escapes, and those that have them get no more.
  return { ...entry, ...change, state: 'sure', isMarkdown: false };
}

/** An entry for each line of a fence or row of a table. Any other entry is one line already. */
function linesOf(entry: Entry, text: string, series: number): Entry[] {
  const isTable = entry.form === 'kept' && entry.kind === 'table';
  if (entry.form !== 'code' && !isTable) return [entry];
  const all = splitLines(text.slice(entry.from, entry.to));
  const code = entry.words.split('\n');
  const first = Number(!isTable && !!readFence(all[0]?.text.replace(/^[\s>]+/, '') ?? ''));
  const lines = all.flatMap((line, index): Entry | [] => {
    const from = entry.from + line.from;
    const isApart = index > first ? !isTable && !code[index - first - 1]?.trim() : entry.isApart;
    const own = touch(entry, { from, to: from + line.text.length, series, isApart });
    const words = code[index - first];
    if (!isTable) return words?.trim() ? { ...own, words } : [];
    const cells = line.text
      .trim()
      .replace(/^\||(?<!\\)\|$/g, '')
      .split(CELL_BORDER)
      .map((cell) => cell.trim());
    return index === 1 ? [] : { ...own, form: 'table', words: cells.join(' ').trim(), cells };
  });
  // The fences belong to the first line and the last.
  const whole = lines.map((line, at) => ({
    ...line,
    from: at ? line.from : entry.from,
    to: lines[at + 1] ? line.to : entry.to,
  }));
  return whole.length ? whole : [entry];
}

function withForm(
  { entries, entry, targets }: Selected,
  form: Form,
  { headingLevel, typed }: Setting,
): Entry[] {
  const first = entries.indexOf(targets[0] ?? entry);
  const level = levelBetween(
    entries.slice(0, first),
    (entry.lead ?? '') + entry.words,
    entries.slice(first + 1),
    headingLevel,
  );
  const series = freeSeries(entries);
  // A mark goes only when its series shows that it is a marker.
  const isMarked = targets.length > 1 && targets.every(({ lead }) => lead);
  const words = targets.map((one) => wordsAs(form, isMarked ? one : withDoubtfulLead(one), typed?.(one)));
  const separator = SEPARATORS.find(
    (one) => 2 * words.filter((row) => one.test(row.words)).length > words.length,
  );
  const inForm = (one: Entry, own: Pick<Entry, 'words'>): Entry => {
    const formed = touch(one, { ...own, form, series, level: undefined, cells: undefined, isDone: false });
    if (form === 'heading') return { ...formed, level, depth: 0 };
    // A line that goes on from an item becomes its peer.
    const depth = one.depth - Number(one.form === 'text' && !one.isApart && one.depth > 0);
    if (form === 'tasks') return { ...formed, depth, isDone: one.isDone ?? markerOf(one)?.box === '[x] ' };
    const cells = (separator ? own.words.split(separator) : [own.words]).map((cell) => cell.trim());
    return form === 'table' ? { ...formed, depth, cells } : { ...formed, depth };
  };
  const made = new Map(targets.map((one, index) => [one, inForm(one, words[index] ?? one)]));
  // What an item held moves out once that is no item.
  let lift = { under: Infinity, by: 0 };
  const next = entries.map((one) => {
    if (one.depth <= lift.under) lift = { under: Infinity, by: 0 };
    const own =
      made.get(one) ??
      (lift.by ? touch(one, { depth: one.depth - lift.by, lead: isItem(one) ? undefined : one.lead }) : one);
    if (isItem(one) && !isItem(own)) lift = { under: one.depth, by: one.depth + 1 - own.depth };
    return own;
  });
  // A table's empty header is no line.
  const lines = next.filter((one) => one.words || one.series !== series);
  return fitted(lines, series);
}

function markerOf({ lead, words }: Entry): Marker | undefined {
  return lead ? readMarker(lead + words) : undefined;
}

function withDoubtfulLead(entry: Entry): Entry {
  const isDoubtful = entry.form === 'text' && markerOf(entry)?.form === 'doubtful';
  return isDoubtful ? { ...entry, ...UNMARKED, words: (entry.lead ?? '') + entry.words } : entry;
}

/** An entry's words for a new form, with any count that the writer typed, unless that would stand beside a bullet. */
function wordsAs(form: Form, entry: Entry, typed?: string): Pick<Entry, 'words' | 'number' | 'lead'> {
  const { words, lead = '', number } = entry;
  if (form === 'code') return { ...UNMARKED, words: typed ?? words };
  const line = typed?.trim().replace(/^\| *| *\|$/g, '');
  if (line && entry.form === 'table') return { ...UNMARKED, words: line };
  // A number that a formatter or an earlier correction has added may go.
  const marker = line === undefined ? markerOf(entry) : readMarker(line);
  const count = marker?.type === 'number' ? (line ?? lead).slice(0, marker.length) : '';
  const counts = form === 'steps' || (form === 'tasks' && count !== '');
  if (isItem({ form })) return { ...UNMARKED, words: words.trim(), number: counts ? number : undefined };
  const front = entry.form === 'text' && form !== 'heading' ? lead : number === undefined ? '' : count;
  return { ...UNMARKED, words: front + words.trim() };
}

/** The peer before or after the entry at `index`, past whatever lies deeper. */
function peerOf(entries: readonly Entry[], index: number, step: 1 | -1): Entry | undefined {
  const { depth = 0 } = entries[index] ?? {};
  let at = index + step;
  while ((entries[at]?.depth ?? depth) > depth) at += step;
  return entries[at]?.depth === depth ? entries[at] : undefined;
}

/** Makes the entries of a new series one with the lists, fences and tables that they touch, and parts them from the rest. */
function fitted(entries: readonly Entry[], series: number): Entry[] {
  const isNew = (one?: Entry): boolean => one?.series === series;
  const isBullet = ({ form, number }: Entry): boolean =>
    form === 'list' || (form === 'tasks' && number === undefined);
  const isLike = (one: Entry, other?: Entry): other is Entry =>
    !!other && one.form !== 'heading' && (one.form === other.form || (isBullet(one) && isBullet(other)));
  const touched = new Set([series]);
  entries.forEach((one, index) => {
    if (!isNew(one) || one.form === 'text') return;
    for (const step of [-1, 1] as const) {
      const peer = peerOf(entries, index, step);
      if (isLike(one, peer)) touched.add(peer.series);
    }
  });
  return entries.map((one, index) => {
    const above = entries[index - 1];
    if (!touched.has(one.series)) {
      const runsOn = isNew(above) && !isItem(one) && above?.form !== one.form && !one.depth;
      return runsOn && !one.isApart ? touch(one, { isApart: true }) : one;
    }
    const peer = peerOf(entries, index, -1);
    const goesOn = isLike(one, peer) && touched.has(peer.series);
    const keepsGaps = !isItem(one) && one.form !== 'table';
    const hasGap = goesOn ? keepsGaps && one.isApart : above?.form !== one.form || one.isApart;
    const isApart = hasGap && !(isItem(one) && one.depth);
    return touch(one, { series, isApart, ...(goesOn && one.form === 'steps' && UNMARKED) });
  });
}

function moved(entries: readonly Entry[], targets: readonly Entry[], by: 1 | -1): Entry[] | undefined {
  const [first] = targets;
  if (!first) return;
  const chosen = new Set(targets);
  if (first.level) {
    const level = first.level + by;
    if (level < 1 || level > DEEPEST_HEADING) return;
    return entries.map((one) => (chosen.has(one) && one.level ? touch(one, { level }) : one));
  }
  const start = entries.indexOf(first);
  const parent = peerOf(entries, start, -1);
  if (first.form === 'code' || first.form === 'table' || (by > 0 ? !parent || !isItem(parent) : !first.depth))
    return;
  const series = freeSeries(entries);
  let isHeld = false;
  const next = entries.map((one) => {
    isHeld = chosen.has(one) || (isHeld && one.depth > first.depth);
    return isHeld
      ? touch(one, { depth: one.depth + by, isApart: one.isApart || (by < 0 && !isItem(one)) })
      : one;
  });
  // An item takes the form of the list that it comes into, and the list that it leaves counts on without it.
  const peer = peerOf(next, start, -1);
  const form = peer && isItem(peer) && isItem(first) && !first.isDone ? peer.form : first.form;
  const formed = next.map((one, index) =>
    chosen.has(entries[index] ?? one) ? { ...one, ...(isItem(one) && UNMARKED), form, series } : one,
  );
  const placed = countedOn(formed, start, first);
  return isItem(first) ? fitted(placed, series) : placed;
}

/** Whether it is a line of prose, which can be joined and split. */
export function isWords({ form }: Entry): boolean {
  return isItem({ form }) || form === 'heading' || form === 'quote' || form === 'text';
}

function joined(entries: readonly Entry[], entry: Entry): Entry[] | undefined {
  const index = entries.indexOf(entry);
  const above = entries[index - 1];
  if (!above || !isWords(above) || !isWords(entry)) return;
  const added = (entry.form === 'text' ? (entry.lead ?? '') : '') + entry.words;
  const gap = NO_SPACE.test(above.words.slice(-1)) && NO_SPACE.test(added.charAt(0)) ? '' : ' ';
  const whole = touch(above, { to: entry.to, words: above.words.trimEnd() + gap + added });
  return countedOn(entries.toSpliced(index - 1, 2, whole), index, entry);
}

function split(entries: readonly Entry[], entry: Entry, at: number): Entry[] | undefined {
  const [head, tail] = [entry.words.slice(0, at).trimEnd(), entry.words.slice(at)];
  if (!isWords(entry) || !head || !tail) return;
  const index = entries.indexOf(entry);
  const cut = Math.max(entry.from, entry.to - tail.length);
  const isProse = entry.form === 'heading' || entry.form === 'text';
  // A line among lines gives another, and a paragraph gives a paragraph.
  const isAmongLines =
    !(entry.isApart || !index) || (entries[index + 1]?.form === 'text' && !entries[index + 1]?.isApart);
  const rest = touch(entry, {
    from: cut,
    words: tail,
    form: isProse ? 'text' : entry.form,
    isApart: entry.form === 'heading' || (isProse && !isAmongLines),
    level: undefined,
    ...UNMARKED,
  });
  const first = touch(entry, { to: cut, words: head });
  return countedOn(entries.toSpliced(index, 1, first, rest), index + 1, entry);
}

/** From `start`, the steps of a series that has gained or lost one count on. */
function countedOn(entries: readonly Entry[], start: number, { series }: Entry): Entry[] {
  return entries.map((one, index) =>
    index >= start && one.series === series && one.form === 'steps' ? touch(one, UNMARKED) : one,
  );
}
