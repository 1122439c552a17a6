// Writes the marks inside one line.
import { Lexer, type Token } from 'marked';
import { escapeInline, literal, literalWords } from '../structure/write/escape.js';
import { ticksAround } from '../text/fences.js';
import { lastOf, runsOf } from '../text/runs.js';
import type { Marks, Words } from './types.js';

type Mark = 'bold' | 'italic' | 'strike' | 'link' | 'code';
type Escape = (text: string) => string;
/** Hears of what the markup shows and the pasted text does not. */
type Gain = (before: string, after: string) => void;

/** Of two that cover the same words, the earlier goes outside. */
const ALL: readonly Mark[] = ['bold', 'italic', 'strike', 'link', 'code'];
/** Where Markdown cannot hold every mark, the least telling go first. */
const FALLBACKS: readonly (readonly Mark[])[] = [
  ALL,
  ['bold', 'strike', 'link', 'code'],
  ['strike', 'link', 'code'],
  ['link'],
];
const SIGNS = { bold: '**', italic: '*', strike: '~~' };
const SCRIPTS = { plain: '0123456789+-−', super: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻', sub: '₀₁₂₃₄₅₆₇₈₉₊₋₋' };
const ORDINAL = /^(?:st|nd|rd|th|i?[eè](?:r|re|me)?|[oa])$/;

/** How the writer's own signs, or ours once they are accepted, hold words that have a mark. */
const HELD = Object.entries({
  bold: /\*.*\*/g,
  italic: /\*.*\*/g,
  strike: /~~.*?~~/g,
  code: /`+.*?`+/g,
  script: /\^(?:\(.*?\)|\w+)/g,
  box: /^.*[☑☐].*/g,
});

const LETTER = /[\p{L}\p{N}]/u;
const PUNCTUATION = /[\p{P}\p{S}]/u;

export function marked(text: string, marks: Marks = {}): Words {
  return { text, marks: new Array<Marks>(text.length).fill(marks) };
}

export function sliceWords({ text, marks }: Words, from: number, to = text.length): Words {
  return { text: text.slice(from, to), marks: marks.slice(from, to) };
}

export function trimWords(words: Words): Words {
  return sliceWords(words, words.text.length - words.text.trimStart().length, words.text.trimEnd().length);
}

export function boxSign(isDone: boolean): string {
  return isDone ? '☑' : '☐';
}

/** A superscript or subscript that follows `before`, in characters that do not run into it. */
function spellScript(text: string, { script, code }: Marks, before: string): string {
  if (script && /^[\d+−,-]*\d[\d+−,-]*$/.test(text))
    return text.replace(/[^,]/g, (sign) => SCRIPTS[script].charAt(SCRIPTS.plain.indexOf(sign)));
  const touches = /[\p{L}\d)][\p{L}\d(+−-]/u.test(before + text.charAt(0));
  if (script !== 'super' || code || !touches || ORDINAL.test(text)) return text;
  return /^(?:\w+|\([^()]*\))$/.test(text) ? `^${text}` : `^(${text})`;
}

/** Markdown has no superscripts, and no checkbox inside a line, so these become characters. */
function withSigns(words: Words, gain: Gain): Words {
  const { text, marks } = words;
  if (!marks.some(({ script, box }) => script ?? box)) return words;
  const isAlike = (last: number, at: number): boolean =>
    marks[at]?.script === marks[last]?.script && marks[at]?.box === marks[last]?.box && text[at] !== '[';
  const runs = runsOf([...marks.keys()], isAlike).map((run) => {
    const [at, own] = [run[0], sliceWords(words, run[0], lastOf(run) + 1)];
    const [first = {}] = own.marks;
    const box = first.box && first.box !== marks[at - 1]?.box ? `${boxSign(first.box.isDone)} ` : '';
    const signed = box + spellScript(own.text, first, text.charAt(at - 1));
    if (signed === own.text) return own;
    gain(own.text, signed);
    return marked(signed, first);
  });
  return { text: runs.map((run) => run.text).join(''), marks: runs.flatMap((run) => run.marks) };
}

/** The marks that a line does not show yet. `typed` is the line without the signs that were pasted. */
function lacking({ text, marks: all }: Words, typed: string): Words {
  const marks = all.map((each) =>
    each.link && text.includes(`](${destination(each.link)})`) ? { ...each, link: undefined } : each,
  );
  for (const [kind, pattern] of HELD)
    for (const { index, 0: held } of typed.matchAll(pattern))
      for (let at = index; at < index + held.length; at++) marks[at] = { ...marks[at], [kind]: undefined };
  return { text, marks };
}

/**
 * Markdown that shows exactly these words, less the marks in `without`. A line in which the writer has typed
 * Markdown, or has accepted ours, keeps that, and gains only what it lacks.
 */
export function writeInline(pasted: Words, gain: Gain, without: readonly Mark[] = []): string {
  const typed = pasted.text.replace(/[\\`*~^\]☑☐]/g, (sign, at: number) =>
    pasted.marks[at]?.isTyped ? sign : ' ',
  );
  const signed = withSigns(lacking(pasted, typed), gain);
  const isMarkdown = /[\\`*~]|\]\(/.test(typed);
  const escape = isMarkdown ? escapeInline : literalWords;
  const plain = escape(signed.text);
  for (const kept of FALLBACKS) {
    const kinds = kept.filter((kind) => !without.includes(kind));
    if (!signed.marks.some((own) => kinds.some((kind) => own[kind]))) break;
    const gains: Parameters<Gain>[] = [];
    const markdown = write(signed, kinds, escape, (...each) => gains.push(each));
    if (shownBy(markdown) !== (isMarkdown ? shownBy(plain) : keyOf(signed.text))) continue;
    for (const each of gains) gain(...each);
    return markdown;
  }
  return plain;
}

function write({ text, marks }: Words, allKinds: readonly Mark[], outside: Escape, gain: Gain): string {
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

  const range = (start: number, end: number, kinds: readonly Mark[], escape = outside): string => {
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
      const inner = kinds.filter((other) => other !== kind);
      const [lead, wrapped] = [escape(text.slice(plain, at)), wrap(kind, at, to, inner, escape)];
      markdown += (wrapped.startsWith('[') ? lead.replace(/!$/, '\\!') : lead) + wrapped;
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
  const [ticks, pad] = [ticksAround(code), code.includes('`') ? ' ' : ''];
  return ticks + pad + code + pad + ticks;
}

/** Brackets stay where they pair up, as in Wikipedia's addresses. */
function destination(address: string): string {
  const safe = address.replace(/[\s\p{Cc}<>|\\`]/gu, encodeURIComponent).replace(/&(?=#?\w+;)/g, '\\&');
  return /[()]/.test(safe.replace(/\([^()]*\)/g, '')) ? safe.replace(/[()]/g, '\\$&') : safe;
}

function keyOf(words: string): string {
  return words.replace(/[\s`]/g, '');
}

/** The words that a parser finds in some Markdown, with any sign that is left over. */
function shownBy(markdown: string): string {
  const shown = (token: Token): string =>
    'tokens' in token && token.tokens
      ? token.tokens.map(shown).join('')
      : 'text' in token
        ? String(token.text)
        : token.raw;
  return keyOf(Lexer.lexInline(markdown, { gfm: true }).map(shown).join(''));
}
