import { Lexer, type MarkedToken, type Token, type TokensList } from 'marked';
import { withLf } from '../../text/lines.js';
import { DEEPEST_NESTING } from '../../text/markers.js';

/** Reads no deeper than the limit, since marked's recursion overflows the stack on 4 kB of `> `. */
class BlockLexer extends Lexer {
  tooDeep = false;
  #depth = 0;

  override blockTokens(text: string, tokens?: Token[], clipped?: boolean): Token[];
  override blockTokens(text: string, tokens?: TokensList, clipped?: boolean): TokensList;
  override blockTokens(text: string, tokens: Token[] = [], clipped = false): Token[] {
    if (this.#depth++ <= DEEPEST_NESTING) super.blockTokens(text, tokens, clipped);
    else this.tooDeep = true;
    this.#depth--;
    return tokens;
  }
}

/** The blocks of a text with LF line endings. Their inline content is left unread. */
export function lexBlocks(markdown: string): { tokens: MarkedToken[]; tooDeep: boolean } {
  // Options of our own, since marked's defaults are shared with the host.
  const lexer = new BlockLexer({ gfm: true });
  const tokens = lexer.blockTokens(markdown) as MarkedToken[];
  return { tokens, tooDeep: lexer.tooDeep };
}

export function lexInline(text: string): MarkedToken[] {
  return new Lexer({ gfm: true }).inlineTokens(text) as MarkedToken[];
}

/** Whether quotes or lists nest past the limit. */
export function nestsTooDeep(markdown: string): boolean {
  return lexBlocks(withLf(markdown)).tooDeep;
}
