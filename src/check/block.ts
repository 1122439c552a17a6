import { countBreaks, withLf } from '../text/lines.js';
import { movedCells } from './compare/cells.js';
import { findDifferences } from './compare/differences.js';
import { changedCodeEnds, lostSigns } from './compare/unseen.js';
import { Walk } from './compare/walk.js';
import { describe, finding, type Finding } from './findings.js';
import { frontMatterOf, Rendering } from './read/markdown.js';
import { RAW } from './read/reading.js';
import { Source } from './read/source.js';

const TAG = /<\/?[a-z](?:"[^"]*"|'[^']*'|[^'"<>])*>/giy;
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
}

export function isAboveList(blocks: readonly { markdown: string }[], index: number): boolean {
  return /^[\r\n]* {0,3}(?:[-*+]|\d{1,9}[.)]) +(?![-*] )\S/.test(blocks[index + 1]?.markdown ?? '');
}

/** Compares one block's Markdown with its own source. */
export function checkBlock(sourceText: string, markdown: string, place: Place): Finding[] {
  const { line, midLine, lastStep = 0, aboveList } = place;
  const atTop = line === 1 && !midLine;
  // A blank line in front says nothing, except at the top, where it would make front matter plain.
  const mayBeFrontMatter = atTop && frontMatterOf(withLf(markdown).trimStart()) !== '';
  const [before, after] = [
    normalise(sourceText),
    normalise(mayBeFrontMatter ? markdown : markdown.replace(/^[\r\n]+/, '')),
  ];
  // The same characters may be a marker once they start a line.
  if (before === after && !midLine) return [];

  const source = new Source(before, { atTop, midLine, asChat: /^>.{0,60}\*\*/m.test(after) });
  const answer = new Rendering(after, atTop, aboveList);
  const render = (text: string): Rendering => new Rendering(text, atTop);
  let sameNumbers: boolean | undefined;
  const walk = new Walk(source, answer, {
    given: new Set([0, lastStep]),
    showedTheSame: () => (sameNumbers ??= showSameNumbers(render(before.replaceAll('\u00a0', ' ')), answer)),
  });

  const differences = findDifferences(walk, source, answer);
  if (differences.length) return describe(differences, source, answer, line);
  const findings = describe(movedCells(source, answer, walk.rowSources), source, answer, line);
  findings.push(...describe(changedCodeEnds(source, answer), source, answer, line));
  findings.push(...lostSigns(before, after, line));
  if (answer.fenceOpen && !source.fenceOpen) findings.push(finding('```', '', line, 'command'));
  if (answer.roles.includes(RAW)) findings.push(...newHtml(render(before), answer, source, line));
  return findings;
}

/** A list that was `1.` all the way down, or was left as written, shows what it showed before. */
function showSameNumbers(source: Rendering, answer: Rendering): boolean {
  return (
    source.numbers.length === answer.numbers.length &&
    source.numbers.every(({ written, shown }, index) => {
      const other = answer.numbers[index];
      return (
        other?.shown === shown && (written === other.written || [0, 1, shown].includes(parseInt(written)))
      );
    })
  );
}

/** The source's characters may have been code or text. Only what was HTML may be HTML. */
function newHtml(rendered: Rendering, answer: Rendering, source: Source, line: number): Finding[] {
  const known = rawPieces(rendered);
  let next = 0;
  const added = rawPieces(answer).find((html) => !(next = known.indexOf(html, next) + 1));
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
  const body = withLf(text).replace(/^\ufeff/, '');
  let end = body.length;
  while (end && ' \t\n'.includes(body.charAt(end - 1))) end--;
  return body.slice(0, end);
}
