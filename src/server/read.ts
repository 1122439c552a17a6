/** The text of a stream, or undefined as soon as it passes `limit` bytes. */
export async function readWithin(
  read: () => Promise<ReadableStreamReadResult<Uint8Array>>,
  limit: number,
): Promise<string | undefined> {
  const chunks: Uint8Array[] = [];
  for (let bytes = 0, chunk = await read(); !chunk.done; chunk = await read()) {
    bytes += chunk.value.length;
    if (bytes > limit) return undefined;
    chunks.push(chunk.value);
  }
  return new Blob(chunks as BlobPart[]).text();
}
