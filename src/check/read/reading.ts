import type { Range } from '../../text/types.js';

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
  /** Syntax that hides or alters text, but may have been typed as text, like `~soon~` and `<b>`. */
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

/** A text with LF line endings, and the role of each of its characters. */
export interface Reading {
  readonly text: string;
  readonly roles: readonly Role[];
}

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

export function rolesFor(text: string, role: Role): Role[] {
  return new Array<Role>(text.length).fill(role);
}

export function isCode(role: Role | undefined): boolean {
  return role === 'span' || role === 'code';
}

export function isUnseen(role: Role | undefined): boolean {
  return role === 'markup' || role === 'syntax';
}

/** The characters of a range that a reader sees. */
export function shownIn({ text, roles }: Reading, { from, to }: Range): string {
  let shown = '';
  for (let at = from; at < to; at++)
    if (!isUnseen(roles[at]) || /\s/.test(text.charAt(at))) shown += text.charAt(at);
  return shown;
}

/** Whether every character of a range has this role. */
export function isAll({ roles }: Reading, from: number, to: number, role: Role): boolean {
  for (let at = from; at < to; at++) if (roles[at] !== role) return false;
  return true;
}

/** Of ranges in order, the index of the first that ends at or after a place. */
export function indexAt(ranges: readonly Range[], at: number): number {
  let low = 0;
  for (let high = ranges.length; low < high;) {
    const middle = (low + high) >> 1;
    if ((ranges[middle]?.to ?? 0) < at) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The whole lines that a range touches. */
export function linesOf(text: string, { from, to }: Range): Range {
  const end = text.indexOf('\n', to);
  return { from: from && text.lastIndexOf('\n', from - 1) + 1, to: end < 0 ? text.length : end };
}

export function textOf({ text }: Reading, { from, to }: Range): string {
  return text.slice(from, to);
}
