// Reads Markdown as a reader sees it. It uses markdown-it, which the formatter itself does not.
import MarkdownIt from 'markdown-it';

const parser = new MarkdownIt({ html: true });

/** Letters and digits alone, by which typed lines are matched with the Markdown made of them. */
export const keyOf = (text) => text.normalize('NFKC').replace(/[^\p{L}\p{N}]/gu, '');

function visibleLines({ children }) {
  const pieces = children.map(({ type, content }) => {
    if (type.endsWith('break')) return '\n';
    return type === 'text' || type === 'code_inline' ? content : '';
  });
  return pieces.join('').split('\n');
}

/**
 * One unit for each heading, item, table row, and line of a paragraph, quote or fence.
 * `block` counts the innermost blocks, `top` the outermost, and `depth` the lists round a unit.
 */
export function unitsOf(markdown) {
  const units = [];
  const parents = [];
  let top = 0;
  let item;
  const body = markdown.replace(/^---\r?\n[^]*?\n---\r?\n/, '');
  for (const [block, token] of parser.parse(body, {}).entries()) {
    if (!parents.length) top++;
    if (token.nesting > 0) parents.push(token.tag);
    if (token.nesting < 0) parents.pop();
    const depth = parents.filter((tag) => tag === 'li').length;
    const add = (kind, text, number) => units.push({ kind, text, block, top, depth, number });
    if (token.type === 'list_item_open') item = token;
    if (token.type === 'tr_open') add('row', undefined);
    if (token.tag === 'code') for (const line of token.content.trimEnd().split('\n')) add('code', line);
    if (token.type !== 'inline') continue;
    if (parents.includes('tr')) {
      const row = units.at(-1);
      row.text = (row.text === undefined ? '' : `${row.text}\t`) + visibleLines(token).join(' ');
      continue;
    }
    const isBoldLine = /^\*\*[^*]{1,60}\*\*$/.test(token.content);
    let kind = parents.includes('blockquote')
      ? 'quote'
      : /^`[^`]+`$/.test(token.content)
        ? 'code'
        : 'paragraph';
    if (/^h\d/.test(parents.at(-1)) || (isBoldLine && kind === 'paragraph')) kind = 'heading';
    for (const line of visibleLines(token).filter((text) => text.trim())) {
      add(item ? 'item' : kind, line.trim(), item?.info);
      item = undefined;
    }
  }
  return units;
}

/** F1 of the units that agree in kind, depth and words. A line that ends in a colon may be a heading or not. */
export function scoreOf(ideal, actual) {
  const namesOf = (markdown) =>
    unitsOf(markdown)
      .filter(({ text }) => keyOf(text))
      .map(({ kind, depth, text }) => {
        const introduces = kind === 'paragraph' && /[:：]$/.test(text);
        return `${introduces ? 'heading' : kind} ${kind === 'item' ? depth : ''} ${keyOf(text)}`;
      });
  const [wanted, found] = [namesOf(ideal), namesOf(actual)];
  const total = wanted.length + found.length;
  const hits = found.filter((name) => wanted.includes(name) && wanted.splice(wanted.indexOf(name), 1));
  return total ? (2 * hits.length) / total : 1;
}
