import { frontMatterOf } from '../../text/front-matter.js';
import type { Verbatim } from '../../text/verbatim.js';
import type { Role } from './reading.js';

const OPERATOR = /[=\\^_+]|\w\*\w/;
/** Dollar signs that rate a price: three of them, or two in front of each name. */
const PRICES = /\${3}|^\$\$ [^]*\n\$\$ \S/;

/** Marks the blocks in which no sign is Markdown: maths, what a note app reads, and front matter at the top. */
export function markKept(text: string, roles: Role[], blocks: readonly Verbatim[], atTop: boolean): void {
  for (const { kind, closed, from, to } of blocks) {
    const formula = kind === 'maths' && closed ? text.slice(from, to) : '';
    if (OPERATOR.test(formula) && !PRICES.test(formula)) roles.fill('maths', from, to);
    if (kind === 'extension') roles.fill('kept', from, to);
  }
  if (atTop && /^(?:---|\+\+\+)/.test(text)) roles.fill('kept', 0, frontMatterOf(text).length);
}
