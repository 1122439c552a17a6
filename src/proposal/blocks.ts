import { compareBlock, findingsOf, isAboveList, type Place } from '../check/block.js';
import { definedLabels, newReferences } from '../check/compare/unseen.js';
import { subjectOf } from '../check/findings.js';
import type { Carried, EditedDraft, Edit } from '../text/types.js';
import { countBreaks } from '../text/lines.js';
import { outsideFences } from '../text/verbatim.js';
import type { Work } from '../text/work.js';
import { joinBlocks } from './join.js';
import { markMoves } from './moves.js';
import { mergeEntangled } from './neighbours.js';
import type { Block, Finding, FormatError, Proposal } from './types.js';

const STEP = /^\d{1,9}(?=[.)] )/gm;

/** The blocks of our own drafts. Only these may mend a word that a hyphen broke at the end of a line. */
export function* toBlocks(text: string, drafts: readonly EditedDraft[]): Work<Block[]> {
  const blocks = (yield* checkDrafts(text, drafts)).map(({ block }): Block => {
    const findings = block.findings.map(expectMend);
    return { ...block, findings, ticked: !block.uncertain && findings.every(({ expected }) => expected) };
  });
  return markMoves(blocks);
}

function expectMend(finding: Finding): Finding {
  const isMend = finding.before.replace(/(?<=\p{L})[-\u2010] (?=\p{L})/gu, '') === finding.after;
  return isMend && finding.before !== finding.after ? { ...finding, expected: true } : finding;
}

export interface Checked {
  readonly block: Block;
  readonly place: Place;
  /** How many drafts it was made of. */
  readonly count: number;
}

/** Checks each draft against its own range of the text. A close call, or a finding that was not expected, unticks it. */
export function* checkDrafts(text: string, drafts: readonly EditedDraft[]): Work<Checked[]> {
  const prose = outsideFences(text);
  const labels = definedLabels(prose);
  const tightHeadings = /^##+[^\s#]/m.test(prose);
  let line = 1;
  let lastStep = 0;
  const all = yield* mergeEntangled(text, drafts);
  const checked: Checked[] = [];
  for (const [index, draft] of all.entries()) {
    const { from, to, source, markdown, kind, uncertain, midLine, count, edits, carried } = draft;
    const place = { line, midLine, lastStep, tightHeadings, aboveList: isAboveList(all, index) };
    let findings: Finding[];
    if (edits) findings = [...edits.map(expectedFinding), ...(carried ? yield* checkCarried(carried) : [])];
    else {
      findings = findingsOf(yield* compareBlock(source, markdown, place));
      if (!findings.length) findings = newReferences(source, markdown, labels, line);
    }
    line += countBreaks(source);
    // Steps may count on only from a number that will be there.
    const shown = findings.length || uncertain ? source : markdown;
    if (kind === 'list') lastStep = Number(shown.match(STEP)?.at(-1) ?? lastStep);
    const ticked = !uncertain && findings.every((finding) => finding.expected);
    checked.push({ block: { from, to, source, markdown, kind, uncertain, findings, ticked }, place, count });
  }
  return checked;
}

function* checkCarried({ text, drafts, lines }: Carried): Work<Finding[]> {
  return (yield* toBlocks(text, drafts))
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
