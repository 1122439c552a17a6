import { lstatSync } from 'node:fs';
import { access, chmod, chown, constants, mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { encode, type Note } from './note.js';

/** Replaces a note's text and nothing else about its file, or throws with the reason why it cannot. */
export async function replaceNote(path: string, note: Note, text: string): Promise<void> {
  const old = await stat(path);
  if (!old.isFile()) throw new Error('It is not a regular file.');
  // Neither root nor a rename is stopped by a file's mode.
  if (!(old.mode & constants.S_IWUSR)) throw new Error('It is read-only.');
  await access(path, constants.W_OK);
  await writeWhole(path, old.mode, async (temporary) => {
    // Judged by the result, since some file systems refuse what is so already, and some pretend.
    await chown(temporary, old.uid, old.gid).catch(() => undefined);
    await chmod(temporary, old.mode).catch(() => undefined);
    const made = await stat(temporary);
    if (made.uid !== old.uid) throw new Error('Its owner could not be kept.');
    if (made.gid !== old.gid) throw new Error('Its group could not be kept.');
    if (made.mode !== old.mode) throw new Error('Its mode could not be kept.');
    await writeFile(temporary, encode(text, note), { flag: 'r+' });
    if (!note.bytes.equals(await readFile(path)))
      throw new Error('It was edited while it was being formatted.');
  });
}

/** Writes a new file, which is open to no more people than its source. */
export async function createNote(path: string, source: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeWhole(path, ((await stat(source)).mode & 0o644) | 0o600, async (temporary) => {
    await writeFile(temporary, text, { flag: 'r+' });
    requireFree(path);
  });
}

export function requireFree(path: string): void {
  if (lstatSync(path, { throwIfNoEntry: false })) throw new Error(`${path} exists already.`);
}

/**
 * The file is whole at every moment, and Ctrl-C leaves nothing behind. `fill` writes the content, or throws to
 * call it off: the library would take a short write, as on a full disk, for done.
 */
function writeWhole(path: string, mode: number, fill: (temporary: string) => Promise<void>): Promise<void> {
  // eslint-disable-next-line @typescript-eslint/no-misused-promises -- It is awaited, though its types omit that.
  return writeFileAtomic(path, '', { mode, tmpfileCreated: fill });
}
