import { readPaste, type Clipboard } from '../../paste/index.js';
import { formatMarked, type Format } from '../../proposal/markup.js';
import type { FormatOptions, Proposal } from '../../proposal/types.js';
import type { Marked } from '../../text/types.js';
import type { Paste } from '../pastes.js';

/** Formats a text with the markup of its pastes, whose ranges are counted from `offset`. */
export function formatPasted(
  text: string,
  offset: number,
  pastes: readonly Paste[],
  options: FormatOptions,
  format: Format,
): Promise<Proposal> {
  const { headingLevel = 1, breaks = true } = options;
  let marked: Marked[] = [];
  for (const paste of pastes) {
    const range = { from: Math.max(0, paste.from - offset), to: Math.min(text.length, paste.to - offset) };
    const newer = marked;
    const own = readPaste(text, range, clipboardOf(paste), { headingLevel, breaks });
    marked = [
      ...newer,
      ...own.filter(({ from, to }) => !newer.some((other) => other.from < to && from < other.to)),
    ];
  }
  return formatMarked(
    text,
    marked.sort((one, other) => one.from - other.from),
    options,
    format,
  );
}

function clipboardOf({ data: [html = '', text = '', editor = ''], into: { doc, range } }: Paste): Clipboard {
  return {
    html,
    text,
    language: /"mode":"([\w+#-]+)"/.exec(editor)?.[1],
    before: doc.sliceString(doc.lineAt(range.from).from, range.from),
    after: doc.sliceString(range.to, doc.lineAt(range.to).to),
  };
}
