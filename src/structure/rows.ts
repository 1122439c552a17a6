import type { Vocabulary } from '../languages/index.js';
import { isLinkLine, isTagLine } from '../text/inline.js';
import { isListMarker, type Marker } from '../text/markers.js';
import type { Range } from '../text/types.js';
import type { Entry } from './outline.js';
import type { Label } from './types.js';

/** What the labeller thinks of a line. The first five add up to 1. */
export interface Votes {
  readonly text: number;
  readonly heading: number;
  readonly item: number;
  readonly code: number;
  /** It is the rest of the line above. */
  readonly join: number;
  /** It is in one series with the nearest line above it that has its indentation. */
  readonly peer: number;
}

/** An entry before it has its place in the outline. */
export type Content = Omit<Entry, 'depth' | 'series' | 'isApart' | 'state'> & Partial<Entry>;

/** A line that is not blank, or several that make one region. The range leaves out the last line ending. */
export interface Row extends Range {
  /** Its first line's number, from 1. */
  readonly line: number;
  /** Its first line. */
  readonly raw: string;
  /** The same trimmed, with no-break spaces as plain ones. */
  readonly text: string;
  /** In columns. */
  indent: number;
  /** How many blank lines stand above it. */
  readonly gap: number;
  /** Set once its series has shown that it is one. */
  marker?: Marker;
  /** Without the marker. */
  words: string;
  /** The rows that it counts with, itself among them. */
  count?: readonly Row[];
  /** Set where its form needs no vote: a region, a decorated heading, a block to keep. */
  settled?: readonly Content[];
  /** It is part of a chat's message. */
  isSaid?: boolean;
  /** It runs on from a shebang. */
  readonly isInScript?: boolean;
  /** It has taken in the lines that its sentence was wrapped over. */
  isJoined?: boolean;
  /** It stands in Markdown that is right already, where nothing is guessed. */
  isFinished?: boolean;
  /** What a model calls it, or what its place in a script settles. */
  readonly label?: Label | undefined;
  votes: Votes;
}

/** A text, read once. */
export interface Note {
  readonly text: string;
  readonly vocabulary: Vocabulary;
  readonly rows: readonly Row[];
}

export const NO_VOTES: Votes = { text: 1, heading: 0, item: 0, code: 0, join: 0, peer: 0 };

/** Neither settled nor marked. */
export function isBare(row: Row | undefined): boolean {
  return row !== undefined && !row.settled && !row.marker;
}

export function formOf(row: Row | undefined): Content['form'] | undefined {
  return row?.settled?.[0]?.form;
}

/** A heading, a fence or a table in Markdown, which nobody types by chance. */
export function isAnchor({ settled, marker, text, votes }: Row): boolean {
  const { form, kind, state } = settled?.[0] ?? {};
  if (state === 'finished' && (form === 'code' || kind === 'table')) return true;
  if (marker?.type === 'heading') return marker.form === 'markdown' && votes.code < 0.5;
  return /^\*\*[^*]+\*\*$/.test(text);
}

/** The level that the writer, or a paste's markup, gave a heading. */
export function levelOf({ settled, marker }: Row): number {
  return settled?.[0]?.level ?? (marker?.type === 'heading' ? marker.value : 0);
}

/** Whether a row is `2.` over `2.1`. */
export function opensSubsections({ marker }: Row, below: Row | undefined): boolean {
  return marker?.type === 'number' && !!below?.text.startsWith(`${marker.value}.1 `);
}

/** Print opens a paragraph with an indent, and has no blank line before it. */
export function opensParagraph(above: Row, { indent, raw }: Row): boolean {
  if (raw.startsWith('\u3000\u3000')) return true;
  return !above.marker && !above.indent && indent > 1 && above.words.length > 30 && above.words.endsWith('.');
}

/** Whether the row could be the rest of the one above it. */
export function mayJoin(above: Row | undefined, row: Row): above is Row {
  if (!above || above.settled || row.settled || row.gap || row.isSaid) return false;
  if (row.marker)
    return [above, row].every(({ marker, words }) => marker?.type === 'quote' && /^\p{L}/u.test(words));
  if (isTagLine(row.text) || isLinkLine(row.text) || opensParagraph(above, row)) return false;
  // The id that other notes link to must stay at the end of its line.
  return (!above.marker || isListMarker(above.marker)) && !/ \^[a-z\d-]+$/i.test(above.text.slice(-40));
}
