// Examples to learn from: a text, and the units that it should become.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { widthOf } from '../src/text/lines.ts';
import { unitsOf } from './units.js';

function filesIn(folder, ending) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .sort()
    .map((name) => join(folder, name));
}

/** Each `.txt` in the folder, with the `.md` beside it. */
export function readPairs(folder) {
  return filesIn(folder, '.txt').map((name) => ({
    name,
    text: readFileSync(name, 'utf8'),
    ideal: readFileSync(name.replace(/txt$/, 'md'), 'utf8'),
  }));
}

export function readNotes(folder) {
  return filesIn(folder, '.md').map((name) => ({ name, ideal: readFileSync(name, 'utf8') }));
}

/** Undoes the wrapping of the author's editor. */
function unwrap(units) {
  const whole = [];
  let width = 0;
  for (const unit of units) {
    const above = whole.at(-1);
    if (above?.block === unit.block && unit.kind !== 'code' && width >= 48) {
      above.text += (/[^ -~]$/.test(above.text) ? '' : ' ') + unit.text;
    } else whole.push({ ...unit });
    width = widthOf(unit.text);
  }
  return whole;
}

function wrap(line, columns, hang) {
  const lines = [''];
  for (const word of line.match(/\s*(?:[!-\u2e7f]+|\S)[，。、；：！？）”]*/gu) ?? []) {
    if (lines.at(-1).length > 4 && widthOf(lines.at(-1) + word) > columns) lines.push(hang + word.trim());
    else lines[lines.length - 1] += word;
  }
  return lines.join('\n');
}

/** The units as plain text, in habits drawn by `pick`. */
function retype(units, pick, { markers, wrapped }) {
  const [bullet, delimiter, step] = [pick('•', '-', '*', '·'), pick('.', ')'), pick('  ', '    ', '\t')];
  const [afterHeading, afterIntro] = [pick('\n', '\n\n'), pick('\n', '\n\n')];
  const [columns, hang] = [pick(52, 60, 64, 70, 72, 76, 80), pick('', '  ')];
  const indents = pick(true, false, false);
  const gapAbove = (unit, above) => {
    if (!above) return '';
    if (
      above.block === unit.block ||
      (above.top === unit.top && above.kind === unit.kind && unit.kind !== 'paragraph')
    )
      return '\n';
    if (above.kind === 'heading') return afterHeading;
    return unit.kind === 'item' && /[:：]$/.test(above.text) ? afterIntro : '\n\n';
  };
  const lineOf = ({ kind, text, depth, number }) => {
    if (kind === 'heading' || kind === 'row') return text;
    if (!markers) return kind === 'item' && indents ? step.repeat(depth - 1) + text : text;
    const margin = step.repeat(kind === 'item' ? depth - 1 : depth);
    const marker = { item: `${number ? number + delimiter : bullet} `, quote: '> ' }[kind] ?? '';
    const line = margin + marker + text;
    if (!wrapped || kind === 'code') return line;
    return wrap(line, columns, kind === 'item' ? hang && margin + hang : margin + marker);
  };
  return units.map((unit, i) => gapAbove(unit, units[i - 1]) + lineOf(unit)).join('');
}

/** A note as it is, typed, hard-wrapped, copied from a rendered page, and with a typed tail. */
export function examplesOfNote({ ideal }, pick) {
  const units = unwrap(unitsOf(ideal));
  const typings = [{ markers: true }, { markers: true, wrapped: true }, { markers: false }];
  const examples = [...typings, ...typings.slice(1)].map((habits) => ({
    text: retype(units, pick, habits),
    units,
  }));
  const chunks = ideal.split(/(?<=\n\n)/);
  const cuts = [...chunks.keys()].filter((i) => i && chunks.slice(0, i).join('').split('```').length % 2);
  const head = chunks.slice(0, pick(...cuts) ?? 1).join('');
  const tail = unwrap(unitsOf(ideal.slice(head.length)));
  return [
    ...examples,
    { text: ideal, units, isMarkdown: true },
    { text: head + retype(tail, pick, { markers: true }), units, isMarkdown: true },
  ];
}

/** A memo as it was typed, its ideal, which must stay, and the ideal typed again with and without markers. */
export function examplesOfPair({ text, ideal }, pick) {
  const units = unitsOf(ideal);
  const isPlain = units.every(({ kind, text }) => kind !== 'quote' && !/^\[.\]/.test(text));
  const retyped = isPlain ? [{ markers: false }, { markers: true, wrapped: pick(true, false) }] : [];
  return [
    { text, units, weight: 3 },
    { text: ideal.replaceAll('  \n', '\n'), units, isMarkdown: true },
    ...retyped.map((habits) => ({ text: retype(units, pick, habits), units, weight: 0.5 })),
  ];
}
