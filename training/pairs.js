// Reads the data: pairs of a typed note and its ideal Markdown, and notes that are Markdown already.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';

function filesIn(folder, ending) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .sort()
    .map((name) => join(folder, name));
}

function readJsonLines(file) {
  const bytes = readFileSync(file);
  const lines = (file.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString().trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

/** Each `.txt` of a folder with the `.md` beside it, or each `{name, text, ideal}` of a `.jsonl` file. */
export function readPairs(place) {
  if (place.endsWith('.jsonl')) return readJsonLines(place);
  return filesIn(place, '.txt').map((name) => ({
    name,
    text: readFileSync(name, 'utf8'),
    ideal: readFileSync(name.replace(/txt$/, 'md'), 'utf8'),
  }));
}

export function readNotes(folder) {
  return filesIn(folder, '.md').map((name) => ({ name, ideal: readFileSync(name, 'utf8') }));
}

/** Documents that are stored one to a row, each line as `[kind, depth, text]`. */
export function readDocuments(file) {
  return readJsonLines(file).map(({ repo, lines }) => ({ repo, lines }));
}

/** One of five, by the writer in a file's name, which is `LANGUAGE-WRITER-ID`. */
export function foldOf({ name }) {
  const [, writer = name] = /^[a-z]+-(.+?)-[\da-f]{7}\b/.exec(basename(name)) ?? [];
  return createHash('sha256').update(writer).digest()[0] % 5;
}

/** Nothing is trained or tuned on this fold, and nobody reads it. */
export const HELD_OUT = 0;
