// Changes that the walk cannot see, since it passes over white space, bullets and escapes.
import { firstMissing } from '../../text/collections.js';
import { frontMatterOf } from '../../text/front-matter.js';
import { countBreaks, splitLines } from '../../text/lines.js';
import type { Range } from '../../text/types.js';
import { findFormulas } from '../../text/verbatim.js';
import { finding, type Finding } from '../findings.js';
import { CODE_BLOCK, type Reading } from '../read/reading.js';
import type { Difference } from './differences.js';

/**
 * Fences whose last line has gained or lost blanks. The walk compares white space only between two characters
 * of code, so it cannot see these.
 */
export function changedCodeEnds(source: Reading, answer: Reading): Difference[] {
  const proposed = lastLines(answer);
  let next = 0;
  return lastLines(source).flatMap(({ code, line, range }) => {
    let at = next;
    while (at < proposed.length && proposed[at]?.code !== code) at++;
    const twin = proposed[at];
    next = at + 1;
    return twin && twin.line !== line ? [{ before: range, after: twin.range }] : [];
  });
}

/** For each closed fence, its last line with text, and that line without its blanks. */
function lastLines(reading: Reading): { code: string; line: string; range: Range }[] {
  return [...reading.roles.matchAll(new RegExp(`${CODE_BLOCK}+`, 'g'))].flatMap(({ 0: run, index }) => {
    const whole = reading.text.slice(index, index + run.length);
    const end = index + whole.trimEnd().length;
    if (end === index || !whole.endsWith('\n')) return [];
    const range = { from: reading.lineStart(end), to: reading.lineEnd(end) };
    const line = reading.text.slice(range.from, range.to).trimStart();
    return [{ code: line.trimEnd(), line, range }];
  });
}

/** In front matter, indentation and line breaks are data. Both texts start the memo. */
export function changedFrontMatter(source: string, markdown: string): Finding[] {
  const [typed = [], written = []] = [source, markdown].map((text) => frontMatterOf(text).split(/ *\n/));
  const index = typed.findIndex((line, at) => line !== written[at]);
  const [before = '', after = ''] = [typed[index], written[index]].map((line) =>
    line?.replace(/^ +/, (indent) => '␣'.repeat(indent.length)),
  );
  return index > 0 ? [finding(before, after, index + 1)] : [];
}

/** In maths a sign, a backslash or a star is never Markdown. So only its white space may change, and a quote may take it. */
export function changedMaths(source: string, markdown: string, firstLine: number): Finding[] {
  const formulas = findFormulas(source);
  if (!formulas.length) return [];
  const unspaced = (text: string): string => text.replace(/\s/g, '');
  const typed = formulas.map(({ from, to }) => unspaced(source.slice(from, to)));
  // A `>` that starts a line is a sign of the formula's own, or the quote's.
  const missing = [markdown, markdown.replace(/^[ \t>]+/gm, '')].map((text) =>
    firstMissing(typed, unspaced(text)),
  );
  const index = Math.max(...missing);
  const changed = formulas[index];
  if (!changed || missing.includes(-1)) return [];
  const proposed = onOneLine(markdown, findFormulas(markdown)[index]);
  return [finding(onOneLine(source, changed), proposed, firstLine + changed.first, 'command')];
}

function onOneLine(text: string, range: Range | undefined): string {
  return range ? text.slice(range.from, range.to).trim().replace(/\s+/g, ' ') : '';
}

const SIGNED_LINE = /^([^\S\n]*)([+–−-])(?![+>-])[^\S\n]*(\S.*)/;
const AMOUNT = /^\p{Sc}?\d[\d.,]*%?\s*$/u;
const SIGN = /(?<![^\s|`*\\])[+–−-](?!-)/g;

/**
 * A plus is a bullet, unless its neighbours have a minus or it stands before a bare amount. Then the answer
 * must have the same signs, as text or as its own bullets. Both texts are as written.
 */
export function lostSigns(source: string, markdown: string, firstLine: number): Finding[] {
  const lines = splitLines(source).flatMap(({ text }, index) => {
    const [, indent, sign, words = ''] = SIGNED_LINE.exec(text) ?? [];
    return sign ? [{ indent, sign, words, line: firstLine + index }] : [];
  });
  const signed = lines.filter(({ indent, sign, words, line }, index) => {
    const isOpposed = [lines[index - 1], lines[index + 1]].some(
      (other) =>
        other &&
        other.indent === indent &&
        Math.abs(other.line - line) === 1 &&
        (other.sign === '+') !== (sign === '+'),
    );
    return isOpposed || (sign === '+' && AMOUNT.test(words));
  });
  const written = (markdown.match(SIGN) ?? []).map(plain);
  const typed = signed.map(({ sign }) => plain(sign));
  const lost = signed[firstMissing(typed, written)];
  return lost ? [finding(`${lost.sign} ${lost.words}`, lost.words, lost.line)] : [];
}

function plain(sign: string): string {
  return sign === '+' ? sign : '-';
}

/** The labels, such as `[plan]`, that a memo may define as links. */
export function definedLabels(memo: string): Set<string> {
  return new Set(memo.toLowerCase().match(/\[[^[\]]+\](?=:)/g));
}

/** A defined label that was escaped or code, and so no link, and now is one. */
export function newReferences(
  source: string,
  markdown: string,
  labels: ReadonlySet<string>,
  line: number,
): Finding[] {
  const [before, after = []] = [source, markdown].map(
    (text) =>
      text.match(/\\[^]|`+[^`]*`+|\[[^[\]]+\]/g)?.filter((piece) => labels.has(piece.toLowerCase())) ?? [],
  );
  const label = after.find((piece, index) => piece !== before?.[index]);
  if (label === undefined || after.length <= (before?.length ?? 0)) return [];
  return [finding('', label, line + countBreaks(source.split(label.slice(0, -1), 1).join('')), 'link')];
}
