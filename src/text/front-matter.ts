import { isBlank, splitLines, type Line } from './lines.js';

const KEY = /^\s*[^\s:=][^:=]{0,60}[:=]/;
/** A comment, a table of TOML, or JSON. */
const OTHER_DATA = /^\s*[#[{]/;
/** More of the value above. */
const NESTED = /^(?:\s|- )/;

/** The lines that open and close front matter, with those between them, whatever these hold. */
function enclosed(lines: readonly Line[]): readonly Line[] {
  const opening = lines[0]?.text.trimEnd();
  if (opening !== '---' && opening !== '+++') return [];
  const closers = opening === '---' ? [opening, '...'] : [opening];
  const last = lines.findIndex(({ text }, index) => index > 0 && closers.includes(text.trimEnd()));
  return lines.slice(0, last + 1);
}

/** Dashes are a divider too, so what stands between two rows of them must show that it is data. */
function holdsData(block: readonly Line[]): boolean {
  if (block[0]?.text.startsWith('+')) return true;
  const [first = '', ...rest] = block.slice(1, -1).map(({ text }) => text);
  if (!isBlank(first)) return KEY.test(first) || OTHER_DATA.test(first);
  const [top = '', ...more] = rest.filter((line) => !isBlank(line));
  return KEY.test(top) && more.every((line) => KEY.test(line) || NESTED.test(line));
}

/** The index of the last line of the front matter that the writer meant as such. */
export function frontMatterEnd(lines: readonly Line[]): number | undefined {
  const block = enclosed(lines);
  return holdsData(block) ? block.length - 1 : undefined;
}

/**
 * The start of a text that a host may hide as front matter. Hosts differ on what it may hold, so beside data
 * this is any text straight under the opening line.
 */
export function frontMatterOf(markdown: string): string {
  const block = enclosed(splitLines(markdown));
  const last = block.at(-1);
  const mayBeHidden = holdsData(block) || /^\S/.test(block[1]?.text ?? '');
  return last && mayBeHidden ? markdown.slice(0, last.from + last.text.length) : '';
}
