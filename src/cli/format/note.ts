import { randomUUID } from 'node:crypto';
import { access, constants, open, readFile, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { MAX_MEMO } from '../../proposal/limits.js';

const BOM = '\ufeff';

/** No character takes more than three bytes for each of its UTF-16 units. */
const MAX_BYTES = 3 * (MAX_MEMO + BOM.length);

const TOO_LONG = `It is longer than ${MAX_MEMO.toLocaleString('en')} characters.`;

export interface Note {
  readonly bytes: Buffer;
  readonly encoding: 'utf-8' | 'utf-16le' | 'utf-16be';
  /** The byte order mark, or nothing. It is no part of `text`. */
  readonly bom: string;
  readonly text: string;
}

/** Throws, with a message for the user, where the bytes are not a note. */
export async function readNote(source: AsyncIterable<Buffer>): Promise<Note> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of source) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_BYTES) throw new Error(TOO_LONG);
  }
  const bytes = Buffer.concat(chunks);
  const start = bytes.toString('hex', 0, 2);
  const encoding = start === 'fffe' ? 'utf-16le' : start === 'feff' ? 'utf-16be' : 'utf-8';
  if (encoding === 'utf-8' && bytes.includes(0))
    throw new Error('It holds a zero byte, so it is binary, or UTF-16 with no byte order mark.');
  const whole = decode(bytes, encoding);
  // UTF-32 starts as UTF-16 does, and then reads as zeros.
  if (whole === undefined || whole.includes('\0'))
    throw new Error('It is not UTF-8 or UTF-16. Save it in one of those.');
  const bom = whole.startsWith(BOM) ? BOM : '';
  if (whole.length - bom.length > MAX_MEMO) throw new Error(TOO_LONG);
  return { bytes, encoding, bom, text: whole.slice(bom.length) };
}

function decode(bytes: Buffer, encoding: Note['encoding']): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function encode(text: string, { encoding, bom }: Note): Buffer {
  const bytes = Buffer.from(bom + text, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

/** Writes beside the file and then renames, so that the file is whole at every moment. */
export async function replaceNote(path: string, note: Note, text: string): Promise<void> {
  const target = await realpath(path);
  const stats = await stat(target);
  if (!stats.isFile()) throw new Error('It is not a regular file.');
  // A rename would pass over a file's being read-only.
  await access(target, constants.W_OK);
  const temporary = join(dirname(target), `.beautify-${randomUUID()}.tmp`);
  try {
    const file = await open(temporary, 'wx', 0o600);
    try {
      await file.writeFile(encode(text, note));
      // Only root may give a file away. For anyone else it becomes their own, as with any editor that renames.
      await file.chown(stats.uid, stats.gid).catch(() => undefined);
      await file.chmod(stats.mode);
      await file.sync();
    } finally {
      await file.close();
    }
    if (!note.bytes.equals(await readFile(target)))
      throw new Error('It was edited while it was being formatted.');
    await rename(temporary, target);
  } finally {
    await rm(temporary, { force: true });
  }
}
