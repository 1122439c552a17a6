import { formatMemo } from '../../proposal/index.js';
import type { FormatOptions, Proposal } from '../../proposal/types.js';
import type { Request } from '../session.js';

/** Formats the request's `text`, with the markup of whatever was pasted into it. */
export async function formatWithPastes(
  text: string,
  request: Request,
  options: FormatOptions,
): Promise<Proposal> {
  const pastes = request.pastes?.filter(
    ({ from, to }) => Math.max(from, request.from) < Math.min(to, request.to),
  );
  // The plain text can still be formatted if the converter cannot be fetched.
  const converter = pastes?.length ? await import('./pasted.js').catch(() => undefined) : undefined;
  return converter && pastes
    ? converter.formatPasted(text, request.from, pastes, options, formatMemo)
    : formatMemo(text, options);
}
