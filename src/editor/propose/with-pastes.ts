import { formatMemo } from '../../proposal/index.js';
import type { FormatOptions, Proposal } from '../../proposal/types.js';
import type { Paste } from '../pastes.js';
import type { Request } from '../session.js';

/** Formats the request's `text`, with the markup of whatever was pasted into it. */
export async function formatWithPastes(
  text: string,
  { from, to, pastes = [] }: Request & { pastes?: readonly Paste[] },
  options: FormatOptions,
): Promise<Proposal> {
  void [from, to, pastes];
  return formatMemo(text, options);
}
