import { splitLines, type Line } from '../text/lines.js';
import { Dumps } from './dumps/index.js';
import { fenceBody } from './fenced-code.js';
import { endMarker, kittyHead } from './heads.js';
import { bareAt, skipBlank, stepOver, stepOverKept } from './lines.js';
import { pairEndMarkers, readBannerFile } from './read-banner.js';
import { readDigest } from './read-digest.js';
import { mayHoldContext } from './signs.js';
import type { PastedFile, Section } from './types.js';

/** Each section's `end` is past the blank lines that follow it. */
export function findSections(lines: readonly Line[]): Section[] {
  const sections: Section[] = [];
  const markers = pairEndMarkers(lines);
  const dumps = new Dumps(lines);
  for (let index = 0; index < lines.length;) {
    const section =
      readBannerFile(lines, index, markers.get(index)) ??
      readKittyFile(lines, index, sections.at(-1)?.end === index) ??
      readDigest(lines, index);
    const found = section ? [section] : dumps.readAt(index);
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
  const hasHead = (some: readonly Line[], step = stepOver, isHead = looksLikeHead): boolean => {
    for (let index = 0; index < some.length; index = step(some, index)) if (isHead(some, index)) return true;
    return false;
  };
  const isStray = (some: readonly Line[], at: number): boolean =>
    looksLikeHead(some, at) || !!endMarker(bareAt(some, at));
  return [...sections, undefined].some((section, index) => {
    const above = lines.slice(sections[index - 1]?.end, section && section.head.number - 1);
    // A head that was damaged leaves its file in the one above. One that a file shows in a fence is an example.
    const isDamaged =
      section && section.kind !== 'chat' && (section.unclosed ?? (section.named && hasHead(section.code)));
    return isDamaged === true || hasHead(above, stepOverKept, isStray);
  });
}

/** Whether a line heads a file as a tool would, read or not: perhaps its dump was cut, or its rules edited. */
function looksLikeHead(lines: readonly Line[], index: number): boolean {
  const [text, beside] = [bareAt(lines, index), bareAt(lines, index - 1) || bareAt(lines, index + 1)];
  const isBoxed = /^\s*(?:FILE|File): /.test(text) && /^\s*={8}/.test(beside);
  return isBoxed || /^\s*(?:==> \S+ <==|<file path=|<\/?document_content>)|^<\/file>|^## File: /.test(text);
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

  const { opener, from, to, end } = fenceBody(lines, fenceAt, path);
  const file = { head, path, opener, code: lines.slice(from, to), frame: [], end };
  if (modified) return { kind: 'file', modified, ...file };
  // Alone, a tree cannot be told from one that is already compact.
  return kittyHead(lines, skipBlank(lines, file.end))?.modified ? { kind: 'tree', ...file } : undefined;
}
