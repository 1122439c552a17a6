// Reads Markdown as a reader sees it. It uses markdown-it, which the formatter itself does not.
import MarkdownIt, { type Token } from 'markdown-it';

/** A heading, an item, a table's row, or a line of a paragraph, a quote or a fence. */
export interface Unit {
  readonly kind: 'heading' | 'paragraph' | 'item' | 'quote' | 'code' | 'row';
  text: string;
  /** Counts the innermost blocks. */
  readonly block: number;
  /** Counts the outermost blocks. */
  readonly top: number;
  /** How many lists stand round it. */
  readonly depth: number;
  readonly number?: string | undefined;
}

const parser = new MarkdownIt({ html: true });

/** Letters and digits alone, by which typed lines are matched with the Markdown made of them. */
export const keyOf = (text: string): string => text.normalize('NFKC').replace(/[^\p{L}\p{N}]/gu, '');

function visibleLines({ children }: Token): string[] {
  const pieces = (children ?? []).map(({ type, content }) => {
    if (type.endsWith('break')) return '\n';
    return type === 'text' || type === 'code_inline' ? content : '';
  });
  return pieces.join('').split('\n');
}

export function unitsOf(markdown: string): Unit[] {
  const units: Unit[] = [];
  const parents: string[] = [];
  let top = 0;
  let item: Token | undefined;
  const body = markdown.replace(/^---\r?\n[^]*?\n---\r?\n/, '');
  for (const [block, token] of parser.parse(body, {}).entries()) {
    if (!parents.length) top++;
    if (token.nesting > 0) parents.push(token.tag);
    if (token.nesting < 0) parents.pop();
    const depth = parents.filter((tag) => tag === 'li').length;
    const add = (kind: Unit['kind'], text: string, number?: string): number =>
      units.push({ kind, text, block, top, depth, number });
    if (token.tag === 'li') item = token.nesting > 0 ? token : undefined;
    if (token.type === 'tr_open') add('row', '');
    if (token.tag === 'code') for (const line of token.content.trimEnd().split('\n')) add('code', line);
    if (token.type !== 'inline') continue;
    const row = units.at(-1);
    if (row && parents.includes('tr')) {
      row.text = (row.text && `${row.text}\t`) + visibleLines(token).join(' ');
      continue;
    }
    const isBoldLine = /^\*\*[^*]{1,60}\*\*$/.test(token.content);
    let kind: Unit['kind'] = parents.includes('blockquote')
      ? 'quote'
      : /^`[^`]+`$/.test(token.content)
        ? 'code'
        : 'paragraph';
    if (/^h\d/.test(parents.at(-1) ?? '') || (isBoldLine && kind === 'paragraph')) kind = 'heading';
    for (const line of visibleLines(token).filter((text) => text.trim())) {
      add(item ? 'item' : kind, line.trim(), item?.info);
      item = undefined;
    }
  }
  return units;
}
