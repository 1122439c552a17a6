import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { MAX_MEMO } from '../../proposal/limits.js';

const BOM = '\ufeff';

/** No character takes more than three bytes for each of its UTF-16 units. */
const MAX_BYTES = 3 * (MAX_MEMO + BOM.length);

const TOO_LONG = `It is longer than ${MAX_MEMO.toLocaleString('en')} characters.`;

export interface Note {
  readonly bytes: Buffer;
  /** The encoding that its byte order mark names. The mark is no part of `text`. */
  readonly marked: ReturnType<typeof getBOMEncoding>;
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
  const marked = getBOMEncoding(bytes);
  const text = new TextDecoder(marked ?? 'utf-8').decode(bytes);
  const note = { bytes, marked, text };
  if (text.includes('\0'))
    throw new Error('It holds zero bytes, so it is binary, or not UTF-8 or UTF-16 with a byte order mark.');
  // What cannot be written back as it was read has been misread.
  if (!encode(text, note).equals(bytes)) throw new Error('It is not UTF-8 or UTF-16. Save it as UTF-8.');
  if (text.length > MAX_MEMO) throw new Error(TOO_LONG);
  return note;
}

/** The text as the note's own file would hold it. */
export function encode(text: string, { marked }: Note): Buffer {
  const bytes = Buffer.from(marked ? BOM + text : text, marked?.startsWith('utf-16') ? 'utf16le' : 'utf8');
  return marked === 'utf-16be' ? bytes.swap16() : bytes;
}

/** The text as it is printed: always UTF-8, and with a byte order mark only where the note had UTF-8's. */
export function printable(text: string, { marked }: Note): string {
  return marked === 'utf-8' ? BOM + text : text;
}
