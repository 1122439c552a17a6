import { findFenceEnd } from './fenced-code.js';
import { kittyHead } from './heads.js';
import { languageOf } from './language.js';
import { skipBlank } from './lines.js';
import type { Line, PastedFile } from './types.js';

/** A folder, a suffix, or a name such as LICENSE or Procfile. */
const PATH = /\S[/\\]\S|\.[a-zA-Z]\w*$|^[A-Z_]+$|^\w+file$/;

/** A file or the folder tree, as FileKitty copies them. `inDump` says that another stands just above. */
export function readKittyFile(
  lines: readonly Line[],
  index: number,
  inDump: boolean,
): PastedFile | undefined {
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
