import { formatError } from '../../proposal/errors.js';
import { readWithin } from '../../proposal/read.js';
import { Failure } from './failures.js';

/** Room for the longest thinking that providers allow, in bytes. */
const SPARE = 1_000_000;

/** An answer may be four times its memo, and twice that once it is escaped. */
const GROWTH = 8;

/**
 * A `fetch` for an AI SDK provider. It follows no redirect, which would hand the key and the memo to another
 * address, and hangs up on a reply that is far too long to be an answer.
 */
export async function limitedFetch(input: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  const response = await fetch(input, { ...init, redirect: 'manual' });
  if (!response.body) return response;
  const asked = typeof init?.body === 'string' ? new Blob([init.body]).size : 0;
  const reader = response.body.getReader();
  const body = await readWithin(() => reader.read(), SPARE + GROWTH * asked);
  if (body !== undefined) return new Response(body, response);
  await reader.cancel();
  throw new Failure(formatError('too-large'));
}
