import { frontMatterOf } from '../../text/front-matter.js';
import type { Range } from '../../text/types.js';
import type { Verbatim } from '../../text/verbatim.js';

const OPERATOR = /[=\\^_+]|\w\*\w/;
/** Dollar signs that rate a price: three of them, or two in front of each name. */
const PRICES = /\${3}|^\$\$ [^]*\n\$\$ \S/;

/** Of a text's blocks, those in which no sign is Markdown: maths, what a note app reads, and front matter at the top of a memo. */
export function keptRanges(text: string, blocks: readonly Verbatim[], atTop: boolean): Range[] {
  const kept = blocks.filter(({ kind, closed, from, to }) => {
    const block = kind === 'maths' && closed ? text.slice(from, to) : '';
    return kind === 'extension' || (OPERATOR.test(block) && !PRICES.test(block));
  });
  const frontMatter = atTop && /^(?:---|\+\+\+)/.test(text) ? frontMatterOf(text) : '';
  return frontMatter ? [{ from: 0, to: frontMatter.length }, ...kept] : kept;
}
