import { frontMatterOf } from '../../text/front-matter.js';
import { ANY_BOX } from '../../text/leads.js';
import { lineEnd, lineStart } from '../../text/lines.js';
import type { Range } from '../../text/types.js';
import type { Verbatim } from '../../text/verbatim.js';
import { WORD } from '../../text/words.js';

/** What a character is to a reader. */
export type Role =
  | 'text'
  /** Typed as text and exact, like a command, a password or the stars of `60*40*35`. Only a source has it. */
  | 'literal'
  /** In a source, a sign or a rule that may be a marker. In an answer, an item's number or box. */
  | 'marker'
  /** Emphasis, backticks or an escape. */
  | 'markup'
  /** What only lays blocks out, like a fence or an answer's bullet. */
  | 'syntax'
  /** Syntax that hides or alters text, but may have been typed as text, like `&lt;` and `<b>`. */
  | 'hidden'
  /** A link, an image or a strike that is plainly meant as one. */
  | 'fixed'
  /** Front matter, and what a note app reads. */
  | 'kept'
  | 'maths'
  /** HTML or a link definition. Only an answer has it. */
  | 'raw'
  | 'span'
  | 'code'
  | 'address'
  /** Chinese that follows a bare address, and may or may not be part of it. */
  | 'tail';

/** A word, a box, an entity or a single mark. */
export interface Token extends Range {
  readonly text: string;
  readonly role: Role;
}

/** Code between fences or indented, with its language tag. */
export interface Code extends Range {
  readonly tag: string;
  readonly isOpen: boolean;
}

export function isCode(role: Role | undefined): boolean {
  return role === 'span' || role === 'code';
}

export function isUnseen(role: Role | undefined): boolean {
  return role === 'markup' || role === 'syntax';
}

const TOKEN = new RegExp(String.raw`${WORD}|${ANY_BOX}|&#?\w+;|[^\s]|\ufeff`, 'gu');
const OPERATOR = /[=\\^_+]|\w\*\w/;
/** Dollar signs that rate a price: three of them, or two in front of each name. */
const PRICES = /\${3}|^\$\$ [^]*\n\$\$ \S/;

/** A text with LF line endings, and the role of each of its characters. A `reach` widens a range on both sides. */
export class Reading {
  readonly roles: Role[];

  constructor(
    readonly text: string,
    role: Role,
  ) {
    this.roles = new Array<Role>(text.length).fill(role);
  }

  slice({ from, to }: Range, reach = 0): string {
    return this.text.slice(Math.max(0, from - reach), to + reach);
  }

  /** The characters of a range that a reader sees. */
  shown({ from, to }: Range): string {
    let shown = '';
    for (let at = from; at < to; at++)
      if (!isUnseen(this.roles[at]) || /\s/.test(this.text.charAt(at))) shown += this.text.charAt(at);
    return shown;
  }

  /** Whether a gap, and the characters on both sides of it, all have this role. */
  isWithin({ from, to }: Range, role: Role): boolean {
    for (let at = from - 1; at <= to; at++) if (this.roles[at] !== role) return false;
    return true;
  }

  /** The whole lines that a range touches. */
  linesOf({ from, to }: Range): Range {
    return { from: lineStart(this.text, from), to: lineEnd(this.text, to) };
  }

  tokensIn({ from, to }: Range): Token[] {
    const tokens: Token[] = [];
    TOKEN.lastIndex = from;
    for (let match; (match = TOKEN.exec(this.text)) && match.index < to;) {
      const text = match[0].slice(0, to - match.index);
      const role = this.roles[match.index] ?? 'text';
      if (role !== 'syntax') tokens.push({ text, from: match.index, to: match.index + text.length, role });
    }
    return tokens;
  }

  /** Marks the blocks in which no sign is Markdown: maths, what a note app reads, and front matter at the top. */
  protected markKept(blocks: readonly Verbatim[], atTop: boolean): void {
    const { text, roles } = this;
    for (const { kind, closed, from, to } of blocks) {
      const formula = kind === 'maths' && closed ? text.slice(from, to) : '';
      if (OPERATOR.test(formula) && !PRICES.test(formula)) roles.fill('maths', from, to);
      if (kind === 'extension') roles.fill('kept', from, to);
    }
    if (atTop && /^(?:---|\+\+\+)/.test(text)) roles.fill('kept', 0, frontMatterOf(text).length);
  }
}
