// The one table of inline syntax, as typed text has it.
import type { Vocabulary } from '../languages/index.js';

/** What only a note app reads: wiki links, footnotes, templates, maths, and the id that closes a block. */
export const HOST_SYNTAX =
  /\[\[[^[\]\n]+\]\]|(?<!\\)\[\^\w+\]|<%(?:(?!<%).)*?%>|\$\$[^$]+\$\$|\$(?![\s\d])[^$\n]+(?<!\s)\$(?!\d)|(?<= )\^(?:[a-z]|\d\w{4})[\w-]*(?= *(?:\n|$))/g;

/** Inline code as people type it, in single backticks. */
export const CODE_SPAN = /`[^`]+`/g;

// No pattern here may cross its own opening character, so a failed match is never rescanned.
const SPANS = [
  /\\[!-/:-@[-`{-~]/,
  /(?<![`a-zA-Z\d])(?<ticks>`{1,5})(?!`).{1,400}?(?<!`)\k<ticks>(?!`)/,
  HOST_SYNTAX,
  /(?<![\w\]])!?\[[^[\]\n]*\]\((?:[^()\n]|\([^()\n]*\))*\)/,
  /<(?:[a-z]{2,9}:[^\s<>]+|[^\s<>@]+@[^\s<>@]+)>/,
  /(?<url>(?<![a-z])(?:https?:\/\/|www\.)[^\s<>，。、；：！？（）“”《》【】]+)/,
];
const SPAN = new RegExp(SPANS.map(({ source }) => source).join('|'), 'g');

/** Stands for a span while the prose round it is edited. A noncharacter, which no text should hold. */
const SPAN_MARK = '\ufdd0';

/**
 * Edits the prose of a text and nothing else: escapes, code, links, wiki links, maths and URLs stay whole.
 * A URL that Chinese punctuation follows gets angle brackets, or the link would swallow the sentence.
 */
export function editProse(text: string, edit: (prose: string) => string): string {
  if (text.includes(SPAN_MARK)) return text;
  if (text.search(SPAN) < 0) return edit(text);
  const spans: string[] = [];
  const prose = text.replace(SPAN, (span: string, _ticks: unknown, url: string | undefined, at: number) => {
    const swallows = url?.startsWith('http') && /[^\s<>]/.test(text.charAt(at + span.length));
    spans.push(swallows ? `<${span}>` : span);
    return SPAN_MARK;
  });
  let next = 0;
  return edit(prose).replaceAll(SPAN_MARK, () => spans[next++] ?? '');
}

/** Whether a text has a link, code, bold, a strike or an escape. Whoever writes those has laid it out. */
export function hasInlineMarkdown(text: string): boolean {
  return /\]\(|`|\*\*|~~|\\[!-/[-`]/.test(text);
}

/** Whether the characters beside `~~x~~` make it part of a word, and so typed text and no syntax. */
export function isInWord(beside: string): boolean {
  return /[\p{LC}\d]/u.test(beside);
}

/**
 * Whether the hyphen above a line hangs, as in "pre- and post-war" or "short- to medium-term". In a language that
 * is not listed, any short word may be the conjunction.
 */
export function hangsBefore(below: string, { conjunctions, linking, tags }: Vocabulary): boolean {
  if (!tags.length) return /^\p{Ll}{1,5}\.? /u.test(below);
  return conjunctions.starts(below) || (linking.starts(below) && /^\S+ \p{L}+-\p{L}/u.test(below));
}

/** Nothing but `#tags` and `@mentions`. */
export function isTagLine(text: string): boolean {
  return /^(?!#!)[#@][^\s#@(]+(?:\s+[#@][^\s#@(]+)*$/.test(text);
}

/** Nothing but an address, bare or as a link. */
export function isLinkLine(text: string): boolean {
  return /^(?:<?(?:https?:\/\/|www\.)\S+|!?\[[^[\]]*\]\(\S+\))$/.test(text);
}
