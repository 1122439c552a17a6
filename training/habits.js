// Ways in which another writer might have typed the same note. Each takes labelled lines and gives labelled lines.
import { readFileSync } from 'node:fs';
import { wrap } from './retype.js';

const BULLET = /^(\s*)[-*•·] +/;
const LONGEST_EXCERPT = 36;
const COMMANDS = readFileSync('training/data/commands.txt', 'utf8').trim().split('\n');
/** Where a sentence is plainly unfinished. */
const MID_SENTENCE =
  /(?<=\S+ \S+) (?=(?:by|to|of|for|with|before|until|sebelum|untuk|dengan|yang|pada) )|(?<=\S+ (?:the|a|of|and|your|dan|yang|di)) (?=\w)|(?<=.{3}(?:之前|以后|[在把和]))(?=\p{sc=Han}{3})|(?<=[a-z]-)(?=[a-z]{3})/u;

const isProse = ({ raw, choice }) => (choice === 'paragraph' || choice === 'item') && !/^\s*[#>]/.test(raw);
const asJoined = (line, pieces) =>
  pieces.map((raw, i) => ({ ...line, raw, choice: i ? 'join' : line.choice }));

function hardWrap(lines, pick) {
  const [columns, hang, ticks] = [pick(56, 62, 68, 72, 78, 90), pick('', '', '  ', '\t'), pick('', '', '`')];
  const slack = pick(undefined, () => pick(0, 0, 5, 12));
  return lines.flatMap((line, i) => {
    if (!isProse(line) || line.raw.length < columns || lines[i + 1]?.choice === 'join') return line;
    const text = line.raw.replace(/(?<= )[a-z]{7}(?= )/, `${ticks}$&${ticks}`);
    return asJoined(line, wrap(text, columns, /^\s*/.exec(text)[0] + hang, slack).split('\n'));
  });
}

function interruptOne(lines, pick) {
  const line = pick(...lines.filter((each) => isProse(each) && MID_SENTENCE.test(each.raw)));
  const [gap, at] = line ? [MID_SENTENCE.exec(line.raw)[0], line.raw.search(MID_SENTENCE)] : [];
  return lines.flatMap((each) =>
    each === line ? asJoined(line, [line.raw.slice(0, at), line.raw.slice(at + gap.length)]) : each,
  );
}

/** Commands of tools that no list could name, between two blocks. */
function addCommands(lines, pick) {
  const gaps = [...lines.keys()].filter((i) => !lines[i].raw.trim() && isProse(lines[i - 1] ?? { raw: '' }));
  const at = pick(...gaps, lines.length);
  const commands = Array.from({ length: pick(1, 2, 3) }, () => ({
    raw: pick(...COMMANDS),
    choice: 'code',
  }));
  return [...lines.slice(0, at), { raw: '' }, ...commands, ...lines.slice(at)];
}

export function excerpt(items, pick, shortest) {
  const length = Math.min(items.length, pick(shortest, shortest * 2, shortest * 3, LONGEST_EXCERPT));
  const start = pick(0, pick(...new Array(Math.min(items.length - length, 999) + 1).keys()));
  return items.slice(start, start + length);
}

const edited = (lines, edit) =>
  lines.map((line) => (line.choice === 'code' ? line : { ...line, raw: edit(line) }));

/** Text is set in under whatever is above it. */
function indentProse(lines, pick) {
  const margin = pick('\t', '  ', '    ');
  const isBody = ({ raw, choice }) => choice === 'join' || (choice === 'paragraph' && raw.length > 50);
  return hardWrap(
    edited(lines, (line) => (isBody(line) ? margin : '') + line.raw),
    pick,
  );
}

const HABITS = [
  indentProse,
  hardWrap,
  hardWrap,
  (lines, pick) => excerpt(lines, pick, 8),
  (lines, pick) => excerpt(lines, pick, 8),
  (lines) => lines.filter(({ raw }) => raw.trim()),
  (lines) => lines.flatMap((line) => (line.choice === 'heading' ? [line, { raw: '' }] : line)),
  (lines) => lines.filter(({ raw }, i) => raw.trim() || lines[i - 1]?.choice !== 'heading'),
  (lines) => edited(lines, ({ raw }) => raw.replace(BULLET, '$1')),
  (lines, pick) => {
    const bullet = pick('- ', '-', '* ', '• ', '-> ');
    return edited(lines, ({ raw, choice }) =>
      choice === 'item' ? raw.replace(/^(\s*)(?:[-*•·] +|(?=\p{L}[^.)、]))/u, `$1${bullet}`) : raw,
    );
  },
  (lines) => edited(lines, ({ raw }) => raw.toLowerCase()),
  (lines) =>
    edited(lines, ({ raw, choice }) =>
      choice === 'join' ? raw : raw.replace(/^\s*[a-z]/, (start) => start.toUpperCase()),
    ),
  (lines, pick) => {
    const step = pick('  ', '\t', '   ');
    return lines.map((line) => ({
      ...line,
      raw: line.raw.replace(/^(?:\t| {4})+/, (run) => run.replace(/\t| {4}/g, step)),
    }));
  },
  (lines) => edited(lines, ({ raw, choice }) => (choice === 'heading' ? raw.replace(/^#+ /, '') : raw)),
];

export function vary(lines, pick) {
  return pick(...HABITS, interruptOne, addCommands)(pick(...HABITS)(lines, pick), pick);
}
