import type { ContextDraft } from '../context/index.js';
import { checkBlock } from './check/block.js';
import { subjectOf } from './check/describe.js';
import { definedLabels, newReferences } from './check/references.js';
import { markMoves } from './moves.js';
import { mergeEntangled } from './seams.js';
import { countBreaks } from './text.js';
import type { Block, Finding } from './types.js';

const STEP = /^\d{1,9}(?=[.)] )/gm;

/**
 * Checks our own formatters' drafts. Where one line became two blocks, the first has no range, and the two
 * are checked as one.
 */
export function checkOwnDrafts(text: string, drafts: readonly ContextDraft[]): Block[] {
  const whole: ContextDraft[] = [];
  for (const draft of drafts) {
    const above = whole.at(-1);
    const lead = above && above.from === above.to && !above.edits ? whole.pop() : undefined;
    whole.push(lead ? { ...draft, markdown: lead.markdown + draft.markdown } : draft);
  }
  return checkDrafts(text, whole);
}

/** Checks each draft against its own range of the text. A finding that was not expected unticks it. */
export function checkDrafts(text: string, drafts: readonly ContextDraft[]): Block[] {
  const labels = definedLabels(text);
  let line = 1;
  let lastStep = 0;
  const parts = mergeEntangled(
    drafts.map((draft) => ({ ...draft, source: text.slice(draft.from, draft.to) })),
  );
  const blocks = parts.map(({ from, to, source, markdown, kind, uncertain, edits }): Block => {
    let findings = edits?.map(expectedFinding) ?? [];
    if (!edits && source !== markdown) {
      findings = checkBlock(source, markdown, { line, lastStep });
      if (!findings.length) findings = newReferences(source, markdown, labels, line);
    }
    line += countBreaks(source);
    if (kind === 'list') lastStep = Number(markdown.match(STEP)?.at(-1) ?? lastStep);
    return {
      from,
      to,
      source,
      markdown,
      kind,
      uncertain,
      findings,
      ticked: findings.every((found) => found.expected),
    };
  });
  return markMoves(blocks);
}

function expectedFinding({ kind, before, after, line }: Omit<Finding, 'subject' | 'expected'>): Finding {
  return { kind, subject: subjectOf(`${before} ${after}`), before, after, line, expected: true };
}
