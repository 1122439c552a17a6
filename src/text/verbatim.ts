import { closesFence, isQuoted, readFence, type Fence } from './fences.js';
import { indentOf, splitLines, type Line } from './lines.js';
import type { Range } from './types.js';

/** Whole lines that are not prose and must stay as they are. The range leaves out the last line's ending. */
export interface Verbatim extends Range {
  readonly kind: 'front-matter' | 'fence' | 'maths' | 'html';
  /** Indices of its first and its last line. */
  readonly first: number;
  readonly last: number;
  /** False where nothing ends it, so that it would take in whatever is added below. */
  readonly closed: boolean;
  /** Set for a fence. */
  readonly fence?: Fence;
}

/** Elements that a writer means as HTML. Any other word in angle brackets is a placeholder. */
export const HTML_TAG =
  /^<(?:!--|\/?(?:[abipsu]|abbr|audio|blockquote|br|center|code|del|details|div|em|font|h[1-6r]|iframe|img|input|ins|kbd|li|mark|[ou]l|pre|script|small|span|strong|style|su[bp]|summary|svg|table|t[dhr]|textarea|video)(?:\s*\/?>|\s+[^<>=]{1,40}=|$))/i;

type Found = Pick<Verbatim, 'kind' | 'last' | 'closed' | 'fence'>;

/** Reads the block that starts at a line, if one of its kind does. `text` is that line, trimmed. */
type Reader = (lines: readonly Line[], first: number, text: string) => Found | undefined;

/** From `start` to the first line that `closes`, or else to the last line with text. */
function until(
  lines: readonly Line[],
  start: number,
  closes: (line: string) => boolean,
): Pick<Found, 'last' | 'closed'> {
  for (let last = start; last < lines.length; last++)
    if (closes(lines[last]?.text ?? '')) return { last, closed: true };
  return { last: lines.findLastIndex(({ text }) => text.trim()), closed: false };
}

const isBlank = (line = ''): boolean => !line.trim();

/**
 * The index of the line that would close front matter, whatever it holds. Hosts differ on what it may hold, so
 * a formatter's answer must not start like this by accident.
 */
export function frontMatterEnd(lines: readonly Line[]): number | undefined {
  const opening = lines[0]?.text.trimEnd();
  if (opening !== '---' && opening !== '+++') return;
  const closers = opening === '---' ? [opening, '...'] : [opening];
  const { last, closed } = until(lines, 1, (line) => closers.includes(line.trimEnd()));
  return closed ? last : undefined;
}

const frontMatter: Reader = (lines, first) => {
  const last = first === 0 ? frontMatterEnd(lines) : undefined;
  if (last === undefined) return;
  const field = lines.slice(1, last).find(({ text }) => !isBlank(text));
  const holdsData = /^\s*(?:[^\s:=]+(?: [^\s:=]+)? ?[:=]|[#[])/.test(field?.text ?? '');
  return holdsData ? { kind: 'front-matter', last, closed: true } : undefined;
};

const fenced: Reader = (lines, first, text) => {
  const fence = readFence(lines[first]?.text ?? '');
  if (!fence) return;
  const leavesQuote = (line: string): boolean => isQuoted(fence) && !line.trimStart().startsWith('>');
  const { last, closed } = until(lines, first + 1, (line) => leavesQuote(line) || closesFence(line, fence));
  // A row of tildes that nothing closes is an underline or a divider.
  if (!closed && /^~{4,}$/.test(text)) return;
  return { kind: 'fence', last: last - Number(leavesQuote(lines[last]?.text ?? '')), closed, fence };
};

const maths: Reader = (lines, first, text) =>
  text === '$$'
    ? { kind: 'maths', ...until(lines, first + 1, (line) => line.trimEnd().endsWith('$$')) }
    : undefined;

const html: Reader = (lines, first, text) => {
  if (!HTML_TAG.test(text) || indentOf(lines[first]?.text ?? '') > 3) return;
  // These run on past blank lines.
  const raw = /^<(!--|script|style|pre|textarea)/i.exec(text)?.[1]?.toLowerCase();
  const end = raw === '!--' ? '-->' : `</${raw ?? ''}`;
  if (raw) return { kind: 'html', ...until(lines, first, (line) => line.toLowerCase().includes(end)) };
  if (!isBlank(lines[first - 1]?.text)) return;
  const { last, closed } = until(lines, first, isBlank);
  return { kind: 'html', last: last - Number(closed), closed: true };
};

const READERS = [frontMatter, fenced, maths, html];

/** The block that starts at the line with this index, given that none is open there. */
export function readVerbatim(lines: readonly Line[], first: number): Verbatim | undefined {
  const line = lines[first];
  const text = line?.text.trim();
  if (!line || !text) return;
  for (const read of READERS) {
    const found = read(lines, first, text);
    const end = found && lines[found.last];
    if (end) return { ...found, first, from: line.from, to: end.from + end.text.length };
  }
}

/** Every block of a text, or of its lines, in order. */
export function findVerbatim(text: string | readonly Line[]): Verbatim[] {
  const lines = typeof text === 'string' ? splitLines(text) : text;
  const blocks: Verbatim[] = [];
  for (let index = 0; index < lines.length; index++) {
    const block = readVerbatim(lines, index);
    if (!block) continue;
    blocks.push(block);
    index = block.last;
  }
  return blocks;
}
