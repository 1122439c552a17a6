import ignore, { type Ignore } from 'ignore';
import { existsSync } from 'node:fs';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { STANDARD_INPUT, type Settings } from './settings.js';

const MARKDOWN = /\.(?:md|markdown)$/i;

/** A `.txt` may be a program's, such as `robots.txt`. So a folder stands for it only where it is left as it is. */
const MARKDOWN_OR_TEXT = /\.(?:md|markdown|txt)$/i;

/** What a folder holds that its owner did not write. */
const NOT_OURS = /^\.|^node_modules$/;

export interface Found {
  readonly path: string;
  /** Its path under `--out`. */
  readonly copy: string;
}

/** The patterns of each `.gitignore` that holds in a folder, the nearest first. */
type Ignores = readonly { readonly folder: string; readonly patterns: Ignore }[];

/** The notes that the paths stand for, in order and each once. `fail` is told of a path that gives none. */
export async function findNotes(
  { paths, out }: Settings,
  fail: (path: string, thrown: unknown) => void,
): Promise<Found[]> {
  const notes = new Map<string, Found>();

  async function add(path: string, name: string): Promise<void> {
    // A pipe has no real path.
    const key = path === STANDARD_INPUT ? path : await realpath(path).catch(() => path);
    if (!notes.has(key)) notes.set(key, { path, copy: `${name.replace(MARKDOWN_OR_TEXT, '')}.md` });
  }

  /** Links are not followed, since they may lead out of the folder. */
  async function walk(folder: string, ignores: Ignores): Promise<string[]> {
    const files: string[] = [];
    const entries = await readdir(folder, { withFileTypes: true });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = join(folder, entry.name);
      if (NOT_OURS.test(entry.name) || (out && resolve(path) === resolve(out))) continue;
      if (isIgnored(path, entry.isDirectory(), ignores)) continue;
      try {
        if (entry.isDirectory()) files.push(...(await walk(path, [...(await ignoresOf(path)), ...ignores])));
        else if (entry.isFile() && (out ? MARKDOWN_OR_TEXT : MARKDOWN).test(entry.name)) files.push(path);
      } catch (thrown) {
        fail(path, thrown);
      }
    }
    return files;
  }

  async function addFolder(folder: string): Promise<void> {
    const files = await walk(folder, await ignoresUpFrom(resolve(folder)));
    for (const file of files) await add(file, relative(folder, file));
    if (files.length > 0) return;
    const none = `It holds no Markdown${out ? ' or .txt' : ''} file, apart from any that .gitignore names.`;
    throw new Error(out ? none : `${none} For .txt files, name each or pass --out FOLDER.`);
  }

  for (const path of paths) {
    try {
      if (path !== STANDARD_INPUT && (await stat(path)).isDirectory()) await addFolder(path);
      else await add(path, basename(path));
    } catch (thrown) {
      fail(path, thrown);
    }
  }
  return [...notes.values()];
}

async function ignoresOf(folder: string): Promise<Ignores> {
  const file = join(folder, '.gitignore');
  if (!existsSync(file)) return [];
  return [{ folder, patterns: ignore({ allowRelativePaths: true }).add(await readFile(file, 'utf8')) }];
}

/** As far as the top of the repository. */
async function ignoresUpFrom(folder: string): Promise<Ignores> {
  const isTop = dirname(folder) === folder || existsSync(join(folder, '.git'));
  return [...(await ignoresOf(folder)), ...(isTop ? [] : await ignoresUpFrom(dirname(folder)))];
}

function isIgnored(path: string, isFolder: boolean, ignores: Ignores): boolean {
  return (
    ignores
      .map(({ folder, patterns }) => patterns.test(relative(folder, path) + (isFolder ? '/' : '')))
      .find(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false
  );
}
