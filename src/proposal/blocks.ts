import type { ContextDraft } from '../context/index.js';
import { checkBlock } from './check/block.js';
import { subjectOf } from './check/describe.js';
import { markMoves } from './moves.js';
import { mergeEntangled } from './seams.js';
import { countBreaks } from './text.js';
import type { Block, Finding } from './types.js';

const STEP = /^\d{1,9}(?=[.)] )/gm;

/** Checks each draft against its own range of the text. A finding that was not expected unticks it. */
export function checkDrafts(text: string, drafts: readonly ContextDraft[]): Block[] {
  let line = 1;
  let lastStep = 0;
  const parts = mergeEntangled(drafts.map((draft) => ({ ...draft, source: text.slice(draft.from, draft.to) })));
  const blocks = parts.map(({ from, to, source, markdown, kind, uncertain, edits }): Block => {
    const findings =
      edits?.map(expectedFinding) ?? (source === markdown ? [] : checkBlock(source, markdown, { line, lastStep }));
    line += countBreaks(source);
    if (kind === 'list') lastStep = Number(markdown.match(STEP)?.at(-1) ?? lastStep);
    return { from, to, source, markdown, kind, uncertain, findings, ticked: findings.every((found) => found.expected) };
  });
  return markMoves(blocks);
}

export function expectedFinding({ kind, before, after, line }: Omit<Finding, 'subject' | 'expected'>): Finding {
  return { kind, subject: subjectOf(`${before} ${after}`), before, after, line, expected: true };
}
