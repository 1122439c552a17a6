// Ways in which another writer might have typed the same note. Each takes labelled lines and gives labelled lines.
import { readFileSync } from 'node:fs';
import { pickFrom, type Pick } from './pick.js';
import { wrap } from './retype.js';
import type { Labelled } from './truth.js';

type Habit = (lines: readonly Labelled[], pick: Pick) => Labelled[];

const BULLET = /^(\s*)[-*•·] +/;
const LONGEST_EXCERPT = 36;
const COMMANDS = readFileSync('training/data/commands.txt', 'utf8').trim().split('\n');
const SNIPPETS = readFileSync('training/data/snippets.txt', 'utf8').trim().split('\n@@@\n');
/** Where a sentence is plainly unfinished. */
const MID_SENTENCE =
  /(?<=\S+ \S+) (?=(?:by|to|of|for|with|before|until|sebelum|untuk|dengan|yang|pada) )|(?<=\S+ (?:the|a|of|and|your|dan|yang|di)) (?=\w)|(?<=.{3}(?:之前|以后|[在把和]))(?=\p{sc=Han}{3})|(?<=[a-z]-)(?=[a-z]{3})/u;

const isProse = ({ raw, role }: Labelled): boolean =>
  (role === 'text' || role === 'item') && !/^\s*[#>]/.test(raw);
const asJoined = (line: Labelled, pieces: readonly string[]): Labelled[] =>
  pieces.map((raw, i) => ({ ...line, raw, role: i ? 'join' : line.role }));

function hardWrap(lines: readonly Labelled[], pick: Pick): Labelled[] {
  const [columns, hang, ticks] = [pick(56, 62, 68, 72, 78, 90), pick('', '', '  ', '\t'), pick('', '', '`')];
  const slack = pick(undefined, (): number => pick(0, 0, 5, 12));
  return lines.flatMap((line, i) => {
    if (!isProse(line) || line.raw.length < columns || lines[i + 1]?.role === 'join') return line;
    const text = line.raw.replace(/(?<= )[a-z]{7}(?= )/, `${ticks}$&${ticks}`);
    return asJoined(line, wrap(text, columns, text.slice(0, text.search(/\S/)) + hang, slack).split('\n'));
  });
}

function interruptOne(lines: readonly Labelled[], pick: Pick): Labelled[] {
  const line = pickFrom(
    lines.filter((each) => isProse(each) && MID_SENTENCE.test(each.raw)),
    pick,
  );
  const { 0: gap = '', index: at = 0 } = MID_SENTENCE.exec(line?.raw ?? '') ?? {};
  return lines.flatMap((each) =>
    each === line ? asJoined(line, [line.raw.slice(0, at), line.raw.slice(at + gap.length)]) : each,
  );
}

/** Commands of tools that no list could name, between two blocks. */
function addCommands(lines: readonly Labelled[], pick: Pick): Labelled[] {
  const gaps = [...lines.keys()].filter((i) => !lines[i]?.raw.trim() && isProse(lines[i - 1] ?? { raw: '' }));
  const at = pick(lines.length, ...gaps);
  const commands = Array.from({ length: pick(1, 2, 3) }, (): Labelled => ({
    raw: pickFrom(COMMANDS, pick) ?? '',
    role: 'code',
  }));
  return [...lines.slice(0, at), { raw: '' }, ...commands, ...lines.slice(at)];
}

/** A piece of a program or a configuration, alone or below some of the note. */
function addSnippet(lines: readonly Labelled[], pick: Pick): Labelled[] {
  const code = (pickFrom(SNIPPETS, pick) ?? '').split('\n').map((raw): Labelled => ({ raw, role: 'code' }));
  const gaps = [...lines.keys()].filter((i) => !lines[i]?.raw.trim());
  const above = lines.slice(0, pick(0, lines.length, ...gaps.slice(0, 2)));
  return [...above, ...(above.length ? pick([], [{ raw: '' }]) : []), ...code];
}

/** A command under each of some short lines, which say what it is for. */
function interleaveCommands(lines: readonly Labelled[], pick: Pick): Labelled[] {
  const remarks = lines
    .filter(({ raw, role }) => role === 'item' && /^\p{L}+ .{5,50}$/u.test(raw))
    .slice(0, pick(2, 3, 4));
  return remarks.flatMap(({ raw }): Labelled[] => [
    { raw, role: 'text' },
    { raw: pickFrom(COMMANDS, pick) ?? '', role: 'code' },
  ]);
}

export function excerpt<Item>(items: readonly Item[], pick: Pick, shortest: number): Item[] {
  const length = Math.min(items.length, pick(shortest, shortest * 2, shortest * 3, LONGEST_EXCERPT));
  const start = pick(0, pick(0, ...new Array(Math.min(items.length - length, 999) + 1).keys()));
  return items.slice(start, start + length);
}

const edited = (lines: readonly Labelled[], edit: (line: Labelled) => string): Labelled[] =>
  lines.map((line) => (line.role === 'code' ? line : { ...line, raw: edit(line) }));

/** Text is set in under whatever is above it. */
function indentProse(lines: readonly Labelled[], pick: Pick): Labelled[] {
  const margin = pick('\t', '  ', '    ');
  const isBody = ({ raw, role }: Labelled): boolean =>
    role === 'join' || (role === 'text' && raw.length > 50);
  return hardWrap(
    edited(lines, (line) => (isBody(line) ? margin : '') + line.raw),
    pick,
  );
}

const HABITS: readonly Habit[] = [
  indentProse,
  hardWrap,
  (lines, pick) => excerpt(lines, pick, 8),
  (lines, pick) => excerpt(lines, pick, 8),
  (lines) => lines.filter(({ raw }) => raw.trim()),
  (lines) => lines.flatMap((line) => (line.role === 'heading' ? [line, { raw: '' }] : line)),
  (lines) => lines.filter(({ raw }, i) => raw.trim() || lines[i - 1]?.role !== 'heading'),
  (lines) => edited(lines, ({ raw }) => raw.replace(BULLET, '$1')),
  (lines, pick) => {
    const bullet = pick('- ', '-', '* ', '• ', '-> ');
    return edited(lines, ({ raw, role }) =>
      role === 'item' ? raw.replace(/^(\s*)(?:[-*•·] +|(?=\p{L}[^.)、]))/u, `$1${bullet}`) : raw,
    );
  },
  (lines) => edited(lines, ({ raw }) => raw.toLowerCase()),
  (lines) =>
    edited(lines, ({ raw, role }) =>
      role === 'join' ? raw : raw.replace(/^\s*[a-z]/, (start) => start.toUpperCase()),
    ),
  (lines, pick) => {
    const step = pick('  ', '\t', '   ');
    return lines.map((line) => ({
      ...line,
      raw: line.raw.replace(/^(?:\t| {4})+/, (run) => run.replace(/\t| {4}/g, step)),
    }));
  },
  (lines) => edited(lines, ({ raw, role }) => (role === 'heading' ? raw.replace(/^#+ /, '') : raw)),
];

export function vary(lines: readonly Labelled[], pick: Pick): Labelled[] {
  return pick(
    interruptOne,
    addCommands,
    addSnippet,
    interleaveCommands,
    ...HABITS,
  )(pick(hardWrap, ...HABITS)(lines, pick), pick);
}
