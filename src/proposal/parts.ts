import type { ContextDraft } from '../context/types.js';
import { isPlainlyKept } from './plain/index.js';
import { doubtfulSeam } from './seams.js';
import type { Block, Finding } from './types.js';

/** A draft with the text of its range. */
export interface Part extends ContextDraft {
  readonly source: string;
  /** It is known to keep the words of its source. Otherwise the general checker must say. */
  readonly isKept: boolean;
}

export function toParts(text: string, drafts: readonly ContextDraft[]): Part[] {
  // A label that the memo defines may turn `[words]` into a link.
  const hasDefinitions = text.includes(']:');
  return drafts.map(({ from, to, markdown, kind, uncertain, edits, carried }) => {
    const source = text.slice(from, to);
    const isKept =
      !edits &&
      (source === markdown ||
        (!(hasDefinitions && markdown.includes('[')) && isPlainlyKept(source, markdown)));
    return { from, to, source, markdown, kind, uncertain, edits, carried, isKept };
  });
}

/** For files and chats. A draft that has no range and no edits of its own is one part with the next. */
export function ownParts(text: string, drafts: readonly ContextDraft[]): Part[] {
  const whole: ContextDraft[] = [];
  for (const draft of drafts) {
    const above = whole.at(-1);
    const lead = above && above.from === above.to && !above.edits ? whole.pop() : undefined;
    whole.push(lead ? { ...draft, markdown: lead.markdown + draft.markdown } : draft);
  }
  return toParts(text, whole);
}

/** Whether the general checker would find nothing, in any mix of ticks. */
export function needsNoChecker(parts: readonly Part[]): boolean {
  return parts.every(({ isKept }, index) => isKept && !doubtfulSeam(parts, index));
}

/** A finding that was not expected unticks the block. */
export function toBlock({ from, to, source, markdown, kind, uncertain }: Part, findings: Finding[]): Block {
  const ticked = findings.every((finding) => finding.expected);
  return { from, to, source, markdown, kind, uncertain, findings, ticked };
}
