import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { STANDARD_INPUT } from './settings.js';

const NOTE = /\.(?:md|txt)$/i;

/** What a folder holds that its owner did not write. */
const NOT_OURS = /^\.|^node_modules$/;

/** The notes that the paths stand for, in order and each once. `fail` is told of a path that gives none. */
export async function findNotes(
  paths: readonly string[],
  fail: (path: string, thrown: unknown) => void,
): Promise<string[]> {
  const notes = new Map<string, string>();

  async function add(path: string): Promise<void> {
    // A pipe has no real path.
    const key = path === STANDARD_INPUT ? path : await realpath(path).catch(() => path);
    if (!notes.has(key)) notes.set(key, path);
  }

  /** Links are not followed, since they may lead out of the folder. Gives the number of notes. */
  async function walk(folder: string): Promise<number> {
    let count = 0;
    const entries = await readdir(folder, { withFileTypes: true });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (NOT_OURS.test(entry.name)) continue;
      const path = join(folder, entry.name);
      try {
        if (entry.isDirectory()) count += await walk(path);
        else if (entry.isFile() && NOTE.test(entry.name)) count += await add(path).then(() => 1);
      } catch (thrown) {
        fail(path, thrown);
      }
    }
    return count;
  }

  for (const path of paths) {
    try {
      if (path === STANDARD_INPUT || !(await stat(path)).isDirectory()) await add(path);
      else if ((await walk(path)) === 0) throw new Error('It holds no .md or .txt file.');
    } catch (thrown) {
      fail(path, thrown);
    }
  }
  return [...notes.values()];
}
