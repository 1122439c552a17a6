import { readPaste, type Clipboard } from '../../paste/index.js';
import { formatMarked } from '../../proposal/markup.js';
import { mergePatches } from '../../proposal/patched.js';
import type { FormatOptions, Proposal } from '../../proposal/types.js';
import { ownPurifier } from '../../review/sanitize.js';
import type { Paste } from '../pastes.js';

/** Formats a text with the markup of its pastes, whose ranges are counted from `offset`. The newest comes first. */
export async function formatPasted(
  text: string,
  offset: number,
  pastes: readonly Paste[],
  options: FormatOptions,
): Promise<Proposal> {
  const found = pastes.map((paste) => {
    const range = { from: Math.max(0, paste.from - offset), to: Math.min(text.length, paste.to - offset) };
    return readPaste(text, range, clipboardOf(paste), options.headingLevel ?? 1, ownPurifier());
  });
  const proposal = await formatMarked(text, mergePatches(found.map((patches) => patches ?? [])), options);
  return found.includes(undefined) ? { ...proposal, markupUnused: true } : proposal;
}

function clipboardOf({ data: [html = '', text = '', editor = ''], joins }: Paste): Clipboard {
  return { html, text, joins, language: /"mode":"([\w+#-]+)"/.exec(editor)?.[1] };
}
