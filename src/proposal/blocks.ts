import {
  judgeBlock,
  judgeLines,
  mayStartBlock,
  normalised,
  type Place,
  type Verdict,
} from '../check/block.js';
import type { Placed } from '../check/compare/outline.js';
import { finding, subjectOf } from '../check/findings.js';
import { Source } from '../check/read/source.js';
import { withLf } from '../text/lines.js';
import { ITEM_MARKER, STEP_MARKER } from '../text/markers.js';
import type { Draft, Edit } from '../text/types.js';
import type { Work } from '../text/work.js';
import { joinBlocks } from './join.js';
import { checkMix } from './mix.js';
import { markMoves } from './moves.js';
import type { Block, Finding, FormatError, Proposal } from './types.js';

const STEP = new RegExp(`^${STEP_MARKER}(?= )`, 'gm');
const LED_IN = new RegExp(`^[\\r\\n]* {0,3}(?:${ITEM_MARKER} +(?![-*] )\\S|\`{3}|\\|)`);

/** The blocks of our own drafts. Only these may mend a word that a hyphen broke at the end of a line. */
export function* toBlocks(text: string, drafts: readonly Draft[]): Work<Block[]> {
  const source = yield* Source.read(normalised(text), true);
  const blocks = (yield* checkDrafts(text, source, drafts)).map(({ block }): Block => {
    const findings = block.findings.map(expectMend);
    return { ...block, findings, ticked: !block.uncertain && findings.every(({ expected }) => expected) };
  });
  return checkMix(markMoves(blocks));
}

function expectMend(found: Finding): Finding {
  const isMend = found.before.replace(/(?<=\p{L})[-\u2010] (?=\p{L})/gu, '') === found.after;
  return isMend && found.before !== found.after ? { ...found, expected: true } : found;
}

export interface Checked {
  readonly block: Block;
  readonly place: Place;
  readonly verdict: Verdict;
}

/** Checks each draft against its own range of the text. A close call, or a finding that was not expected, unticks it. */
export function* checkDrafts(text: string, source: Source, drafts: readonly Draft[]): Work<Checked[]> {
  const checked: Checked[] = [];
  const placed: (readonly Placed[])[] = [];
  let [end, lastStep] = [0, 0];
  for (const [index, { from, to, markdown, kind, uncertain, group }] of drafts.entries()) {
    const typed = text.slice(from, to);
    const range = { from: end, to: (end += (from ? withLf(typed) : normalised(typed)).length) };
    const place = { source, range, lastStep, leadsIn: LED_IN.test(drafts[index + 1]?.markdown ?? '') };
    const verdict = yield* judgeBlock(place, markdown);
    const findings = [...verdict.findings, ...(typed === markdown ? [] : badCuts(place))];
    placed.push(verdict.lines);
    // Steps may count on only from a number that will be there.
    const shown = findings.length || uncertain ? typed : markdown;
    if (kind === 'list') lastStep = Number(shown.match(STEP)?.at(-1)?.slice(0, -1) ?? lastStep);
    const ticked = !uncertain && findings.every(({ expected }) => expected);
    const block = { from, to, source: typed, markdown, kind, uncertain, findings, ticked };
    checked.push({ block: group === undefined ? block : { ...block, group }, place, verdict });
    yield;
  }
  let next = 0;
  for (const found of judgeLines(source, placed.flat())) {
    while ((checked[next]?.place.range.to ?? Infinity) <= source.line(found.line - 1).from) next++;
    const block = checked[next]?.block;
    if (block && block.markdown !== block.source)
      Object.assign(block, { findings: [...block.findings, found], ticked: false });
  }
  return checked;
}

/** Either block's tick makes a cut between two, so each answers for it. */
function badCuts({ source, range }: Place): Finding[] {
  return [...new Set([range.from, range.to])]
    .filter((at) => !mayStartBlock(source, at))
    .map((at) => {
      const line = source.lineAt(at);
      const head = /\S{0,20}\s*$/.exec(source.text.slice(Math.max(line.from, at - 40), at))?.[0] ?? '';
      const tail = /^\s*\S{0,20}/.exec(source.text.slice(at, at + 40))?.[0] ?? '';
      return finding(head + tail, `${head.trim()} ⏎ ${tail.trim()}`, line.index + 1);
    });
}

export function expectedFinding({ kind, before, after, line }: Edit): Finding {
  return { kind, subject: subjectOf(before, after), before, after, line, expected: true };
}

export function toProposal(source: Proposal['source'], blocks: readonly Block[]): Proposal {
  const findings = blocks.flatMap((block) => block.findings);
  return { markdown: joinBlocks(blocks).join(''), source, blocks, findings };
}

/** A block that changes nothing. */
export function asTyped(source: string, from = 0): Block {
  const to = from + source.length;
  return { from, to, source, markdown: source, kind: 'other', uncertain: false, findings: [], ticked: true };
}

export function passthrough(text: string, error?: FormatError): Proposal {
  return { ...toProposal('passthrough', [asTyped(text)]), ...(error && { error }) };
}
