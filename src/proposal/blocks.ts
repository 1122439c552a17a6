import type { Carried, Edit } from '../context/types.js';
import { checkBlock, isAboveList } from './check/block.js';
import { subjectOf } from './check/describe.js';
import { definedLabels, newReferences } from './check/references.js';
import { mergeEntangled } from './entangled.js';
import { markMoves } from './moves.js';
import { ownParts, toBlock, type Part } from './parts.js';
import { countBreaks } from './text.js';
import type { Block, Finding } from './types.js';

const STEP = /^\d{1,9}(?=[.)] )/gm;

/** Checks each part against its own range of the text. */
export function checkParts(text: string, parts: readonly Part[]): Block[] {
  const labels = definedLabels(text);
  let line = 1;
  let lastStep = 0;
  const blocks = mergeEntangled(parts).map((part, index, all) => {
    const { source, markdown, kind, edits, carried, isKept } = part;
    let findings: Finding[] = [];
    if (edits) findings = [...edits.map(expectedFinding), ...(carried ? checkCarried(carried) : [])];
    else if (!isKept) {
      findings = checkBlock(source, markdown, { line, lastStep, aboveList: isAboveList(all, index) });
      if (!findings.length) findings = newReferences(source, markdown, labels, line);
    }
    line += countBreaks(source);
    // Steps may count on only from a number that will be there.
    const shown = findings.length ? source : markdown;
    if (kind === 'list') lastStep = Number(shown.match(STEP)?.at(-1) ?? lastStep);
    return toBlock(part, findings);
  });
  return markMoves(blocks);
}

function checkCarried({ text, drafts, lines }: Carried): Finding[] {
  return checkParts(text, ownParts(text, drafts))
    .flatMap((block) => block.findings)
    .map((finding) => ({ ...finding, line: lines[finding.line - 1] ?? finding.line }));
}

function expectedFinding({ kind, before, after, line }: Edit): Finding {
  return { kind, subject: subjectOf(before, after), before, after, line, expected: true };
}
