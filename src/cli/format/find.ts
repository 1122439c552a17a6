import ignore from 'ignore';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { STANDARD_INPUT, type Settings } from './settings.js';

const MARKDOWN = /\.(?:md|markdown)$/i;

/** A `.txt` may be a program's, such as `robots.txt`. So a folder stands for it only where it is left as it is. */
const MARKDOWN_OR_TEXT = /\.(?:md|markdown|txt)$/i;

/** What a folder holds that its owner did not write. */
const NOT_OURS = /^\.|^node_modules$/;

/** A note's path, and the one that it has under `--out`. */
type Found = readonly [path: string, copy: string];
type IsIgnored = (path: string, isFolder: boolean) => boolean;

/** The notes that the paths stand for, in order and each once. `fail` is told of a path that gives none. */
export async function findNotes(
  { paths, out }: Settings,
  fail: (path: string, thrown: unknown) => void,
): Promise<Found[]> {
  /** Links are not followed, since they may lead out of the folder. */
  function walk(folder: string, above: IsIgnored): string[] {
    const isIgnored = ignoredIn(folder, above);
    const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    return entries.flatMap((entry) => {
      const path = join(folder, entry.name);
      if (
        NOT_OURS.test(entry.name) ||
        (out && resolve(path) === resolve(out)) ||
        isIgnored(path, entry.isDirectory())
      )
        return [];
      if (entry.isDirectory()) return orNone(path, () => walk(path, isIgnored));
      return entry.isFile() && (out ? MARKDOWN_OR_TEXT : MARKDOWN).test(entry.name) ? path : [];
    });
  }

  function notesAt(path: string): Found[] {
    if (path === STANDARD_INPUT || !statSync(path).isDirectory()) return [[path, basename(path)]];
    const files = walk(path, ignoredAbove(resolve(path)));
    if (files.length > 0) return files.map((file) => [file, relative(path, file)]);
    const none = `It holds no Markdown${out ? ' or .txt' : ''} file, apart from any that .gitignore names.`;
    throw new Error(out ? none : `${none} For .txt files, name each or pass --out FOLDER.`);
  }

  function orNone<T>(path: string, list: (path: string) => T[]): T[] {
    try {
      return list(path);
    } catch (thrown) {
      fail(path, thrown);
      return [];
    }
  }

  const notes = new Map<string, Found>();
  for (const [path, name] of paths.flatMap((each) => orNone(each, notesAt))) {
    // A pipe has no real path.
    const key = await realpath(path).catch(() => path);
    if (!notes.has(key)) notes.set(key, [path, `${name.replace(MARKDOWN_OR_TEXT, '')}.md`]);
  }
  return [...notes.values()];
}

/** A folder's own `.gitignore` comes before those above it. */
function ignoredIn(folder: string, above: IsIgnored): IsIgnored {
  const file = join(folder, '.gitignore');
  if (!existsSync(file)) return above;
  const patterns = ignore({ allowRelativePaths: true }).add(readFileSync(file, 'utf8'));
  return (path, isFolder) => {
    const { ignored, unignored } = patterns.test(relative(folder, path) + (isFolder ? '/' : ''));
    return ignored || (!unignored && above(path, isFolder));
  };
}

/** As far as the top of the repository. */
function ignoredAbove(folder: string): IsIgnored {
  const parent = dirname(folder);
  return parent === folder || existsSync(join(folder, '.git'))
    ? () => false
    : ignoredIn(parent, ignoredAbove(parent));
}
