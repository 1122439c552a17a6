// Reads the data: pairs of a typed note and its ideal Markdown, and notes that are Markdown already.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Unit } from './units.js';

export interface Pair {
  readonly name: string;
  readonly text: string;
  readonly ideal: string;
  /** Of a made-up note, the fold of the real ones whose manner it follows. */
  readonly fold?: number;
}

export interface Document {
  readonly repo: string;
  readonly lines: readonly (readonly [kind: Unit['kind'], depth: number, text: string])[];
}

function filesIn(folder: string, ending: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .sort()
    .map((name) => join(folder, name));
}

function readJsonLines(file: string): unknown[] {
  const bytes = readFileSync(file);
  const lines = (file.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString().trim().split('\n');
  return lines.map((line): unknown => JSON.parse(line));
}

/** Each `.txt` of a folder with the `.md` beside it, or each `{name, text, ideal}` of a `.jsonl` file. */
export function readPairs(place: string): Pair[] {
  if (place.endsWith('.jsonl')) return readJsonLines(place) as Pair[];
  return filesIn(place, '.txt').map((name) => ({
    name,
    text: readFileSync(name, 'utf8'),
    ideal: readFileSync(name.replace(/txt$/, 'md'), 'utf8'),
  }));
}

export function readNotes(folder: string): Omit<Pair, 'text'>[] {
  return filesIn(folder, '.md').map((name) => ({ name, ideal: readFileSync(name, 'utf8') }));
}

/** Documents that are stored one to a row, each line as `[kind, depth, text]`. */
export function readDocuments(file: string): Document[] {
  return readJsonLines(file) as Document[];
}

/** One of five, by the writer in a file's name, which is `LANGUAGE-WRITER-ID`. */
export function foldOf({ name, fold }: Pair): number {
  const [, writer = name] = /^[a-z]+-(.+?)-[\da-f]{7}\b/.exec(basename(name)) ?? [];
  return fold ?? createHash('sha256').update(writer).digest().readUInt8() % 5;
}

/** Nothing is trained or tuned on this fold, and nobody reads it. */
export const HELD_OUT = 0;
