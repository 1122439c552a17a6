// What grammar or a convention shows plainly, in a note that is too short or too odd for the labeller to be sure.
import { widthOf } from '../text/lines.js';
import { looksLikeCode } from './model/code-cues.js';
import type { Chances, Choice } from './model/index.js';
import { namesSection, PLAIN_DATE } from './model/words.js';
import { countsOn, isListMarker, isPlain, mayJoin, runsOf, type Row } from './rows.js';
import { readField } from './rules/fields.js';

/** Gives the rows that a convention speaks for. */
type Convention = (rows: readonly Row[]) => readonly Row[];

/** No sentence ends on these, whatever the width of the line. */
const DANGLING =
  / (?:an|the|of|and|or|with|your|our|their|because|than|yang|dan|atau|untuk|dengan|kepada|dari|pada|karena|bahwa|di|ke)$|\p{Ll}{2}-$/u;
const DANGLING_CHINESE =
  /^(?:请|务必|[我你他她]们?|如果|由于|因为).{2,36}(?:之前|以前|之后|以后|[在把被将与及或前于])$/;
/** No line of its own starts on these, among lines that start with a capital. */
const CONTINUING =
  /^(?:by|to|of|for|with|at|on|in|from|before|after|until|that|than|because|is|are|will|sebelum|setelah|sampai|paling|untuk|dengan|yang|pada|di|ke|dari|karena|agar) /;

/** A short line that is interrupted, as in "Please register / by Friday". */
const interrupted: Convention = (rows) =>
  runsOf(rows, mayJoin).flatMap((run) =>
    run.filter(({ text }, i) => {
      const above = run[i - 1]?.text ?? '';
      const isOpen = /^\p{Lu}\p{Ll}* .*\p{Ll}$/u.test(above);
      const below = run[i + 1];
      if (isOpen && CONTINUING.test(text) && (!below || /^\p{Lu}/u.test(below.text))) return true;
      // Verse breaks its lines anywhere, and has four or more.
      const isDangling = /^\p{Ll}/u.test(text)
        ? DANGLING.test(above.slice(-10))
        : DANGLING_CHINESE.test(above);
      return run.length < 4 && isDangling;
    }),
  );

/** In columns. A shorter line was ended on purpose. */
const SHORTEST_WRAPPED = 50;

/** Long lines that stop in mid-sentence and go on in lower case. One may be chance, but two in a run are wrapped. */
const wrappedProse: Convention = (rows) =>
  runsOf(rows, mayJoin).flatMap((run) => {
    const continuing = run.filter(({ text }, i) => {
      const above = run[i - 1]?.text ?? '';
      return (
        widthOf(above) >= SHORTEST_WRAPPED &&
        /[\p{L},]/u.test(above.normalize().slice(-1)) &&
        /^\p{Ll}/u.test(text)
      );
    });
    return continuing.length > 1 ? continuing : [];
  });

/** Two or more lines of a kind, such as dates, each over some other line. */
function sectionsBy(names: (text: string) => boolean): Convention {
  return (rows) => {
    const isNamed = rows.map((row) => isPlain(row) && row.text.length < 30 && names(row.text));
    const heads = rows.filter((_row, i) => isNamed[i] && isNamed[i + 1] === false);
    return heads.length > 1 ? heads : [];
  };
}

/** `一、Plan` and `二、Budget`, each over text of its own. */
const numberedSections: Convention = (rows) => {
  const isHead = (row: Row | undefined): boolean => row?.marker?.style === '一、';
  const isOverText = (row: Row, i: number): boolean =>
    row.text.length < 30 && i + 1 < rows.length && !isHead(rows[i + 1]);
  const heads = rows.filter(isHead);
  return heads.length > 1 && rows.every((row, i) => !isHead(row) || isOverText(row, i)) ? heads : [];
};

/** Bare lines at the margin, each straight over a list with markers and with no punctuation to end it. */
const listLabels: Convention = (rows) =>
  rows.filter((row, i) => {
    const below = rows[i + 1];
    const isOverList = isListMarker(below?.marker) && !below?.first.gap;
    return isOverList && isPlain(row) && !row.first.indent && /^\p{Lu}[^,.:]{1,45}\p{L}$/u.test(row.text);
  });

const repeatedListLabels: Convention = (rows) => {
  const labels = listLabels(rows);
  return labels.length > 1 ? labels : [];
};

/** A short first line with no punctuation, over a list with markers or over a blank line. */
const title: Convention = ([first, second]) => {
  const isApart = second !== undefined && (second.first.gap > 0 || isListMarker(second.marker));
  return first && isApart && isPlain(first) && /^[^,.:;!?，。：；！？]{1,40}$/.test(first.text)
    ? [first]
    : [];
};

/** Numbers or letters that count on from each other directly. */
const series: Convention = (rows) =>
  runsOf(rows, (above, row) => !row.first.gap && countsOn(above, row))
    .filter((run) => run.length > 1)
    .flat();

/** Two or more short `key: value` lines in a row. */
const fields: Convention = (rows) => {
  const isField = (row: Row): boolean =>
    isPlain(row) && row.text.length < 50 && readField(row.text) !== undefined && !looksLikeCode(row.first);
  return runsOf(rows, (above, row) => !row.first.gap && isField(above) && isField(row))
    .filter((run) => run.length > 1)
    .flat();
};

/** A known tool with a flag, or after a prompt. */
const commands: Convention = (rows) =>
  rows.filter(
    (row) =>
      isPlain(row) &&
      /^\$ |^[a-z]\S*(?: \S+){0,2} --?[a-z][\w=-]*(?: [!-~]+)?$/.test(row.text) &&
      looksLikeCode(row.first),
  );

/** A function or a class, with what is indented under it. */
const definitions: Convention = (rows) => {
  let margin = Infinity;
  return rows.filter(({ first }) => {
    if (first.indent > margin) return true;
    const opens = /^(?:def|class|func|function|fn) .*[:{]$/.test(first.text) && looksLikeCode(first);
    margin = opens ? first.indent : Infinity;
    return opens;
  });
};

/** Where the labeller gives a choice less than this, it has seen something that speaks against the convention. */
const POSSIBLE = 0.03;
const PLAUSIBLE = 0.25;
const LIKELY = 0.5;

/** Each with its choice, and the chance that the labeller must leave that choice. A later one wins. */
const CONVENTIONS: readonly (readonly [Convention, Choice, number])[] = [
  [interrupted, 'join', 0],
  [wrappedProse, 'join', PLAUSIBLE],
  [sectionsBy(namesSection), 'heading', POSSIBLE],
  [sectionsBy((text) => PLAIN_DATE.test(text)), 'heading', 0],
  [listLabels, 'heading', LIKELY],
  [repeatedListLabels, 'heading', POSSIBLE],
  [title, 'heading', LIKELY],
  [numberedSections, 'heading', POSSIBLE],
  [series, 'item', 0],
  [fields, 'item', POSSIBLE],
  [commands, 'code', POSSIBLE],
  [definitions, 'code', POSSIBLE],
];

const NONE: Chances = { paragraph: 0, heading: 0, item: 0, code: 0, join: 0 };

export function withConventions(rows: readonly Row[], guessed: readonly Chances[]): Chances[] {
  const chances = [...guessed];
  for (const [find, choice, least] of CONVENTIONS) {
    const found = new Set(find(rows));
    for (const [i, row] of rows.entries())
      if (found.has(row) && (guessed[i]?.[choice] ?? 0) >= least) chances[i] = { ...NONE, [choice]: 1 };
  }
  return chances;
}
