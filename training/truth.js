// Turns an example into what each tagger sees, with the right answers.
import { codeSamples } from '../src/structure/model/code-features.ts';
import { joinSamples } from '../src/structure/model/join-features.ts';
import { labelSamples } from '../src/structure/model/label-features.ts';
import { describer } from '../src/structure/model/traits.ts';
import { joinRows } from '../src/structure/joins.ts';
import { explicitRows, settledByRules } from '../src/structure/stages.ts';
import { keyOf } from './units.js';

/** How far ahead a line's words are looked for, past link targets and the like. */
const LOOK_AHEAD = 1500;

/** For each row's first line, the unit that holds its words, and whether they start it. */
function locate(rows, units) {
  const owners = units.flatMap((unit) => new Array(keyOf(unit.text).length).fill(unit));
  const stream = units.map(({ text }) => keyOf(text)).join('');
  const places = new Map();
  let cursor = 0;
  for (const { first, text } of rows) {
    const key = keyOf(text.replace(/\]\([^)]*\)/g, ''));
    const at = key ? stream.indexOf(key, cursor) : -1;
    if (at < 0 || at > cursor + LOOK_AHEAD) continue;
    places.set(first.id, { kind: owners[at].kind, starts: owners[at] !== owners[cursor - 1] });
    cursor = at + key.length;
  }
  return places;
}

/** Runs of samples, cut where a row has none or its answer is not known. */
function chainsOf(samples, answers, weight) {
  const chains = [[]];
  for (const [i, sample] of samples.entries()) {
    if (sample && answers[i] !== undefined)
      chains.at(-1).push({ ...sample, answer: Number(answers[i]), weight });
    else chains.push([]);
  }
  return chains.filter((chain) => chain.length);
}

function labelOf(row, kind) {
  if (kind === 'item') return 2;
  if (kind === 'heading') return Number(!/[:：]$|^\*\*/.test(row.text));
  return kind === 'paragraph' || kind === 'quote' ? 0 : undefined;
}

/** Each stage is given the right answers of the stage before it. */
export function chainsOfExample({ text, units, weight = 1, isMarkdown }) {
  const describe = describer();
  const explicit = explicitRows(text);
  const places = locate(explicit, units);
  const codeLines = new Set(units.filter(({ kind }) => kind === 'code').map((unit) => unit.text.trim()));
  const isCode = explicit.map(
    ({ first, role }) =>
      !role && codeLines.has(first.text) && (places.get(first.id)?.kind ?? 'code') === 'code',
  );
  const coded = explicit.map((row, i) => (isCode[i] ? { ...row, role: 'code' } : row));
  const breaks = joinSamples(coded, describe);
  const joins = coded.map(({ first }) => places.get(first.id) && !places.get(first.id).starts);
  const joined = settledByRules(
    joinRows(
      coded,
      breaks.map((sample, i) => sample && Number(joins[i] ?? 0)),
    ),
  );
  const labels = joined.map((row) => labelOf(row, places.get(row.first.id)?.kind));
  return {
    code: chainsOf(codeSamples(explicit, describe), isCode, weight),
    join: isMarkdown ? [] : chainsOf(breaks, joins, weight),
    label: chainsOf(labelSamples(joined, describe), labels, weight),
  };
}
