import { Lexer, type Token } from 'marked';
import { literal, literalWords } from '../text/literal.js';
import type { Gain, Written } from '../text/types.js';
import type { Marks } from './types.js';

type Mark = keyof Marks;
type Escape = (text: string) => string;

/** Of two that cover the same words, the earlier goes outside. */
const ALL: readonly Mark[] = ['bold', 'italic', 'strike', 'link', 'code'];
const GAINED: readonly Mark[] = ['strike', 'link'];
/** Where Markdown cannot hold every mark, the least telling go first. */
const FALLBACKS: readonly (readonly Mark[])[] = [
  [],
  ['italic'],
  ['italic', 'bold'],
  ['italic', 'bold', 'code', 'strike'],
];
const SIGNS = { bold: '**', italic: '*', strike: '~~' };

const LETTER = /[\p{L}\p{N}]/u;
const PUNCTUATION = /[\p{P}\p{S}]/u;

/** Some characters of one line, each with its marks. */
export interface Words {
  readonly text: string;
  readonly marks: readonly Marks[];
}

export function sliceWords({ text, marks }: Words, from: number, to = text.length): Words {
  return { text: text.slice(from, to), marks: marks.slice(from, to) };
}

export function trimWords(words: Words): Words {
  return sliceWords(words, words.text.length - words.text.trimStart().length, words.text.trimEnd().length);
}

/** Markdown that shows exactly these words. `line` goes to its gains, and the marks in `without` are left out. */
export function writeInline(words: Words, line: number, without: readonly Mark[] = []): Written {
  for (const lost of FALLBACKS) {
    const kinds = ALL.filter((kind) => !without.includes(kind) && !lost.includes(kind));
    if (!words.marks.some((marks) => kinds.some((kind) => marks[kind]))) break;
    const gains: Gain[] = [];
    const markdown = write(words, kinds, (before, after) => gains.push({ before, after, line }));
    const bare = write(
      words,
      kinds.filter((kind) => !GAINED.includes(kind)),
      () => undefined,
    );
    if (shows(markdown, words.text) && shows(bare, words.text)) return { markdown, bare, gains };
  }
  const markdown = literalWords(words.text);
  return { markdown, bare: markdown, gains: [] };
}

function write(
  { text, marks }: Words,
  allKinds: readonly Mark[],
  gain: (before: string, after: string) => unknown,
): string {
  const isAt = (pattern: RegExp, index: number): boolean => pattern.test(text.charAt(index));

  /** The words that a mark holds. Emphasis cannot end on a blank, nor on punctuation that touches a word. */
  const extent = (kind: Mark, from: number, limit: number): number => {
    const isEdge = (index: number, outside: number): boolean =>
      !isAt(/\s/, index) && !(kind in SIGNS && isAt(PUNCTUATION, index) && isAt(LETTER, outside));
    if (!marks[from]?.[kind] || !isEdge(from, from - 1)) return from;
    let to = from;
    while (to < limit && marks[to]?.[kind] === marks[from][kind]) to++;
    while (to > from && !isEdge(to - 1, to)) to--;
    return to;
  };

  const wrap = (kind: Mark, from: number, to: number, others: readonly Mark[], escape: Escape): string => {
    const words = text.slice(from, to);
    if (kind === 'code') return codeSpan(words);
    if (kind !== 'link') {
      if (kind === 'strike') gain(words, `~~${words}~~`);
      return SIGNS[kind] + range(from, to, others, escape) + SIGNS[kind];
    }
    const address = marks[from]?.link ?? '';
    // An address that is its own words is a link already.
    if ([words, `${words}/`, `mailto:${words}`].includes(address)) return range(from, to, others);
    gain('', address);
    return `[${range(from, to, others, inLink)}](${destination(address)})`;
  };

  const range = (start: number, end: number, kinds: readonly Mark[], escape = literalWords): string => {
    let markdown = '';
    let plain = start;
    for (let at = start; at < end;) {
      const ends = kinds.map((kind) => extent(kind, at, end));
      // Nothing can stand inside code, so it goes outside no other mark.
      const longest = Math.max(at, ...ends.filter((_, index) => kinds[index] !== 'code'));
      const to = longest > at ? longest : Math.max(at, ...ends);
      const kind = kinds[ends.indexOf(to)];
      if (to === at || !kind) {
        at++;
        continue;
      }
      const marked = wrap(
        kind,
        at,
        to,
        kinds.filter((other) => other !== kind),
        escape,
      );
      const lead = escape(text.slice(plain, at));
      markdown += (marked.startsWith('[') ? lead.replace(/!$/, '\\!') : lead) + marked;
      plain = at = to;
    }
    return markdown + escape(text.slice(plain, end));
  };

  return range(0, text.length, allKinds);
}

function inLink(text: string): string {
  return literal(text).replace(/[[\]]/g, '\\$&');
}

function codeSpan(code: string): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const [ticks, pad] = ['`'.repeat(longest + 1), longest ? ' ' : ''];
  return ticks + pad + code + pad + ticks;
}

/** Brackets stay where they pair up, as in Wikipedia's addresses. */
function destination(address: string): string {
  const safe = address.replace(/[\s\p{Cc}<>|\\`]/gu, encodeURIComponent).replace(/&(?=#?\w+;)/g, '\\&');
  return /[()]/.test(safe.replace(/\([^()]*\)/g, '')) ? safe.replace(/[()]/g, '\\$&') : safe;
}

/** Whether a parser finds these words in the Markdown, and no sign left over. */
function shows(markdown: string, text: string): boolean {
  const shown = (tokens: readonly Token[]): string =>
    tokens
      .map((token) =>
        'tokens' in token && token.tokens
          ? shown(token.tokens)
          : 'text' in token
            ? String(token.text)
            : token.raw,
      )
      .join('');
  const key = (words: string): string => words.replace(/[\s`]/g, '');
  return key(shown(Lexer.lexInline(markdown, { gfm: true }))) === key(text);
}
