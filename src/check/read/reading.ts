/** What a character is to a reader. One letter each, so that a string can hold the roles of a whole text. */
export const TEXT = 't';
/** A marker, an escape or decoration. In a source it may go, or turn out to be text. */
export const MARKUP = 'm';
/** Syntax that hides or alters text, but may have been typed as text, like `~soon~` and `<b>`. */
export const HIDDEN = 'h';
/** Typed as text, though Markdown would hide it, like the stars of `60*40*35`. Only a source has it. */
export const LITERAL = 'l';
/** A link, an image, a strike or front matter that is plainly meant as one. */
export const FIXED = 'f';
/** HTML or a link definition. */
export const RAW = 'r';
export const CODE_SPAN = 'c';
export const CODE_BLOCK = 'b';
export const ADDRESS = 'a';
/** Chinese that follows a bare address, and may or may not be part of it. */
export const ADDRESS_TAIL = 'z';
/** The space that stands for a bullet or a heading's marker, an item's number, or its box. */
export const MARKER = 'i';
/** The white space that ends a heading, an item or a cell. */
export const EDGE = 'e';

/** A text, and the role of each of its characters. A line break stands in front, or a space if it starts mid-line. */
export class Reading {
  text: string;
  roles = TEXT;

  constructor(midLine = false) {
    this.text = midLine ? ' ' : '\n';
  }

  add(text: string, role: string): void {
    this.text += text;
    this.roles += role.repeat(text.length);
  }

  /** The characters of a range, less those with one of the given roles. */
  without(roles: string, from: number, to: number): string {
    let kept = '';
    for (let at = from; at < to; at++)
      if (!roles.includes(this.roles.charAt(at))) kept += this.text.charAt(at);
    return kept;
  }

  /** Goes back from `to` over white space and characters with one of these roles, but not past `from`. */
  lastShown(to: number, roles: string, from = 0): number {
    let at = to;
    while (at > from && (roles.includes(this.roles.charAt(at - 1)) || /\s/.test(this.text.charAt(at - 1))))
      at--;
    return at;
  }

  lineStart(at: number): number {
    return Math.max(0, this.text.lastIndexOf('\n', at - 1)) + 1;
  }

  lineAt(at: number): string {
    return this.text.slice(this.lineStart(at), this.lineEnd(at));
  }

  lineEnd(at: number): number {
    const end = this.text.indexOf('\n', at);
    return end < 0 ? this.text.length : end;
  }
}

export function isCode(role: string | undefined): boolean {
  return role === CODE_SPAN || role === CODE_BLOCK;
}
