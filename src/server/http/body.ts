const MAX_BODY_BYTES = 400_000;

/** How long a client may send nothing of its body, in milliseconds. */
const PATIENCE = 10_000;

type Chunk = ReadableStreamReadResult<Uint8Array>;

/** Why a body was not read, as its reply puts it. */
export class BodyRefused extends Error {
  constructor(
    readonly status: 408 | 413,
    readonly code: string,
    message: string,
    /** The rest of a half-read body is in the way of the client's next request. */
    readonly isHalfRead = true,
  ) {
    super(message);
  }
}

/** A request's text. Throws a BodyRefused as soon as it is too large, or has stalled. */
export async function readBody(request: Request): Promise<string> {
  const tooLarge = (isHalfRead: boolean): BodyRefused =>
    new BodyRefused(413, 'too-large', `The request is larger than ${MAX_BODY_BYTES / 1000} kB.`, isHalfRead);
  // Left unopened, so that the server can skip it and keep the connection.
  if (Number(request.headers.get('content-length')) > MAX_BODY_BYTES) throw tooLarge(false);
  const reader = request.body?.getReader();
  const text = reader ? await readWithin(() => unlessStalled(reader.read()), MAX_BODY_BYTES) : '';
  if (text === undefined) throw tooLarge(true);
  return text;
}

function unlessStalled(chunk: Promise<Chunk>): Promise<Chunk> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new BodyRefused(408, 'stalled', `Nothing of the request came for ${PATIENCE / 1000} s.`));
    }, PATIENCE);
    void chunk.then(resolve, reject).finally(() => {
      clearTimeout(timer);
    });
  });
}

/** The text of a stream, or undefined as soon as it passes `limit` bytes. */
export async function readWithin(read: () => Promise<Chunk>, limit: number): Promise<string | undefined> {
  const decoder = new TextDecoder();
  let text = '';
  let bytes = 0;
  for (let chunk = await read(); !chunk.done; chunk = await read()) {
    bytes += chunk.value.length;
    if (bytes > limit) return undefined;
    text += decoder.decode(chunk.value, { stream: true });
  }
  return text + decoder.decode();
}
