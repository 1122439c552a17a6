import { checkBlock, isAboveList } from '../check/block.js';
import { definedLabels, newReferences } from '../check/compare/unseen.js';
import { subjectOf } from '../check/findings.js';
import type { Carried, ContextDraft, Edit } from '../context/types.js';
import { countBreaks } from '../text/lines.js';
import { markMoves } from './moves.js';
import { joinBlocks, mergeEntangled } from './neighbours.js';
import type { Block, Finding, FormatError, Proposal } from './types.js';

const STEP = /^\d{1,9}(?=[.)] )/gm;

/** Checks each draft against its own range of the text. A close call, or a finding that was not expected, unticks its block. */
export function toBlocks(text: string, drafts: readonly ContextDraft[]): Block[] {
  const labels = definedLabels(text);
  let line = 1;
  let lastStep = 0;
  const blocks = mergeEntangled(text, drafts).map((draft, index, all): Block => {
    const { from, to, source, markdown, kind, uncertain, midLine, edits, carried } = draft;
    let findings: Finding[];
    if (edits) findings = [...edits.map(expectedFinding), ...(carried ? checkCarried(carried) : [])];
    else {
      findings = checkBlock(source, markdown, {
        line,
        midLine,
        lastStep,
        aboveList: isAboveList(all, index),
      });
      if (!findings.length) findings = newReferences(source, markdown, labels, line);
    }
    line += countBreaks(source);
    // Steps may count on only from a number that will be there.
    const shown = findings.length || uncertain ? source : markdown;
    if (kind === 'list') lastStep = Number(shown.match(STEP)?.at(-1) ?? lastStep);
    const ticked = !uncertain && findings.every((finding) => finding.expected);
    return { from, to, source, markdown, kind, uncertain, findings, ticked };
  });
  return markMoves(blocks);
}

function checkCarried({ text, drafts, lines }: Carried): Finding[] {
  return toBlocks(text, drafts)
    .flatMap((block) => block.findings)
    .map((finding) => ({ ...finding, line: lines[finding.line - 1] ?? finding.line }));
}

function expectedFinding({ kind, before, after, line }: Edit): Finding {
  return { kind, subject: subjectOf(before, after), before, after, line, expected: true };
}

export function toProposal(source: Proposal['source'], blocks: readonly Block[]): Proposal {
  const findings = blocks.flatMap((block) => block.findings);
  return { markdown: joinBlocks(blocks).join(''), source, blocks, findings };
}

/** The text unchanged, as one block. */
export function passthrough(text: string, error?: FormatError): Proposal {
  const draft = { from: 0, to: text.length, markdown: text, kind: 'other', uncertain: false } as const;
  const block = { ...draft, source: text, findings: [], ticked: true };
  return { ...toProposal('passthrough', [block]), ...(error && { error }) };
}
