import { closesFence, isQuoted, readFence, type Fence } from './fences.js';
import { frontMatterEnd } from './front-matter.js';
import { indentOf, isBlank, splitLines, type Line } from './lines.js';
import type { Range } from './types.js';

/** Whole lines that are not prose and must stay as they are. The range leaves out the last line's ending. */
export interface Verbatim extends Range {
  /** An `extension` is a block that note apps read, such as `:::`, `%%` or `key:: value`. */
  readonly kind: 'front-matter' | 'fence' | 'maths' | 'html' | 'extension';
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
  /^<(?:!--|\/?(?:[abipsu]|abbr|audio|blockquote|br|center|code|d[dlt]|del|details|div|em|fig(?:caption|ure)|font|h[1-6r]|iframe|img|input|ins|kbd|li|mark|[ou]l|picture|pre|script|small|source|span|strong|style|su[bp]|summary|svg|table|t[dhr]|tbody|thead|textarea|video)(?:\s*\/?>|\s+[^<>=]{1,40}=|$))/i;

/** In lines. Without it, thousands of openings that nothing closes would each be searched to the end. */
const FARTHEST_END = 500;

type Found = Pick<Verbatim, 'kind' | 'last' | 'closed' | 'fence'>;

/** Reads the block that starts at a line, if one of its kind does. `text` is that line, trimmed. */
type Reader = (lines: readonly Line[], first: number, text: string) => Found | undefined;

/** From `start` to the first line that `closes`, or else to the last line with text. */
function until(
  lines: readonly Line[],
  start: number,
  closes: (line: string) => boolean,
  reach = Infinity,
): Pick<Found, 'last' | 'closed'> {
  for (let last = start; last < Math.min(lines.length, start + reach); last++)
    if (closes(lines[last]?.text ?? '')) return { last, closed: true };
  return { last: lines.findLastIndex(({ text }) => text.trim()), closed: false };
}

/** Whether a line goes on from no paragraph. */
function startsBlock(lines: readonly Line[], first: number): boolean {
  return /^(?:#+ |---|\s*$)/.test(lines[first - 1]?.text ?? '');
}

const frontMatter: Reader = (lines, first) => {
  const last = first === 0 ? frontMatterEnd(lines) : undefined;
  return last === undefined ? undefined : { kind: 'front-matter', last, closed: true };
};

const fenced: Reader = (lines, first) => {
  const fence = readFence(lines[first]?.text ?? '');
  if (!fence) return;
  const leavesQuote = (line: string): boolean => isQuoted(fence) && !line.trimStart().startsWith('>');
  const { last, closed } = until(lines, first + 1, (line) => leavesQuote(line) || closesFence(line, fence));
  return { kind: 'fence', last: last - Number(leavesQuote(lines[last]?.text ?? '')), closed, fence };
};

/**
 * The blocks that run from a line of some shape to one that holds an `end`, or are that one line. Where the first
 * line could as well be prose, the end must come. The first row that fits a line wins.
 */
const DELIMITED: readonly [kind: Found['kind'], start: RegExp, end?: string, mayStayOpen?: true][] = [
  ['maths', /^\$\$$/, '$$', true],
  ['maths', /^\$\$.+\$\$$|^\\\[.*[\\^_=].*\\\]$|^\\begin(\{[\w*]+\}).*\\end\1/],
  ['maths', /^\\begin(\{[\w*]+\})/, '\\end'],
  ['maths', /^\$\$(?!.*\$\$)/, '$$'],
  ['maths', /^\\\[(?!.*\])/, '\\]'],
  // What the writer has fenced off from formatters.
  ['extension', /^(?:<!--|%%|\{\/\*)\s*prettier-ignore-start\W+$/, 'prettier-ignore-end', true],
  ['extension', /^(?:<!--|%%)\s*linter-disable\s*(?:-->|%%)$/, 'linter-enable', true],
  // A site's page that imports a component of its theme.
  ['extension', /^import .* from ['"](?:@theme|@site|\S*\.mdx)/],
  // A comment, a template's command, a property, a footnote, or the id by which others link to the block above.
  ['extension', /^%%(?!%).*%%$/],
  ['extension', /^%%(?!%)/, '%%'],
  ['extension', /<%(?:(?!<%|%>).)*$/, '%>'],
  ['extension', /^[\p{L}\d_ -]{1,40}:: |^<%.*%>$|^\[\^[^\]]+\]:|^\^[a-z\d-]+$/iu],
];

const delimited: Reader = (lines, first, text) => {
  const [kind, start, end, mayStayOpen] = DELIMITED.find(([, start]) => start.test(text)) ?? [];
  if (!end) return kind && { kind, last: first, closed: true };
  const closer = end + (start?.exec(text)?.[1] ?? '');
  const reach = mayStayOpen ? Infinity : FARTHEST_END;
  const found = until(lines, first + 1, (line) => line.includes(closer), reach);
  return found.closed || mayStayOpen ? kind && { kind, ...found } : undefined;
};

/** From a line to the one that closes it, or else that line alone. `stepOn` is 1 where another opens, and -1 where one closes. */
function nested(lines: readonly Line[], first: number, stepOn: (line: string) => number): Found {
  let depth = 1;
  const found = until(lines, first + 1, (line) => !(depth += stepOn(line)), FARTHEST_END);
  return { kind: 'extension', last: found.closed ? found.last : first, closed: true };
}

/** `::: tip` to its `:::`, with any others inside it. */
const container: Reader = (lines, first, text) => {
  if (!/^:{3,}\s*(?:[\p{L}{][^]*)?(?<!\p{L} ?:{3})$/u.test(text)) return;
  return nested(lines, first, (line) => {
    if (!/^\s*:{3}/.test(line)) return 0;
    return /^[\s:]+$/.test(line) ? -1 : 1;
  });
};

/** A site's tag or shortcode, down to any that closes it. Straight under a line of code, it is part of that. */
const siteTag: Reader = (lines, first, text) => {
  const nameOn = (line = ''): string | undefined =>
    /^\s*\{(?:%-?|\{[<%])\s*(\/?\w+).*[%>]\}\}?\s*$/.exec(line)?.[1];
  const name = nameOn(text);
  if (!name || !(startsBlock(lines, first) || nameOn(lines[first - 1]?.text))) return;
  return nested(lines, first, (line) => {
    const other = nameOn(line);
    return other === `end${name}` || other === `/${name}` ? -1 : Number(other === name);
  });
};

/** `!!! note` and what is indented under it. */
const admonition: Reader = (lines, first, text) => {
  if (!/^(?:!!!|\?\?\?\+?) *[a-z]/i.test(text)) return;
  const margin = indentOf(lines[first]?.text ?? '');
  const after = until(lines, first + 1, (line) => !isBlank(line) && indentOf(line) <= margin);
  let last = after.last - Number(after.closed);
  while (isBlank(lines[last]?.text)) last--;
  return last > first ? { kind: 'extension', last, closed: true } : undefined;
};

const html: Reader = (lines, first, text) => {
  if (!HTML_TAG.test(text) || indentOf(lines[first]?.text ?? '') > 3) return;
  // These run on past blank lines.
  const raw = /^<(!--|script|style|pre|textarea)/i.exec(text)?.[1]?.toLowerCase();
  const end = raw === '!--' ? '-->' : `</${raw ?? ''}`;
  if (raw) return { kind: 'html', ...until(lines, first, (line) => line.toLowerCase().includes(end)) };
  if (!startsBlock(lines, first)) return;
  const { last, closed } = until(lines, first, isBlank);
  return { kind: 'html', last: last - Number(closed), closed: true };
};

export const PROMPT_TAGS = ['instructions', 'context', 'task', 'constraints', 'output_format'] as const;

/** A tagged section of a prompt, whose reader is a model and takes it as written. */
const promptSection: Reader = (lines, first, text) => {
  const tag = PROMPT_TAGS.find((name) => text === `<${name}>`);
  if (!tag) return;
  // Stopping at the next opening tag keeps a run of unclosed ones linear.
  const { last } = until(lines, first + 1, (line) => [text, `</${tag}>`].includes(line.trim()));
  return lines[last]?.text.trim() === `</${tag}>` ? { kind: 'html', last, closed: true } : undefined;
};

const READERS = [frontMatter, fenced, delimited, html, promptSection, container, siteTag, admonition];
/** The first line of every block has one of these, and most lines have none. */
const VERBATIM_SIGN =
  /^\ufeff?(?:---|\+\+\+)|```|~~~|\$\$|\\[[b]|::|[<^]|%%|\{[/%{]|@theme|@site|\.mdx|!!!|\?\?\?/;

/** The block that starts at the line with this index, given that none is open there. */
export function readVerbatim(lines: readonly Line[], first: number): Verbatim | undefined {
  const line = lines[first];
  if (!line || !VERBATIM_SIGN.test(line.text)) return;
  const text = line.text.trim();
  for (const read of READERS) {
    const found = read(lines, first, text);
    const end = found && lines[found.last];
    if (end) return { ...found, first, from: line.from, to: end.from + end.text.length };
  }
}

/** Every block of a text, or of its lines, in order. */
export function findVerbatim(text: string | readonly Line[]): Verbatim[] {
  if (typeof text === 'string' && !VERBATIM_SIGN.test(text)) return [];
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

export function findFences(text: string | readonly Line[]): Verbatim[] {
  return findVerbatim(text).filter(({ fence }) => fence);
}

/** For each line, whether it is one of a fence's. */
export function fencedLines(lines: readonly Line[]): boolean[] {
  const isFenced = lines.map(() => false);
  for (const { first, last } of findFences(lines)) isFenced.fill(true, first, last + 1);
  return isFenced;
}

/** The text less these ranges of it, which are in order. */
export function outside(text: string, ranges: readonly Range[]): string {
  return [...ranges, undefined]
    .map((range, index) => text.slice(ranges[index - 1]?.to, range?.from))
    .join('');
}

/** One that is left open stays in, since Markdown may end it sooner, with its item. */
export function outsideFences(text: string): string {
  const closed = findFences(text).filter((fence) => fence.closed);
  return outside(text, closed);
}
