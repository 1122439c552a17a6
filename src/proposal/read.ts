/** The text of a stream, or undefined as soon as it passes `limit`. That is in bytes, unless `sizeOf` measures it. */
export async function readWithin(
  read: () => Promise<ReadableStreamReadResult<Uint8Array>>,
  limit: number,
  sizeOf?: (text: string) => number,
): Promise<string | undefined> {
  const decoder = new TextDecoder();
  let text = '';
  for (let size = 0, chunk = await read(); !chunk.done; chunk = await read()) {
    const piece = decoder.decode(chunk.value, { stream: true });
    size += sizeOf?.(piece) ?? chunk.value.length;
    if (size > limit) return undefined;
    text += piece;
  }
  return text + decoder.decode();
}
