// The lines that could be headings, and what each shows of its peers.
import type { Vocabulary } from '../languages/index.js';
import { readField } from '../text/fields.js';
import { isLinkLine, isTagLine } from '../text/inline.js';
import { widthOf } from '../text/lines.js';
import { isListMarker } from '../text/markers.js';
import { endsInColon, endsSentence } from '../text/sentences.js';
import { unitOf, WIDEST_NAMED } from './names.js';
import { formOf, isBare, type Row } from './rows.js';

export interface Candidate {
  readonly row: Row;
  readonly below: Row | undefined;
  /** What it may share with peers: `date`, the word in `Day 2`, an ornament, capitals, or a section's usual name. */
  readonly name: string | undefined;
  /** It is short, and neither a sentence nor a key with its value. */
  readonly isLabel: boolean;
  /** It does not go on from a like line straight above it. */
  readonly opens: boolean;
  /** The writer typed a list, code or an indentation under it. */
  readonly isOverStructure: boolean;
  /** It stands between two items of a count, where it is more likely part of the upper one. */
  readonly isInCount: boolean;
  /** It ends in a colon, and so leads in as it is unless its peers are headings. */
  readonly isLeadIn: boolean;
}

/** In columns. */
export const WIDEST = { heading: 100, label: 50, leadIn: 32 };
const ORNAMENT = /^[^\p{L}\p{N}\s"'“‘(（《[/$.]+|(?<=\s)[^\p{L}\p{N}\s.?!…]{3}$/u;
const CAPITALS = /^\p{Lu}{3}[^\p{Ll}\p{Lo}:]*$/u;
const NO_HEADING = /。.|[,，、；\\]$|=;?$|^[^\p{L}\d]+$|^[<!#—–]|^\*\*/u;
/** The first of a list, as `6 eggs` is over `5 g salt`, or the top of a sum. */
const AMOUNTS = /^[\d.,/]+ \p{Ll}.*\n\d|^\P{L}+\n\P{L}+$/u;

function mayHead(
  { words, marker, settled, isSaid, isJoined, isFinished, indent }: Row,
  below: Row | undefined,
): boolean {
  if (settled || isSaid || isJoined || (isFinished && (indent || marker))) return false;
  if (marker && (!isListMarker(marker) || marker.box || marker.type === 'bullet')) return false;
  if (below?.gap === 0 && AMOUNTS.test(`${words}\n${below.text}`)) return false;
  const head = words.replace(/、$/, '');
  return (
    widthOf(words) <= WIDEST.heading && !isTagLine(words) && !isLinkLine(words) && !NO_HEADING.test(head)
  );
}

function nameOf({ words: typed, marker, label }: Row, vocabulary: Vocabulary): string | undefined {
  const words = typed.normalize();
  if (marker || label || widthOf(words) > WIDEST_NAMED) return;
  const unit = unitOf(words, vocabulary);
  if (unit || endsInColon(words)) return unit;
  if (CAPITALS.test(words)) return 'bare capitals';
  if (vocabulary.sections.is(words) || vocabulary.toDo.is(words)) return 'bare section';
  return ORNAMENT.exec(words)?.[0].slice(0, 2);
}

export function isLabel(words: string): boolean {
  if (endsInColon(words)) return widthOf(words) <= WIDEST.leadIn;
  return (
    widthOf(words) <= WIDEST.label && (!endsSentence(words) || /[?？]$/.test(words)) && !readField(words)
  );
}

export function findCandidates(rows: readonly Row[], vocabulary: Vocabulary): Candidate[] {
  let [countEnd, bulletIndent] = [0, Infinity];
  const candidates: Candidate[] = [];
  rows.forEach((row, i) => {
    const [{ marker, count, indent, line, words, label }, above, below] = [row, rows[i - 1], rows[i + 1]];
    // What is set in under a bullet belongs to it.
    if (indent <= bulletIndent) bulletIndent = marker?.type === 'bullet' ? indent : Infinity;
    countEnd = Math.max(countEnd, count?.at(-1)?.line ?? 0);
    if (bulletIndent < Infinity || !mayHead(row, below)) return;
    const isSetIn = !!above && !row.gap && indent > above.indent + 1;
    candidates.push({
      row,
      below,
      name: nameOf(row, vocabulary),
      isLabel: isLabel(words),
      opens: !above || row.gap > 0 || (!isSetIn && (!isBare(above) || above.indent > indent + 1)),
      isOverStructure:
        !!below && (below.indent > indent + 1 || isListMarker(below.marker) || formOf(below) === 'code'),
      isInCount: !marker && countEnd > line,
      isLeadIn: !marker && !label && endsInColon(words),
    });
  });
  return candidates;
}
