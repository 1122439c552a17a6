import { firstMissing } from '../text/collections.js';
import { frontMatterOf } from '../text/front-matter.js';
import { countBreaks, withLf, withoutByteOrderMark } from '../text/lines.js';
import { atOnce, type Work } from '../text/work.js';
import { closedCells, movedCells } from './compare/cells.js';
import { findDifferences, vanishedWords, type Difference } from './compare/differences.js';
import { movedLines } from './compare/nesting.js';
import { changedCodeEnds, changedFrontMatter, changedMaths, lostSigns } from './compare/unseen.js';
import { Walk } from './compare/walk.js';
import { describe, finding, type Finding } from './findings.js';
import { Rendering } from './read/markdown.js';
import { RAW } from './read/reading.js';
import { Source } from './read/source.js';

const TAG = /<\/?[a-z](?:"[^"]*"|'[^']*'|[^'"<>])*>/giy;
const BLANK_LINES = /^[ \t\n]*\n/;
/** Inside these a tag does nothing, so it is not the same tag without them. */
const INERT = /<(?:script|style|textarea|title|xmp|template|iframe|plaintext|no[a-z]+)\b/i;

/** Where a block stands in the memo. */
export interface Place {
  /** Of its first line, from 1. */
  readonly line: number;
  /** Its range starts inside that line. */
  readonly midLine?: boolean;
  /** The number of the last step above it, which its own steps may count on from. */
  readonly lastStep?: number;
  /** A list follows it in the answer. */
  readonly aboveList?: boolean;
  /** The memo has headings such as `##Steps`, so a `#Title` that starts it is no tag. */
  readonly tightHeadings?: boolean;
}

export function isAboveList(blocks: readonly { markdown: string }[], index: number): boolean {
  return /^[\r\n]* {0,3}(?:[-*+]|\d{1,9}[.)]) +(?![-*] )\S/.test(blocks[index + 1]?.markdown ?? '');
}

/** A block's two readings, and how they differ. */
export interface Comparison {
  readonly source: Source;
  readonly answer: Rendering;
  readonly findings: Finding[];
  /** Where the words differ. The first findings tell these, one each. */
  readonly differences: readonly Difference[];
  /** Places in the answer whose character was typed as text, and would not show. */
  readonly vanished: readonly number[];
}

/** Compares one block's Markdown with its own source. */
export function checkBlock(sourceText: string, markdown: string, place: Place): Finding[] {
  return findingsOf(atOnce(compareBlock(sourceText, markdown, place)));
}

export function findingsOf(comparison: Comparison | undefined): Finding[] {
  return comparison?.findings.toSorted((a, b) => a.line - b.line) ?? [];
}

/** Undefined where the block is as typed. */
export function* compareBlock(
  sourceText: string,
  markdown: string,
  place: Place,
): Work<Comparison | undefined> {
  const { line, midLine, lastStep = 0, aboveList } = place;
  const atTop = line === 1 && !midLine;
  // A blank line in front says nothing, except at the top, where it would make front matter plain.
  const mayBeFrontMatter = atTop && frontMatterOf(withLf(markdown).trimStart()) !== '';
  const [before, after] = [
    normalise(sourceText),
    normalise(mayBeFrontMatter ? markdown : markdown.replace(/^[\r\n]+/, '')),
  ];
  // The same characters may be a marker once they start a line.
  const typed = mayBeFrontMatter ? before : before.replace(BLANK_LINES, '');
  if (!midLine && typed === (mayBeFrontMatter ? after : after.replace(BLANK_LINES, ''))) return;

  const answer = new Rendering(after, atTop, aboveList);
  yield;
  const source = new Source(before, {
    atTop,
    midLine,
    asChat: /^>.{0,60}\*\*/m.test(after),
    columns: (answer.rows[0]?.length ?? 1) - 1,
    tightTitle: atTop && place.tightHeadings,
  });
  const render = (text: string): Rendering => new Rendering(text, atTop);
  let sameNumbers: boolean | undefined;
  const walk = new Walk(source, answer, {
    given: new Set([0, lastStep]),
    showedTheSame: () => (sameNumbers ??= showSameNumbers(render(before.replaceAll('\u00a0', ' ')), answer)),
  });

  yield;
  const differences = findDifferences(walk);
  yield;
  const told = (some: readonly Difference[]): Finding[] => describe(some, source, answer, line);
  const findings = [...told(differences), ...told(vanishedWords(walk))];
  const comparison = { source, answer, findings, differences, vanished: [...walk.vanished.values()] };
  if (findings.length) return comparison;

  findings.push(
    ...told(answer.rows.length ? movedCells(source, answer, walk.rowSources) : closedCells(source, answer)),
    ...told(movedLines(source, answer, walk.lineStarts)),
    ...told(changedCodeEnds(source, answer)),
    ...lostSigns(before, after, line),
    ...changedMaths(before, after, line),
    ...(atTop ? changedFrontMatter(before, after) : []),
  );
  if (answer.fenceOpen && !source.fenceOpen) findings.push(finding('```', '', line, 'command'));
  if (answer.roles.includes(RAW)) findings.push(...newHtml(render(before), answer, source, line));
  return comparison;
}

/** A list that was `1.` all the way down shows what it showed before. */
function showSameNumbers(source: Rendering, answer: Rendering): boolean {
  return (
    source.numbers.length === answer.numbers.length &&
    source.numbers.every(
      ({ written, shown, isLazy }, index) =>
        answer.numbers[index]?.shown === shown && (isLazy || written === shown),
    )
  );
}

/** The source's characters may have been code or text. Only what was HTML may be HTML. */
function newHtml(rendered: Rendering, answer: Rendering, source: Source, line: number): Finding[] {
  const pieces = rawPieces(answer);
  const added = pieces[firstMissing(pieces, rawPieces(rendered))];
  if (added === undefined) return [];
  const above = source.text.slice(1, Math.max(1, source.text.indexOf(added.split(' ', 1).join(''))));
  return [finding('', added, line + countBreaks(above))];
}

function rawPieces({ text, roles }: Rendering): string[] {
  return [...roles.matchAll(new RegExp(`${RAW}+`, 'g'))].flatMap(({ 0: run, index }) => {
    const html = text.slice(index, index + run.length).replace(/\s+/g, ' ');
    // One of several tags in a row may be escaped, which makes no new HTML of the others.
    const tags = html.match(TAG) ?? [];
    return tags.join('') === html && !INERT.test(html) ? tags : [html];
  });
}

/** With LF line endings, and no blank lines at the end. */
function normalise(text: string): string {
  const body = withoutByteOrderMark(withLf(text));
  let end = body.length;
  while (end && ' \t\n'.includes(body.charAt(end - 1))) end--;
  return body.slice(0, end);
}
