// Finds the right answer for each line of a text, from the units that it should become.
import { CHOICES } from '../src/structure/model/index.ts';
import { rowsInView, samplesOf } from '../src/structure/model/features.ts';
import { hashOf } from '../src/structure/model/network.ts';
import { mayJoin } from '../src/structure/rows.ts';
import { explicitRows } from '../src/structure/stages.ts';
import { splitLines } from '../src/text/lines.ts';
import { atOnce } from '../src/text/work.ts';
import { keyOf } from './units.js';

/** How far ahead a line's words are looked for, past link targets and the like. */
const LOOK_AHEAD = 1500;

function choiceOf({ text, marker }, unit, starts, spans) {
  if (!starts && unit.kind !== 'code' && unit.kind !== 'row') return 'join';
  if (spans && !marker) return 'paragraph';
  // A line that ends in a colon introduces what follows as it is, and a bold one is a title already.
  if (unit.kind === 'heading' && !marker && /[:：]$|^\*\*/.test(text)) return 'paragraph';
  if (unit.kind === 'code' && text.startsWith('`')) return 'paragraph';
  return CHOICES.includes(unit.kind) ? unit.kind : 'paragraph';
}

/** Each line of the text as `{raw, choice}`. A line that is not found among the units has no choice. */
export function labelLines(text, units) {
  const lines = splitLines(text).map((line) => ({ raw: line.text }));
  const keys = units.map((unit) => keyOf(unit.text));
  const owners = units.flatMap((unit, i) => new Array(keys[i].length).fill(unit));
  const stream = keys.join('');
  const code = new Set(units.filter(({ kind }) => kind === 'code').map((unit) => unit.text.trim()));
  let cursor = 0;
  for (const row of atOnce(explicitRows(text))) {
    const line = lines[row.first.id - 1];
    const key = keyOf(row.text.replace(/\]\([^)]*\)/g, ''));
    // The numbers of a list that was typed on one line are no part of its units, so the start must do.
    const found = [key, key.slice(0, 8)].find((part) =>
      stream.slice(cursor, cursor + LOOK_AHEAD + part.length).includes(part),
    );
    if (!key) line.choice = code.has(row.first.text) ? 'code' : 'paragraph';
    if (!found) continue;
    const at = stream.indexOf(found, cursor);
    const unit = owners[at];
    const spans = found !== key || owners[at + key.length - 1] !== unit;
    line.choice = choiceOf(row, unit, unit !== owners[cursor - 1], spans);
    cursor = at + found.length;
  }
  return lines;
}

/** What the labeller sees of some labelled lines, with the right answers, or -1 where none is known. */
export function exampleOf(lines) {
  const rows = rowsInView(atOnce(explicitRows(lines.map(({ raw }) => raw).join('\n'))));
  const samples = atOnce(samplesOf(rows));
  const answers = rows.map((row, i) => {
    const { choice } = row.role ? {} : lines[row.first.id - 1];
    return choice === 'join' && !mayJoin(rows[i - 1], row) ? undefined : choice;
  });
  return {
    shapes: samples.map(({ shape }) => shape),
    tokens: samples.map(({ tokens }) => tokens.map(hashOf)),
    looks: samples.map(({ look }) => look),
    choices: answers.map((choice) => CHOICES.indexOf(choice)),
  };
}
