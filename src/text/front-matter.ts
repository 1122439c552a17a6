import { isBlank, splitLines, type Line } from './lines.js';

/** A key of one or two words, a comment, a table of TOML, or JSON. */
const PLAINLY_DATA = /^\s*(?:[^\s:=]+(?: [^\s:=]+)? ?[:=]|[#[{])/;
/** The colon of a time or a URL follows no key. */
const ANY_KEY = /^\s*[^\s:=][^:=]{0,60}(?::(?!\S)|=)/;
/** More of the value above, or a table of TOML. An item as people type one is neither. */
const MORE_DATA = /^(?:\s+(?![\s•·*]|\d+[.)、）]\D)|- |\[)/;

/** The lines that open and close front matter, with those between them, whatever these hold. */
function enclosed(lines: readonly Line[]): readonly Line[] {
  const opening = lines[0]?.text.trimEnd();
  if (opening !== '---' && opening !== '+++') return [];
  const closers = opening === '---' ? [opening, '...'] : [opening];
  const last = lines.findIndex(({ text }, index) => index > 0 && closers.includes(text.trimEnd()));
  return lines.slice(0, last + 1);
}

/** Dashes and pluses are dividers too, so the first line between them must plainly be data, or else all of them. */
function holdsData(block: readonly Line[]): boolean {
  const inner = block.slice(1, -1).map(({ text }) => text);
  if (PLAINLY_DATA.test(inner[0] ?? '')) return true;
  const [top = '', ...more] = inner.filter((line) => !isBlank(line));
  return ANY_KEY.test(top) && more.every((line) => ANY_KEY.test(line) || MORE_DATA.test(line));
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
