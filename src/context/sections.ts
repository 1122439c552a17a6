import { splitLines, type Line } from '../text/lines.js';
import { dumpReader, looksLikeHead } from './dumps/index.js';
import { findFenceEnd } from './fenced-code.js';
import { endMarker, kittyHead } from './heads.js';
import { languageOfFile } from './language.js';
import { skipBlank, stepOver, stepOverKept, textAt } from './lines.js';
import { pairEndMarkers, readBannerFile } from './read-banner.js';
import { readDigest } from './read-digest.js';
import { mayHoldContext } from './signs.js';
import type { PastedFile, Section } from './types.js';

/** Each section's `end` is past the blank lines that follow it. */
export function findSections(lines: readonly Line[]): Section[] {
  const sections: Section[] = [];
  const markers = pairEndMarkers(lines);
  const readDump = dumpReader(lines);
  for (let index = 0; index < lines.length;) {
    const section =
      readBannerFile(lines, index, markers.get(index)) ??
      readKittyFile(lines, index, sections.at(-1)?.end === index) ??
      readDigest(lines, index);
    const found = section ? [section] : readDump(index);
    if (!found) index = stepOverKept(lines, index);
    for (const each of found ?? []) {
      index = skipBlank(lines, each.end);
      sections.push({ ...each, end: index });
    }
  }
  return sections;
}

/** Whether there are pasted files or chats outside fences. */
export function hasContext(text: string): boolean {
  return mayHoldContext(text) && findSections(splitLines(text)).length > 0;
}

/** Whether a file's end had to be guessed, or a line that heads or closes a file was not read as such. */
export function isPartlyRead(lines: readonly Line[], sections: readonly Section[]): boolean {
  let index = 0;
  for (const section of [...sections, undefined]) {
    for (
      const stop = section ? section.head.number - 1 : lines.length;
      index < stop;
      index = stepOverKept(lines, index)
    )
      if (looksLikeHead(lines, index) || endMarker(textAt(lines, index))) return true;
    if (section && section.kind !== 'chat' && (section.unclosed || holdsHead(section))) return true;
    index = section?.end ?? index;
  }
  return false;
}

/** A head that was damaged leaves its file in the one above. One that a file shows in a fence is an example. */
function holdsHead({ code, named }: PastedFile): boolean {
  for (let index = 0; named && index < code.length; index = stepOver(code, index))
    if (looksLikeHead(code, index)) return true;
  return false;
}

/** A folder, a suffix, or a name such as LICENSE or Procfile. */
const PATH = /\S[/\\]\S|\.[a-zA-Z]\w*$|^[A-Z_]+$|^\w+file$/;

/** A file or the folder tree, as FileKitty copies them. `inDump` says that another stands just above. */
function readKittyFile(lines: readonly Line[], index: number, inDump: boolean): PastedFile | undefined {
  const head = lines[index];
  const found = kittyHead(lines, index);
  if (!head || !found) return undefined;
  const { title: path, modified, fenceAt } = found;
  // A note may have a title, a date and a fence too, and keeps its date.
  if (modified && !inDump && !PATH.test(path)) return undefined;

  const { codeEnd, end } = findFenceEnd(lines, fenceAt, languageOfFile(path) === 'markdown');
  const code = lines.slice(fenceAt + 1, codeEnd);
  const file = { head, path, opener: lines[fenceAt], code, tail: [], end };
  if (modified) return { kind: 'file', modified, ...file };
  // Alone, a tree cannot be told from one that is already compact.
  return kittyHead(lines, skipBlank(lines, file.end))?.modified ? { kind: 'tree', ...file } : undefined;
}
