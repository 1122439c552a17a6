import type { Finding } from '../types.js';
import { finding } from './describe.js';

const SIGNED_LINE = /^([^\S\n]*)([+–−-])(?![+>-])[^\S\n]*(\S.*)/;
const AMOUNT = /^\p{Sc}?\d[\d.,]*%?\s*$/u;
const SIGN = /(?<![^\s|`*\\])[+–−-](?!-)/g;

/**
 * A plus is a bullet, unless its neighbours have a minus or it stands before a bare amount. Then the answer
 * must have the same signs, as text or as its own bullets. Both texts are as written.
 */
export function lostSigns(source: string, markdown: string, firstLine: number): Finding[] {
  if (!source.includes('+')) return [];
  const lines = source.split('\n').flatMap((text, index) => {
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
  let next = 0;
  const lost = signed.find(({ sign }) => !(next = written.indexOf(plain(sign), next) + 1));
  return lost ? [finding(`${lost.sign} ${lost.words}`, lost.words, lost.line)] : [];
}

function plain(sign: string): string {
  return sign === '+' ? sign : '-';
}
