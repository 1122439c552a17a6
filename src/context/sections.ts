import { splitLines, type Line } from '../text/lines.js';
import { findFenceEnd } from './fenced-code.js';
import { kittyHead } from './heads.js';
import { languageOf } from './language.js';
import { skipBlank, stepOver } from './lines.js';
import { pairEndMarkers, readBannerFile } from './read-banner.js';
import { readDigest } from './read-digest.js';
import type { PastedFile, Section } from './types.js';

/** Every banner and file head has one of these. */
const HEAD_WORDS = /--\s*(?:FILE:|SlackDigest)|\*\*Last\smodified/;

/** Each section's `end` is past the blank lines that follow it. */
export function findSections(lines: readonly Line[]): Section[] {
  const sections: Section[] = [];
  const markers = pairEndMarkers(lines);
  for (let index = 0; index < lines.length;) {
    const section =
      readBannerFile(lines, index, markers.get(index)) ??
      readKittyFile(lines, index, sections.at(-1)?.end === index) ??
      readDigest(lines, index);
    index = section ? skipBlank(lines, section.end) : stepOver(lines, index);
    if (section) sections.push({ ...section, end: index });
  }
  return sections;
}

/** Whether there are pasted files or chats outside fences. An ordinary memo costs one search. */
export function hasContext(text: string): boolean {
  return HEAD_WORDS.test(text) && findSections(splitLines(text)).length > 0;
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

  const { codeEnd, end } = findFenceEnd(lines, fenceAt, languageOf(path) === 'markdown');
  const code = lines.slice(fenceAt + 1, codeEnd);
  const file = { head, path, opener: lines[fenceAt], code, tail: [], end };
  if (modified) return { kind: 'file', modified, ...file };
  // Alone, a tree cannot be told from one that is already compact.
  return kittyHead(lines, skipBlank(lines, file.end))?.modified ? { kind: 'tree', ...file } : undefined;
}
