// Finds the right answer for each line of a text, from the units that it should become.
import { samplesOf } from '../src/structure/model/features.js';
import { hashOf, ROLES } from '../src/structure/model/network.js';
import { readNote } from '../src/structure/note.js';
import { mayJoin, type Row } from '../src/structure/rows.js';
import { splitLines } from '../src/text/lines.js';
import { endsInColon } from '../src/text/sentences.js';
import { atOnce } from '../src/text/work.js';
import { keyOf, type Unit } from './units.js';

type Role = (typeof ROLES)[number];

/** A line that is blank, or is not found among the units, has no role. */
export interface Labelled {
  readonly raw: string;
  role?: Role | undefined;
}

/** What the labeller sees of each row, and the right answers, or -1 where none is known. */
export interface Answered {
  readonly shapes: (readonly number[])[];
  readonly tokens: number[][];
  readonly groups: (readonly number[])[];
  readonly links: (readonly number[])[];
  readonly roles: number[];
  readonly peers: number[];
}

/** How far ahead a line's words are looked for, past link targets and the like. */
const LOOK_AHEAD = 1500;

function roleOf({ words, marker }: Row, { kind }: Unit, starts: boolean, spans: boolean): Role {
  if (!starts && kind !== 'code' && kind !== 'row') return 'join';
  if (spans && !marker) return 'text';
  // A line that ends in a colon leads in as it is, and a bold one is a title already.
  if (kind === 'heading' && !marker && (endsInColon(words) || words.startsWith('**'))) return 'text';
  if (kind === 'code' && words.startsWith('`')) return 'text';
  return kind === 'heading' || kind === 'item' || kind === 'code' ? kind : 'text';
}

export function labelLines(text: string, units: readonly Unit[]): Labelled[] {
  const lines = splitLines(text).map((line): Labelled => ({ raw: line.text }));
  const keys = units.map((unit) => keyOf(unit.text));
  const owners = units.flatMap((unit, i) => new Array<Unit>(keys[i]?.length ?? 0).fill(unit));
  const stream = keys.join('');
  const code = new Set(units.filter(({ kind }) => kind === 'code').map((unit) => unit.text.trim()));
  let cursor = 0;
  for (const row of atOnce(readNote(text)).rows) {
    const line = lines[row.line - 1] as Labelled;
    const key = keyOf(
      (row.settled?.map(({ words }) => words).join('') ?? row.words).replace(/\]\([^)]*\)/g, ''),
    );
    // The numbers of a list that was typed on one line are no part of its units, so the start must do.
    const found = [key, key.slice(0, 8)].find((part) =>
      stream.slice(cursor, cursor + LOOK_AHEAD + part.length).includes(part),
    );
    if (!key) line.role = code.has(row.text) ? 'code' : 'text';
    if (!found) continue;
    const at = stream.indexOf(found, cursor);
    const unit = owners[at] as Unit;
    line.role = roleOf(
      row,
      unit,
      unit !== owners[cursor - 1],
      found !== key || owners[at + key.length - 1] !== unit,
    );
    cursor = at + found.length;
  }
  return lines;
}

export function answered(lines: readonly Labelled[]): Answered {
  const note = atOnce(readNote(lines.map(({ raw }) => raw).join('\n')));
  const { rows } = note;
  const samples = atOnce(samplesOf(note));
  const roles = rows.map((row, i) => {
    const role = row.settled ? undefined : lines[row.line - 1]?.role;
    return role === 'join' && !mayJoin(rows[i - 1], row) ? undefined : role;
  });
  const peers = rows.map(({ indent }, i) => {
    const above = rows.findLastIndex((row, at) => at < i && roles[at] !== 'join' && row.indent <= indent);
    const isKnown = roles[i] && roles[i] !== 'join' && roles[above] && rows[above]?.indent === indent;
    return isKnown ? Number(roles[i] === roles[above]) : -1;
  });
  return {
    shapes: samples.map(({ shape }) => shape),
    tokens: samples.map(({ tokens }) => tokens.map(hashOf)),
    groups: samples.map(({ groups }) => groups),
    links: samples.map(({ links }) => links),
    roles: roles.map((role) => (role ? ROLES.indexOf(role) : -1)),
    peers,
  };
}
